package nav_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

// These are small maps of the kinds that break pathfinders. Each is tried in all
// rotations and mirror images.

type at = func(x, y int) image.Point

func TestSmallMaps(t *testing.T) {
	for _, c := range []struct {
		name, drawing string
		moves         nav.Moves
		cost          float64
		points        int // of the grid-aligned path, if that is certain
	}{
		{name: "diagonal gap", drawing: "S.#./.#G./....", cost: 5},
		{name: "cut corner", drawing: "S#/.G", cost: 2, points: 3},
		{name: "no forced neighbour", drawing: "S....../......./......./...G.../.......", cost: 4.243, points: 2},
		{name: "turns into cells", drawing: "S..../...#./...#G", cost: 6, points: 3},
		{name: "no kink", drawing: "....../S....G/......", cost: 5, points: 2},
		{name: "four-way", drawing: "S..../.###./.#G../.#...", moves: nav.FourWay, cost: 8},
		{name: "swamp", drawing: "...../S999G/.....", cost: 4.828},
		{name: "meeting", drawing: "S./.G", cost: 1.414, points: 2},
		{name: "neighbours", drawing: "SG", cost: 1, points: 2},
		{name: "second search", drawing: "S.#../..#../....G", cost: 5.414},
	} {
		t.Run(c.name, func(t *testing.T) {
			eachTurn(t, c.drawing, nav.Config{Moves: c.moves}, func(w world, _ at) {
				f := nav.NewFinder(w.Grid)
				for i := range 4 * len(algorithms) {
					from, to, exact := w.mark('S'), w.mark('G'), i%len(algorithms) < 4
					if i >= len(algorithms) {
						from, to = to, from
					}
					if i == 2*len(algorithms) {
						w.Optimize()
					}
					f.AppendPath(nil, from, v(-1, -1), nav.Options{})  // neither a failed search
					f.Begin(to, []nav.Goal{{At: from}}, nav.Options{}) // nor a dropped one leaves a trace
					f.Step(1)

					opt := nav.Options{Algorithm: algorithms[i%len(algorithms)], Smoothing: nav.GridAligned}
					path, result := f.AppendPath(nil, from, to, opt)
					cost, _, err := w.plain.Walk(w.cells(path), c.moves == nav.FourWay)
					if err != nil || result.Status != nav.Found || !near(cost, result.Cost) || exact && (!near(cost, c.cost) || c.points != 0 && len(path) != c.points) {
						t.Fatalf("%v: %v %+v: %v%v", opt.Algorithm, path, result, err, w.plain)
					}
					opt.Smoothing = nav.Taut
					taut, _ := f.AppendPath(nil, from, to, opt)
					if !w.clear(0, taut...) || testmaps.PathCost(w.plain, taut) > cost+1e-9 || c.moves == nav.FourWay && !slices.Equal(taut, path) {
						t.Fatalf("%v: smoothed to %v%v", opt.Algorithm, taut, w.plain)
					}
				}
			})
		})
	}
}

func TestSmoothingKeepsOutOfTheSwamp(t *testing.T) {
	eachTurn(t, "...../S999G/.....", nav.Config{}, func(w world, _ at) {
		for _, smoothing := range []nav.Smoothing{nav.Taut, nav.Curved} {
			path, _ := nav.NewFinder(w.Grid).AppendPath(nil, w.mark('S'), w.mark('G'), nav.Options{Smoothing: smoothing})
			if length := testmaps.PathCost(testmaps.New(5, 5, 1), path); !testmaps.Same(testmaps.PathCost(w.plain, path), length) || length > 4.829 {
				t.Fatalf("%v: %v", smoothing, path)
			}
		}
	})
}

func TestRoadIsNotMissed(t *testing.T) {
	eachTurn(t, "......./4444444/4444444", nav.Config{}, func(w world, at at) {
		for _, algorithm := range algorithms[:4] {
			_, result := nav.NewFinder(w.Grid).AppendPath(nil, w.Center(at(0, 2)), w.Center(at(6, 2)), nav.Options{Algorithm: algorithm})
			if !near(result.Cost, 19) {
				t.Fatalf("%v: %+v", algorithm, result)
			}
		}
	})
}

