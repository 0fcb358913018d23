package nav_test

import (
	"image"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

func follower(t *testing.T, w world, at nav.Vec, opt nav.Options, goals ...nav.Goal) (*nav.Navigator, *nav.Field, nav.Agent) {
	t.Helper()
	field, err := nav.NewField(w.Grid, goals, opt)
	must(t, err)
	n := nav.NewNavigator(w.Grid)
	a := add(t, n, at, opt)
	must(t, a.Follow(field))
	return n, field, a
}

func TestFollowersTurnOntoTheNewWayAtOnce(t *testing.T) {
	w := load(t, testmaps.New(40, 9, 1), nav.Config{})
	n := nav.NewNavigator(w.Grid)
	field, err := nav.NewField(w.Grid, []nav.Goal{{At: v(30.5, 4.5)}}, nav.Options{})
	must(t, err)
	a := add(t, n, v(5.5, 4.5), nav.Options{})
	must(t, a.Follow(field))
	n.Update(0)

	w.fill(t, image.Rect(24, 3, 27, 6), 200)
	n.Update(0)
	if path := a.AppendPath(nil); testmaps.PathCost(w.plain, path) > 30 {
		t.Errorf("through the mud: %v", path)
	}
	must(t, field.SetGoals([]nav.Goal{{At: v(39.5, 0.5)}, {At: v(1.5, 4.5)}}))
	n.Update(0)
	if _, goal := a.Status(); a.Next() != v(1.5, 4.5) || goal != 1 {
		t.Errorf("to goal %d by %v", goal, a.AppendPath(nil))
	}
	wantEvents(t, n)
}

func TestFollowersGoWhereTheFieldNowLeads(t *testing.T) {
	w := load(t, testmaps.New(20, 10, 1), nav.Config{})
	n := nav.NewNavigator(w.Grid)
	a := add(t, n, v(1.5, 5.5), nav.Options{})
	field, err := nav.NewField(w.Grid, []nav.Goal{{At: v(5.5, 5.5)}}, nav.Options{})
	must(t, err)
	must(t, a.Follow(field))
	run(n, a, 30)
	wantEvents(t, n, nav.EventArrived)
	must(t, field.SetGoals([]nav.Goal{{At: v(15.5, 5.5)}}))
	run(n, a, 5)
	must(t, field.SetGoals([]nav.Goal{{At: v(15.5, 1.5)}}))
	run(n, a, 80)
	must(t, field.SetGoals([]nav.Goal{{At: v(15.5, 2.5), Range: 3}}))
	run(n, a, 5)
	if wantEvents(t, n, nav.EventArrived); a.Position() != v(15.5, 1.5) {
		t.Errorf("it is %v at %v", a.State(), a.Position())
	}
}

func TestAPushedFollowerArrivesOnceWhileItsFieldKeepsChanging(t *testing.T) {
	for way := range 12 {
		w := load(t, testmaps.New(32, 32, 1), nav.Config{Moves: nav.Moves(way & 1)})
		goals := []nav.Goal{{At: v(15.5, 9.5), Beside: way%3 == 0}, {At: v(31.5, 30.5)}}
		n, field, a := follower(t, w, v(2.5, 2.5), nav.Options{Smoothing: nav.Smoothing(way >> 2)}, goals...)
		for frame := range 400 {
			if goals[1].At.X = 29.5 + float64(frame%2); way&2 != 0 {
				must(t, field.SetGoals(goals))
			}
			w.set(t, image.Pt(0, 31), uint8(frame%2))
			if n.Update(0); a.State() == nav.Moving {
				steer(t, a, 0.1)
				must(t, a.SetPosition(a.Position().Add(v(0.001, -0.001))))
			}
		}
		wantEvents(t, n, nav.EventArrived)
	}
}

func TestNoFollowerArrivesAtAGoalThatIsGone(t *testing.T) {
	w := load(t, testmaps.New(256, 256, 1), nav.Config{})
	n, field, a := follower(t, w, v(5.5, 5.5), nav.Options{}, nav.Goal{At: v(5.5, 5.5)})
	must(t, field.SetGoals([]nav.Goal{{At: v(200.5, 200.5)}}))
	for range 20 {
		n.Update(0)
	}
	wantEvents(t, n)
	wantState(t, a, nav.Moving)
}

func TestFollowersThatStayInRangeCostNoSearches(t *testing.T) {
	w, goal := load(t, testmaps.New(32, 32, 1), nav.Config{}), nav.Goal{At: v(16, 16), Range: 6}
	n, field, a := follower(t, w, v(10.1, 16.1), nav.Options{}, goal)
	for range 500 {
		must(t, add(t, n, v(15, 15), nav.Options{}).Follow(field))
	}
	for frame := range 60 {
		goal.At.X += 0.001
		must(t, field.SetGoals([]nav.Goal{goal}))
		if stats := n.Update(0); frame > 20 && stats.Waiting > 0 || a.Move(1) != v(10.1, 16.1) {
			t.Fatalf("frame %d: %+v, and one is at %v", frame, stats, a.Position())
		}
	}
}

func TestAStaleFieldLetsNoFollowerArriveOutOfRange(t *testing.T) {
	w := load(t, testmaps.New(256, 256, 1), nav.Config{})
	n, _, a := follower(t, w, v(3.5, 2.5), nav.Options{Radius: 0.3}, nav.Goal{At: v(4.05, 2.5), Range: 0.1})
	w.set(t, image.Pt(4, 2), 0)
	for range 40 {
		n.Update(0)
		a.Move(0.2)
	}
	wantEvents(t, n, nav.EventUnreachable)
}

func TestAFollowerWhoseNewGoalSharesItsLastPointStillGetsInRange(t *testing.T) {
	w, goal := draw(t, "..............."), nav.Goal{At: v(7.5, 0.5), Range: 2.01}
	n, field, a := follower(t, w, v(0.5, 0.5), nav.Options{Smoothing: nav.GridAligned}, nav.Goal{At: v(5.5, 0.5)})
	n.Update(0)
	must(t, field.SetGoals([]nav.Goal{{At: v(14.5, 0.5)}, goal}))
	for range 100 {
		if n.Update(0); a.State() == nav.Moving {
			steer(t, a, 0.1)
		}
	}
	if wantState(t, a, nav.Arrived); gapTo(goal, a.Position()) > goal.Range {
		t.Errorf("it arrived at %v", a.Position())
	}
}
