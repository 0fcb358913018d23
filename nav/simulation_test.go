package nav_test

import (
	"encoding/binary"
	"hash/fnv"
	"image"
	"math"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

// A simulation has agents of all kinds come, go and take orders on a changing map.
type simulation struct {
	world
	rng       *rand.Rand
	navigator *nav.Navigator
	units     []unit
	field     *nav.Field
	fieldGoal nav.Vec
	terrain   bool
}

type unit struct {
	nav.Agent
	opt  nav.Options
	goal *nav.Vec
	exit nav.Vec // ends the last leg on which it overlapped a wall
}

func newSimulation(t *testing.T, plain *testmaps.Map, rng *rand.Rand, config nav.Config, agents int) *simulation {
	s := &simulation{world: load(t, plain, config), rng: rng, units: make([]unit, agents), terrain: rng.IntN(2) == 0}
	s.navigator, s.fieldGoal = nav.NewNavigator(s.Grid), s.anywhere()
	var err error
	s.field, err = nav.NewField(s.Grid, []nav.Goal{{At: s.fieldGoal}}, nav.Options{})
	must(t, err)
	for i := range s.units {
		s.replace(t, &s.units[i])
	}
	return s
}

// anywhere uses only numbers that every platform rounds alike.
func (s *simulation) anywhere() nav.Vec {
	cell, c := s.plain.OpenCell(s.rng), s.Config()
	x, y := float64(16*cell.X+1+s.rng.IntN(15))/16, float64(16*cell.Y+1+s.rng.IntN(15))/16
	return v(float64(x*c.CellSize.X)+c.Origin.X, float64(y*c.CellSize.Y)+c.Origin.Y)
}

func (s *simulation) replace(t *testing.T, u *unit) {
	_ = u.Remove() // the first one is zero
	opt := s.anyOptions()
	*u = unit{Agent: add(t, s.navigator, s.anywhere(), opt), opt: opt}
	u.SetPriority(int8(s.rng.IntN(3)))
}

func (s *simulation) anyOptions() nav.Options {
	opt := nav.Options{Radius: radii[s.rng.IntN(8)] * s.Config().CellSize.X, Smoothing: nav.Smoothing(s.rng.IntN(3)), AllowPartial: s.rng.IntN(4) == 0}
	if s.rng.IntN(3) == 0 {
		opt.Algorithm = algorithms[s.rng.IntN(8)]
	}
	return opt
}

func (s *simulation) disturb(t *testing.T) {
	if s.rng.IntN(2) == 0 {
		s.fill(t, s.plain.Rect(s.rng, 3), max(testmaps.Cost(s.rng, s.terrain), uint8(s.rng.IntN(3)/2)))
	}
	u := &s.units[s.rng.IntN(len(s.units))]
	goal := s.anywhere()
	switch s.rng.IntN(12) {
	case 0:
		s.replace(t, u)
	case 1:
		u.Stop()
		u.goal = nil
	case 2:
		must(t, u.SetPosition(goal))
	case 8:
		if opt := s.anyOptions(); u.SetOptions(opt) == nil {
			u.opt = opt
		}
	case 3, 4:
		if u.Follow(s.field) == nil {
			u.goal = &s.fieldGoal
		}
	case 5, 6, 7:
		if u.goal == nil {
			break
		}
		goal = v(u.goal.X+float64(s.Config().CellSize.X*0.76), u.goal.Y)
		fallthrough
	default:
		u.GoTo(goal)
		u.goal = &goal
	}
}

// move walks every unit, and checks that each leg is clear unless it leads out of a wall.
func (s *simulation) move(t *testing.T, seed int) {
	for i, u := range s.units {
		from, next, state := u.Position(), u.Next(), u.State()
		stride := min(0.3*s.Config().CellSize.X, distance(from, next))
		to := u.Move(stride)
		if to == from {
			continue
		}
		if !s.clear(u.opt.Radius, from) {
			s.units[i].exit = next
		}
		if s.plain.At(s.cells([]nav.Vec{to})[0]) == 0 || s.units[i].exit != next && !s.clear(u.opt.Radius, from, to) || distance(from, to) > stride+2e-9*s.Config().CellSize.X {
			t.Fatalf("seed %d: unit %d, %v, %+v, went %v on %v%v", seed, i, state, u.opt, s.inCells(from, to), s.inCells(u.AppendPath(nil)...), s.plain)
		}
	}
}

func TestSimulationKeepsOutOfWallsAndArrives(t *testing.T) {
	for seed := range testmaps.Seeds(60) {
		rng := testmaps.Rand(seed)
		config := randomConfig(rng)
		config.Moves = nav.Moves(seed % 7 / 6)
		s := newSimulation(t, testmaps.Random(rng, seed%2 == 0), rng, config, 20)
		budget := []int{0, 300, 20}[seed%3]
		for range 300 {
			s.disturb(t)
			s.move(t, seed)
			if work := s.navigator.Update(budget).Work; work < 0 || work > 2*nav.DefaultBudget {
				t.Fatalf("seed %d: a budget of %d did %d work", seed, budget, work)
			}
		}
		for frame, quiet := 0, 0; quiet < 50; frame++ {
			s.navigator.Update(0)
			s.move(t, seed)
			quiet++
			for i, u := range s.units {
				if state := u.State(); state == nav.Moving || state == nav.Planning {
					if quiet = 0; frame > 20000 {
						t.Fatalf("seed %d: unit %d is still %v at %v, %+v%v", seed, i, state, s.inCells(u.AppendPath(nil)...), u.opt, s.plain)
					}
				}
			}
		}
		for i, u := range s.units {
			state, at := u.State(), u.Position()
			cell, _ := s.CellAt(at)
			ok := (state == nav.Buried) == (s.plain.At(cell) == 0)
			switch {
			case state == nav.Buried:
			case u.goal == nil:
				ok = ok && state == nav.Idle
			case state == nav.Arrived:
				ok = ok && distance(at, *u.goal) < 2*(s.Config().CellSize.Y+2*u.opt.Radius)
			default:
				ok = ok && state == nav.Unreachable && !s.Reachable(at, *u.goal, u.opt)
			}
			if !ok {
				t.Fatalf("seed %d: unit %d ends %v at %v, %+v, with goal %v%v", seed, i, state, s.inCells(at), u.opt, u.goal, s.plain)
			}
		}
	}
}

func TestMemoryStaysFlatAsAgentsComeAndGo(t *testing.T) {
	s := newSimulation(t, testmaps.Town(64, 64), testmaps.Rand(1), nav.Config{}, 100)
	var live [2]runtime.MemStats
	for i := range live {
		for range 12000 { // long enough for the pools to fill
			s.disturb(t)
			s.replace(t, &s.units[s.rng.IntN(len(s.units))])
			s.navigator.Update(300)
			for _, u := range s.units {
				u.Move(0.3)
			}
			s.navigator.AppendEvents(nil)
		}
		runtime.GC()
		runtime.ReadMemStats(&live[i])
	}
	if live[1].HeapAlloc > live[0].HeapAlloc+live[0].HeapAlloc/8 {
		t.Errorf("the heap grew from %d to %d bytes", live[0].HeapAlloc, live[1].HeapAlloc)
	}
	runtime.KeepAlive(s)
}

func simulationHash(t *testing.T, workers int, curious bool) uint64 {
	s := newSimulation(t, testmaps.Town(96, 80), testmaps.Rand(3), nav.Config{CellSize: v(0.3, 0.7), Origin: v(-5.1, 2.3)}, 150)
	s.terrain = true
	s.navigator.SetWorkers(workers)
	cart, err := s.AddObstacle(nav.ObstacleConfig{Shape: nav.Box(v(1, 2))})
	must(t, err)
	hash, finder, extra := fnv.New64a(), nav.NewFinder(s.Grid), testmaps.Rand(workers)
	note := func(values ...uint64) { must(t, binary.Write(hash, binary.LittleEndian, values)) }
	for frame := range 400 {
		for range 4 {
			s.disturb(t)
			if u := s.units[extra.IntN(len(s.units))]; curious {
				_, _, _ = u.State(), u.Next(), u.AppendPath(nil)
			}
		}
		must(t, s.MoveObstacle(cart, v(float64(frame)/16-4, 30), float64(frame)/32))
		if curious {
			from, to, opt := s.Center(s.plain.OpenCell(extra)), s.Center(s.plain.OpenCell(extra)), nav.Options{Radius: float64(extra.IntN(5)) / 8}
			finder.AppendPath(nil, from, to, opt)
			finder.WouldDisconnect(image.Rect(9, 9, 12, 12), from, to, opt)
		}
		stats := s.navigator.Update(1500)
		note(uint64(stats.Work), uint64(stats.Waiting))
		for _, u := range s.units {
			at := u.Move(0.11)
			note(math.Float64bits(at.X), math.Float64bits(at.Y))
		}
		for _, e := range s.navigator.AppendEvents(nil) {
			note(uint64(e.Agent.Index()), uint64(e.Kind))
		}
	}
	return hash.Sum64()
}

// The hash changes whenever the library chooses between equal paths differently.
// What matters is that it is the same everywhere.
func TestPinnedSimulation(t *testing.T) {
	const pinned uint64 = 0xaaf76eba68e5ebf3
	for _, workers := range []int{1, 2, 8} {
		for _, curious := range []bool{false, true} {
			if got := simulationHash(t, workers, curious); got != pinned {
				t.Errorf("%d workers, extra queries %v: hash %#x, want %#x", workers, curious, got, pinned)
			}
		}
	}
}