func TestAwkwardEnds(t *testing.T) {
	xy := image.Pt
	blocked, partial := nav.Options{AllowBlockedStart: true}, nav.Options{AllowPartial: true}
	for _, c := range []struct {
		name, drawing string
		from, to, end image.Point
		opt           nav.Options
		beside        bool
		status        nav.Status
	}{
		{name: "equal ends", drawing: ".", status: nav.Found},
		{name: "blocked start", drawing: "#..", to: xy(2, 0), status: nav.StartBlocked},
		{name: "blocked start and goal", drawing: "#..", status: nav.StartBlocked},
		{name: "allowed start", drawing: "#..", to: xy(2, 0), end: xy(2, 0), opt: blocked, status: nav.Found},
		{name: "allowed start and goal", drawing: "#..", end: xy(1, 0), opt: blocked, status: nav.Found},
		{name: "between regions, east", drawing: "..#../..#..", from: xy(2, 1), to: xy(4, 1), end: xy(4, 1), opt: blocked, status: nav.Found},
		{name: "between regions, west", drawing: "..#../..#..", from: xy(2, 1), to: xy(0, 1), end: xy(0, 1), opt: blocked, status: nav.Found},
		{name: "across regions", drawing: "..#../..#..", from: xy(0, 1), to: xy(4, 1), opt: blocked, status: nav.NoPath},
		{name: "solid target", drawing: "..#../..#../.....", to: xy(2, 0), status: nav.GoalBlocked},
		{name: "beside it", drawing: "..#../..#../.....", to: xy(2, 0), end: xy(1, 0), beside: true, status: nav.Found},
		{name: "moved goal", drawing: "..#../..#../.....", to: xy(2, 0), end: xy(1, 0), opt: nav.Options{AllowBlockedGoal: true}, status: nav.Found},
		{name: "partial tie", drawing: "......./..###../..#.#../..###../.......", from: xy(6, 2), to: xy(3, 2), end: xy(5, 2), opt: partial, status: nav.Partial},
		{name: "partial, no jump point", drawing: "...#", to: xy(3, 0), end: xy(2, 0), opt: partial, status: nav.Partial},
		{name: "partial again", drawing: "...#", from: xy(2, 0), to: xy(3, 0), end: xy(2, 0), opt: partial, status: nav.Partial},
	} {
		t.Run(c.name, func(t *testing.T) {
			eachTurn(t, c.drawing, nav.Config{}, func(w world, at at) {
				for _, c.opt.Algorithm = range algorithms[:4] {
					from, kept := w.Center(at(c.from.X, c.from.Y)), []nav.Vec{v(7, 7)}
					path, result := nav.NewFinder(w.Grid).AppendPathTo(kept, from, []nav.Goal{{At: w.Center(at(c.to.X, c.to.Y)), Beside: c.beside}}, c.opt)
					ok := len(path) == 1
					if c.status.HasPath() {
						ok = path[1] == from && w.cells(path)[len(path)-1] == at(c.end.X, c.end.Y) && (len(path) == 2) == (c.from == c.end)
					}
					if !ok || result.Status != c.status || path[0] != kept[0] {
						t.Fatalf("%v: %v %+v%v", c.opt.Algorithm, path, result, w.plain)
					}
				}
			})
		})
	}
}

func TestSealedGoalCostsNothing(t *testing.T) {
	w, goal := load(t, testmaps.New(1024, 1024, 1), nav.Config{}), image.Pt(700, 600)
	w.fill(t, image.Rect(-1, -1, 2, 2).Add(goal), 0)
	f := nav.NewFinder(w.Grid)
	for _, step := range []struct {
		open image.Point
		want nav.Status
	}{{image.Pt(0, 0), nav.NoPath}, {image.Pt(1, 1), nav.NoPath}, {image.Pt(-1, 0), nav.Found}} {
		w.set(t, goal.Add(step.open), 1)
		for _, algorithm := range algorithms[:2] {
			_, result := f.AppendPath(nil, v(3, 3), w.Center(goal), nav.Options{Algorithm: algorithm})
			if result.Status != step.want || (result.Stats.Expanded == 0) != (step.want == nav.NoPath) {
				t.Fatalf("after opening %v: %+v", step.open, result)
			}
		}
	}
}

