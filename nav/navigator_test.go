package nav_test

import (
	"errors"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

func wantEvents(t *testing.T, n *nav.Navigator, want ...nav.EventKind) {
	t.Helper()
	var got []nav.EventKind
	for _, e := range n.AppendEvents(nil) {
		got = append(got, e.Kind)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("events %v, want %v", got, want)
	}
}

func wantState(t *testing.T, a nav.Agent, want nav.State) {
	t.Helper()
	if got := a.State(); got != want {
		t.Fatalf("%v at %v, want %v", got, a.Position(), want)
	}
}

func add(tb testing.TB, n *nav.Navigator, at nav.Vec, opt nav.Options) nav.Agent {
	tb.Helper()
	a, err := n.AddAgent(at, opt)
	must(tb, err)
	return a
}

func TestDoorClosesAndOpens(t *testing.T) {
	w := draw(t, "...#.../S..D..G/...#...")
	n := nav.NewNavigator(w.Grid)
	a := add(t, n, w.mark('S'), nav.Options{Radius: 0.3})
	wantState(t, a, nav.Idle)
	a.GoTo(w.mark('G'))
	wantState(t, a, nav.Planning)
	n.Update(0)
	wantState(t, a, nav.Moving)

	w.set(t, w.plain.Marks['D'], 0)
	if at := a.Move(100); at.X < 2.5 || !w.clear(0.3, w.mark('S'), at) {
		t.Fatalf("walked to %v, not up to the door", at)
	}
	for range 3 {
		a.GoTo(w.mark('G'))
		n.Update(0)
	}
	wantState(t, a, nav.Unreachable)
	wantEvents(t, n, nav.EventUnreachable)

	w.set(t, w.plain.Marks['D'], 1)
	n.Update(0)
	if at := a.Move(100); at != w.mark('G') {
		t.Fatalf("ended at %v", at)
	}
	a.GoTo(w.mark('G'))
	n.Update(0)
	wantState(t, a, nav.Arrived)
	wantEvents(t, n, nav.EventReachable, nav.EventArrived)
}

func TestBuriedAndDugOut(t *testing.T) {
	w := draw(t, "I..../S...G/E....")
	n := nav.NewNavigator(w.Grid)
	idle, walker := add(t, n, w.mark('I'), nav.Options{}), add(t, n, w.mark('S'), nav.Options{})
	escaper := add(t, n, w.mark('E'), nav.Options{AllowBlockedStart: true})
	walker.GoTo(w.mark('G'))
	escaper.GoTo(w.mark('G'))
	n.Update(0)
	w.fill(t, image.Rect(0, 0, 1, 3), 0)
	if walker.Move(1) != w.mark('S') {
		t.Fatal("it moved inside a wall")
	}
	n.Update(0)
	escaper.Move(100)
	wantEvents(t, n, nav.EventBuried, nav.EventBuried, nav.EventBuried, nav.EventReachable, nav.EventArrived)
	wantState(t, idle, nav.Buried)

	w.fill(t, image.Rect(0, 0, 1, 3), 1)
	n.Update(0)
	wantState(t, idle, nav.Idle)
	wantState(t, walker, nav.Moving)
	wantEvents(t, n, nav.EventReachable)
}

func TestOnlyBrokenPathsAreReplanned(t *testing.T) {
	w := load(t, testmaps.New(40, 10, 1), nav.Config{})
	n := nav.NewNavigator(w.Grid)
	var agents []nav.Agent
	for _, c := range []struct{ y, radius float64 }{{4.5, 0}, {3.8, 0.3}, {3.8, 0.1}, {2.5, 0.5}, {4.5, 0}} {
		agents = append(agents, add(t, n, v(1.5, c.y), nav.Options{Radius: c.radius}))
		agents[len(agents)-1].GoTo(v(38.5, c.y))
	}
	n.Update(0)
	agents[4].Move(25)
	w.set(t, image.Pt(20, 4), 0)
	w.set(t, image.Pt(20, 2), 9)
	n.Update(0)
	want := []nav.Event{{Agent: agents[0], Kind: nav.EventRerouted}, {Agent: agents[1], Kind: nav.EventRerouted}}
	if got := n.AppendEvents(nil); !slices.Equal(got, want) {
		t.Fatalf("events %v, want %v", got, want)
	}
}

func TestPrioritiesAndFairness(t *testing.T) {
	w := load(t, testmaps.Caves(96, 96), nav.Config{})
	n, rng := nav.NewNavigator(w.Grid), testmaps.Rand(1)
	var agents []nav.Agent
	for len(agents) < 200 {
		from, to := w.Center(w.plain.OpenCell(rng)), w.Center(w.plain.OpenCell(rng))
		if w.Reachable(from, to, nav.Options{}) && distance(from, to) > 30 {
			agents = append(agents, add(t, n, from, nav.Options{Algorithm: nav.Dijkstra}))
			agents[len(agents)-1].GoTo(to)
		}
	}
	urgent, quick := agents[199], add(t, n, agents[0].Position(), nav.Options{})
	urgent.SetPriority(100)
	quick.GoTo(quick.Position())
	for frame := 0; urgent.State() != nav.Moving; frame++ {
		if stats := n.Update(500); stats.Work > 1000 || frame > 50 {
			t.Fatalf("frame %d: %+v", frame, stats)
		}
	}
	wantState(t, quick, nav.Planning)
	for frame := 0; n.Update(500).Waiting > 0; frame++ {
		if frame > 10000 {
			t.Fatal("the searches do not end")
		}
	}
	for _, a := range agents {
		wantState(t, a, nav.Moving)
	}
}

func TestLongSearchEndsWhileEditsKeepComing(t *testing.T) {
	w := load(t, testmaps.Town(300, 300), nav.Config{})
	n, rng := nav.NewNavigator(w.Grid), testmaps.Rand(1)
	w.fill(t, image.Rect(0, 0, 300, 9), 1)
	w.fill(t, image.Rect(291, 0, 300, 300), 1)
	a := add(t, n, v(2.5, 2.5), nav.Options{Algorithm: nav.Dijkstra, Radius: 0.3})
	a.GoTo(v(297.5, 297.5))
	frame := 0
	for ; a.State() == nav.Planning && frame < 5000; frame++ {
		w.set(t, image.Pt(5+rng.IntN(290), 5+rng.IntN(290)), 0)
		n.Update(200)
	}
	if path := a.AppendPath(nil); frame < 100 || path[len(path)-1] != v(297.5, 297.5) || !w.clear(0.3, path...) {
		t.Fatalf("after %d frames: %v", frame, path)
	}
}

func TestChasingNeitherJittersNorSearchesMuch(t *testing.T) {
	for _, smoothing := range []nav.Smoothing{nav.Taut, nav.GridAligned, nav.Curved} {
		w := load(t, testmaps.Town(200, 200), nav.Config{})
		w.fill(t, image.Rect(0, 190, 200, 200), 1)
		w.fill(t, image.Rect(0, 0, 6, 6), 1)
		n := nav.NewNavigator(w.Grid)
		a := add(t, n, v(2.5, 2.5), nav.Options{Radius: 0.3, Smoothing: smoothing})
		prey, searches, frame := v(100, 195), 0, 0
		for last := v(0, 0); distance(a.Position(), prey) > 1; frame++ {
			prey.X += 0.03
			a.GoTo(prey)
			from := a.Position()
			to := a.Move(0.2)
			searches += n.Update(0).Finished
			step := v(to.X-from.X, to.Y-from.Y)
			if frame > 0 && (distance(from, to) < 0.1 || step.X*last.X+step.Y*last.Y < -1e-9) || frame > 2000 {
				t.Fatalf("%v, frame %d: a step of %v after %v", smoothing, frame, step, last)
			}
			last = step
		}
		if searches > frame/5 {
			t.Errorf("%v: %d searches in %d frames", smoothing, searches, frame)
		}
	}
}

func TestOwnPhysics(t *testing.T) {
	for seed := range testmaps.Seeds(100) {
		rng := testmaps.Rand(seed)
		w := load(t, testmaps.Random(rng, false), nav.Config{})
		opt := nav.Options{Radius: []float64{0, 0.2, 0.4}[seed%3]}
		at, to := w.Center(w.plain.OpenCell(rng)), w.Center(w.plain.OpenCell(rng))
		if !w.Reachable(at, to, opt) {
			continue
		}
		n := nav.NewNavigator(w.Grid)
		a := add(t, n, at, opt)
		a.GoTo(to)
		for frame := 0; a.State() != nav.Arrived; frame++ {
			n.Update(0)
			next, shove := a.Next(), 0.05
			if rng.IntN(100) == 0 {
				shove = 3
			}
			part := min(1, 0.15/(distance(at, next)+1e-9))
			moved := v(at.X+(next.X-at.X)*part+shove*(rng.Float64()-0.5), at.Y+(next.Y-at.Y)*part+shove*(rng.Float64()-0.5))
			if w.clear(0.95*opt.Radius, at, moved) {
				at = moved
			}
			must(t, a.SetPosition(at))
			if frame > 20000 {
				t.Fatalf("seed %d: %v at %v, heading for %v%v", seed, a.State(), at, next, w.plain)
			}
		}
		if distance(at, to) > 0.26 {
			t.Fatalf("seed %d: arrived at %v, not %v", seed, at, to)
		}
	}
}

func TestSteeringAtNextCutsNoCorner(t *testing.T) {
	w, opt := load(t, testmaps.New(20, 20, 1), nav.Config{}), nav.Options{Radius: 1}
	w.fill(t, image.Rect(8, 0, 10, 10), 0)
	n := nav.NewNavigator(w.Grid)
	a := add(t, n, v(3, 3), opt)
	a.GoTo(v(15, 3))
	for range 600 {
		n.Update(0)
		if !w.clear(opt.Radius, a.Position(), a.Next()) {
			t.Fatalf("%v to %v is not clear", a.Position(), a.Next())
		}
		steer(t, a, 0.05)
	}
	wantState(t, a, nav.Arrived)
}

// A search that spans frames may end just as the agent stands on a bend of its path.
func TestAMovingAgentAlwaysHasSomewhereToSteer(t *testing.T) {
	for budget := 10; budget < 100; budget++ {
		w := draw(t, "S.#...#...#..G/..#.#.#.#.#.../....#...#.....")
		n := nav.NewNavigator(w.Grid)
		a := add(t, n, w.mark('S'), nav.Options{Algorithm: nav.Dijkstra})
		a.GoTo(w.mark('G'))
		for range 300 {
			a.Replan()
			if n.Update(budget); a.State() == nav.Moving && a.Next() == a.Position() {
				t.Fatalf("budget %d: it is stuck at the start of %v", budget, a.AppendPath(nil))
			}
			steer(t, a, 0.5)
		}
		wantState(t, a, nav.Arrived)
	}
}

func TestStaleAgentsAreHarmless(t *testing.T) {
	w := draw(t, "S...G")
	n := nav.NewNavigator(w.Grid)
	old := add(t, n, w.mark('S'), nav.Options{})
	old.GoTo(w.mark('G'))
	must(t, old.Remove())
	heir := add(t, n, w.mark('G'), nav.Options{})
	field, err := nav.NewField(w.Grid, []nav.Goal{{At: w.mark('S')}}, nav.Options{})
	must(t, err)
	for _, a := range []nav.Agent{old, {}} {
		a.GoTo(w.mark('S'))
		a.Stop()
		a.SetPriority(1)
		n.Update(0)
		wantState(t, a, nav.Removed)
		if status, _ := a.Status(); status != nav.Unset || a.Move(1) != v(0, 0) || a.Next() != v(0, 0) || a.AppendPath(nil) != nil {
			t.Error("a stale handle gave data")
		}
		for _, err := range []error{a.Remove(), a.SetPosition(w.mark('S')), a.Follow(field)} {
			if !errors.Is(err, nav.ErrStaleHandle) {
				t.Errorf("got %v", err)
			}
		}
	}
	wantState(t, heir, nav.Idle)

	for range 3 {
		heir.GoTo(v(math.NaN(), 0))
		n.Update(0)
	}
	wantEvents(t, n, nav.EventUnreachable)
	if status, _ := heir.Status(); status != nav.OutOfBounds || heir.SetPosition(v(9, 9)) == nil || heir.Move(math.NaN()) != w.mark('G') {
		t.Errorf("bad input gave %v and left it at %v", status, heir.Position())
	}
}

func TestReplanTakesANewShortcut(t *testing.T) {
	w := draw(t, "S.#.G/..#../..#../.....")
	n := nav.NewNavigator(w.Grid)
	a := add(t, n, w.mark('S'), nav.Options{})
	a.GoTo(w.mark('G'))
	n.Update(0)
	w.set(t, image.Pt(2, 0), 1)
	if n.Update(0); len(a.AppendPath(nil)) == 2 {
		t.Fatal("the agent did not keep its path")
	}
	a.Replan()
	wantState(t, a, nav.Moving)
	if n.Update(0); len(a.AppendPath(nil)) != 2 {
		t.Errorf("the path is %v", a.AppendPath(nil))
	}
	wantEvents(t, n)
}

func TestNoLongSearchStarves(t *testing.T) {
	w, rng := load(t, testmaps.New(80, 80, 1), nav.Config{}), testmaps.Rand(1)
	n := nav.NewNavigator(w.Grid)
	agents, since, waits := make([]nav.Agent, 100), make([]int, 100), []int(nil)
	for i := range agents {
		agents[i] = add(t, n, w.Center(w.plain.Cell(rng)), nav.Options{Algorithm: nav.Dijkstra})
	}
	for frame := range 1500 {
		for i, a := range agents {
			if a.State() != nav.Planning {
				waits, since[i] = append(waits, frame-since[i]), frame
				a.Stop()
				a.GoTo(w.Center(w.plain.Cell(rng)))
			}
		}
		n.Update(0)
	}
	slices.Sort(waits)
	if longest, median := max(waits[len(waits)-1], 1500-slices.Min(since)), waits[len(waits)/2]; longest > 2*median {
		t.Errorf("the longest wait is %d frames and the median %d", longest, median)
	}
}

func run(n *nav.Navigator, a nav.Agent, frames int) {
	for range frames {
		n.Update(0)
		a.Move(0.25)
	}
}

func TestAParkedUnitLeavesABuildingThatIsPutOnIt(t *testing.T) {
	w := load(t, testmaps.New(20, 10, 1), nav.Config{})
	n := nav.NewNavigator(w.Grid)
	a := add(t, n, v(1.5, 5.5), nav.Options{AllowBlockedStart: true})
	a.GoTo(v(5.5, 5.5))
	run(n, a, 30)
	w.fill(t, image.Rect(4, 4, 7, 7), 0)
	n.Update(0)
	if a.Move(math.Inf(1)) != v(5.5, 5.5) {
		t.Error("an infinite distance moved it")
	}
	if run(n, a, 30); !w.clear(0, a.Position()) || distance(a.Position(), v(5.5, 5.5)) > 1.6 {
		t.Errorf("it is %v at %v", a.State(), a.Position())
	}
}

func TestAUnitInRangeStaysArrived(t *testing.T) {
	n := nav.NewNavigator(load(t, testmaps.New(20, 10, 1), nav.Config{}).Grid)
	a := add(t, n, v(1.9, 5.5), nav.Options{})
	for frame := range 50 {
		a.GoToNearest([]nav.Goal{{At: v(6.8-float64(frame)/100, 5.5), Range: 5}})
		run(n, a, 1)
	}
	if wantEvents(t, n, nav.EventArrived); a.Position() != v(1.9, 5.5) {
		t.Errorf("it moved to %v", a.Position())
	}
}
