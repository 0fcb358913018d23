package nav_test

import (
	"image"
	"math"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

// underACart has columns 6 to 12 under an obstacle, and a point there that is nearest to its right side.
func underACart(t *testing.T) (w world, beneath image.Rectangle, at nav.Vec) {
	w = load(t, testmaps.New(20, 3, 1), nav.Config{})
	_, err := w.AddObstacle(nav.ObstacleConfig{Shape: nav.Box(v(7, 3)), At: v(9.5, 1.5)})
	must(t, err)
	return w, image.Rect(11, 0, 12, 3), v(10.2, 1.5)
}

func TestAFieldNoticesAWallThatIsBuiltUnderAnObstacle(t *testing.T) {
	w, beneath, goal := underACart(t)
	field, err := nav.NewField(w.Grid, []nav.Goal{{At: goal}}, nav.Options{AllowBlockedGoal: true})
	must(t, err)
	for _, cost := range []uint8{0, 1} {
		w.fill(t, beneath, cost)
		field.Repair(math.MaxInt)
		_, left := field.Cost(v(1.5, 1.5))
		if _, right := field.Cost(v(18.5, 1.5)); left != (cost == 0) || right == left {
			t.Errorf("over cost %d it leads from the left: %v, and from the right: %v", cost, left, right)
		}
	}
}

func TestAnAgentNoticesAWallThatIsClearedUnderAnObstacle(t *testing.T) {
	w, beneath, goal := underACart(t)
	w.fill(t, beneath, 0)
	n := nav.NewNavigator(w.Grid)
	a := add(t, n, v(18.5, 1.5), nav.Options{AllowBlockedGoal: true})
	a.GoTo(goal)
	run(n, a, 5)
	wantState(t, a, nav.Unreachable)
	w.fill(t, beneath, 1)
	run(n, a, 100)
	wantState(t, a, nav.Arrived)
}

func TestAWallStopsAnAgentOnItsWayOutFromUnderAnObstacle(t *testing.T) {
	w, beneath, from := underACart(t)
	n := nav.NewNavigator(w.Grid)
	a := add(t, n, from, nav.Options{AllowBlockedStart: true})
	a.GoTo(v(18.5, 1.5))
	run(n, a, 1)
	wantState(t, a, nav.Moving)
	w.fill(t, beneath, 0)
	if run(n, a, 100); a.Position().X > 11 {
		t.Errorf("it is %v at %v", a.State(), a.Position())
	}
}

func TestAnObstacleDoesNotPushAUnitThroughAWall(t *testing.T) {
	w := load(t, testmaps.New(20, 10, 1), nav.Config{})
	w.fill(t, image.Rect(10, 0, 11, 10), 0)
	_, err := w.AddObstacle(nav.ObstacleConfig{Shape: nav.Box(v(4, 5)), At: v(8, 5.5)})
	must(t, err)
	f, from, opt := nav.NewFinder(w.Grid), v(9.7, 5.5), nav.Options{AllowBlockedStart: true}
	if path, result := f.AppendPath(nil, from, v(15.5, 5.5), opt); result.Status != nav.NoPath {
		t.Errorf("across the wall: %v %v", path, result.Status)
	}
	if path, result := f.AppendPath(nil, from, v(1, 1), opt); result.Status != nav.Found || !w.clear(0, path...) {
		t.Errorf("on this side: %v %v", path, result.Status)
	}
}

func TestTheWayFromUnderAnObstacleCutsNoCorner(t *testing.T) {
	for seed := range testmaps.Seeds(300) {
		rng := testmaps.Rand(seed)
		w := load(t, testmaps.Random(rng, false), randomConfig(rng))
		from := w.somewhereIn(rng, w.plain.OpenCell(rng))
		_, err := w.AddObstacle(nav.ObstacleConfig{Shape: nav.Circle(3 * w.Config().CellSize.X), At: from})
		must(t, err)
		free, ok := w.NearestFree(from, nav.Options{})
		for i := 0; ok && i < 1000; i++ {
			if cell, _ := w.CellAt(from.Add(free.Sub(from).Scale((float64(i) + 0.37) / 1000))); w.plain.At(cell) == 0 {
				t.Fatalf("seed %d: %v goes through %v%v", seed, w.inCells(from, free), cell, w.plain)
			}
		}
	}
}

func TestAnAgentThatIsDugOutDoesNotGoOnThroughTheNextWall(t *testing.T) {
	for _, dug := range []int{4, 3} { // its own cell, or one on its way
		w := draw(t, "..#########")
		n := nav.NewNavigator(w.Grid)
		a := add(t, n, v(4.9, 0.5), nav.Options{AllowBlockedStart: true})
		a.GoTo(v(0.5, 0.5))
		n.Update(0)
		wantState(t, a, nav.Moving)
		w.set(t, image.Pt(dug, 0), 1)
		run(n, a, 100)
		if wantState(t, a, nav.Unreachable); a.Position().X < float64(dug) {
			t.Errorf("with cell %d dug it is at %v", dug, a.Position())
		}
	}
}