func TestOutOfBudget(t *testing.T) {
	eachTurn(t, "......./.####../.S..#.G/.####../.......", nav.Config{}, func(w world, _ at) {
		f, from, to := nav.NewFinder(w.Grid), w.mark('S'), w.mark('G')
		for i, algorithm := range algorithms {
			opt := nav.Options{Algorithm: algorithm}
			want, wantResult := f.AppendPath(nil, from, to, opt)
			if i < 4 && !near(wantResult.Cost, 10.414) {
				t.Fatalf("%v: %+v", algorithm, wantResult)
			}
			for _, slice := range []int{1, 2, 7} {
				for f.Begin(from, []nav.Goal{{At: to}}, opt); !f.Step(slice); {
					nav.NewFinder(w.Grid).AppendPath(nil, to, from, opt)
				}
				if got, result := f.AppendResult(nil); !slices.Equal(got, want) || result != wantResult {
					t.Fatalf("%v in slices of %d: %v %+v, want %v %+v", algorithm, slice, got, result, want, wantResult)
				}
			}
			opt.MaxWork = 1
			if path, result := f.AppendPath(nil, from, to, opt); path != nil || result.Status != nav.OutOfBudget {
				t.Fatalf("%v capped: %v %+v", algorithm, path, result)
			}
			opt.AllowPartial = true
			if path, result := f.AppendPath(nil, from, to, opt); result.Status != nav.Partial || path[0] != from || !w.clear(0, path...) {
				t.Fatalf("%v capped, partial: %v %+v", algorithm, path, result)
			}
		}
	})
}

func TestNearestOfSeveralGoals(t *testing.T) {
	eachTurn(t, "A#S...B/.#...../.......", nav.Config{}, func(w world, _ at) {
		f, a, b := nav.NewFinder(w.Grid), nav.Goal{At: w.mark('A')}, nav.Goal{At: w.mark('B')}
		for _, algorithm := range algorithms[:4] {
			for _, c := range []struct {
				goals []nav.Goal
				goal  int
				cost  float64
			}{{[]nav.Goal{a, b}, 1, 4}, {[]nav.Goal{b, a}, 0, 4}, {[]nav.Goal{a}, 0, 6}} {
				path, result := f.AppendPathTo(nil, w.mark('S'), c.goals, nav.Options{Algorithm: algorithm})
				if result.Goal != c.goal || result.Cost != c.cost || path[len(path)-1] != c.goals[c.goal].At {
					t.Fatalf("%v, %v: %v %+v", algorithm, c.goals, path, result)
				}
			}
		}
	})
}

func TestWideBodies(t *testing.T) {
	eachTurn(t, "...#.../...#.../......./...#.../......./.......", nav.Config{}, func(w world, at at) {
		for i, want := range []float64{6.828, 11.414, 0} {
			middle := func(x int) nav.Vec { return w.over(at(x, 0), at(x+i, i).Sub(at(x, 0)).Add(image.Pt(1, 1))) }
			opt := nav.Options{Radius: float64(i+1) / 2}
			path, result := nav.NewFinder(w.Grid).AppendPath(nil, middle(0), middle(4), opt)
			if !near(result.Cost, want) || (result.Status == nav.NoPath) != (want == 0) || !w.clear(opt.Radius, path...) {
				t.Fatalf("%d wide: %v %+v", i+1, path, result)
			}
		}
	})
}

func TestCurves(t *testing.T) {
	eachTurn(t, "S..../####./####./####G", nav.Config{}, func(w world, _ at) {
		for _, radius := range []float64{0, 0.3, 0.5} {
			path, _ := nav.NewFinder(w.Grid).AppendPath(nil, w.mark('S'), w.mark('G'), nav.Options{Smoothing: nav.Curved, Radius: radius})
			if len(path) < 5 || !w.clear(radius, path...) {
				t.Fatalf("radius %v in a corridor: %v", radius, path)
			}
		}
	})
	eachTurn(t, "............/............/............/.....##...../.....##...../.S...##...G./.....##...../.....##.....", nav.Config{}, func(w world, _ at) {
		for _, radius := range []float64{0, 0.3, 0.5, 1} {
			path, _ := nav.NewFinder(w.Grid).AppendPath(nil, w.mark('S'), w.mark('G'), nav.Options{Smoothing: nav.Curved, Radius: radius, Spacing: 0.05})
			heading := func(i int) float64 { return math.Atan2(path[i].Y-path[i-1].Y, path[i].X-path[i-1].X) }
			for i := 2; i < len(path); i++ {
				if turn := math.Abs(math.Remainder(heading(i)-heading(i-1), 2*math.Pi)); turn > 0.15 || !w.clear(radius, path...) {
					t.Fatalf("radius %v: a turn of %v at %v in %v", radius, turn, path[i-1], path)
				}
			}
		}
	})
}

func TestWallOnOrBesideAHeldPath(t *testing.T) {
	for _, c := range []struct {
		drawing string
		wall    image.Point
		cost    float64
	}{{"S...G/..#../.....", image.Pt(2, 0), 6.828}, {"S../.../..G", image.Pt(1, 0), 3.414}} {
		eachTurn(t, c.drawing, nav.Config{}, func(w world, at at) {
			n, opt := nav.NewNavigator(w.Grid), nav.Options{Smoothing: nav.GridAligned}
			agent, err := n.AddAgent(w.mark('S'), opt)
			must(t, err)
			agent.GoTo(w.mark('G'))
			n.Update(0)
			w.set(t, at(c.wall.X, c.wall.Y), 0)
			if held := agent.AppendPath(nil); !w.clear(0, held...) {
				t.Fatalf("still holds %v", held)
			}
			n.Update(0)
			if path := agent.AppendPath(nil); !w.clear(0, path...) || !near(testmaps.PathCost(w.plain, path), c.cost) {
				t.Fatalf("rerouted by %v", path)
			}
			agent.Move(100)
			wantEvents(t, n, nav.EventRerouted, nav.EventArrived)
		})
	}
}

func TestStaleField(t *testing.T) {
	eachTurn(t, "S.#../...../..#.G", nav.Config{}, func(w world, at at) {
		field, err := nav.NewField(w.Grid, []nav.Goal{{At: w.mark('G')}}, nav.Options{})
		must(t, err)
		if cost, ok := field.Cost(w.mark('S')); !ok || !near(cost, 4.828) || field.Stale() {
			t.Fatalf("cost %v", cost)
		}
		w.set(t, at(2, 1), 0)
		if way, ok := field.Direction(w.Center(at(1, 1))); ok || !field.Stale() {
			t.Fatalf("the stale field points %v", way)
		}
		for !field.Repair(1) {
			continue
		}
		if cost, ok := field.Cost(w.mark('S')); ok {
			t.Fatalf("the repaired field gives %v", cost)
		}
	})
}

func TestReplannerCase(t *testing.T) {
	eachTurn(t, "S...G/.###./.....", nav.Config{}, func(w world, at at) {
		r := nav.NewReplanner(w.Grid)
		for i, step := range []struct {
			cell image.Point
			cost uint8
			want float64
		}{{at(0, 0), 1, 4}, {at(3, 0), 0, 9}, {at(2, 2), 0, 0}, {at(3, 0), 1, 3}} {
			w.set(t, step.cell, step.cost)
			_, result := r.AppendPath(nil, w.Center(at(min(i, 1), 0)), w.mark('G'), nav.Options{})
			if result.Cost != step.want || (result.Status == nav.NoPath) != (step.want == 0) {
				t.Fatalf("step %d: %+v", i, result)
			}
		}
	})
}
