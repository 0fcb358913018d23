package nav_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

// A model mixes every feature on one grid, and keeps in plain form what should be so.
type model struct {
	world
	t         *testing.T
	seed      int
	rng       *rand.Rand
	crates    []crate
	kinds     []modelKind
	finder    *nav.Finder
	navigator *nav.Navigator
}

// A crate is an obstacle that covers whole cells.
type crate struct {
	handle nav.Obstacle
	cells  image.Rectangle
	value  uint8
}

type modelKind struct {
	profile   nav.ProfileConfig
	opt       nav.Options
	home      image.Point // the goal of the next three
	field     *nav.Field
	replanner *nav.Replanner
	agent     nav.Agent
}

func TestEverythingTogether(t *testing.T) {
	// In the extra seeds, an edit frees an agent that is on its way out of a wall.
	for _, seed := range append(slices.Collect(testmaps.Seeds(60)), 22172, 30853) {
		rng := testmaps.Rand(seed)
		m := &model{world: load(t, testmaps.Random(rng, seed%2 == 0), randomConfig(rng)), t: t, seed: seed, rng: rng}
		m.finder, m.navigator = nav.NewFinder(m.Grid), nav.NewNavigator(m.Grid)
		for range 40 {
			if len(m.kinds) == 0 || rng.IntN(15) == 0 {
				m.addKind()
			}
			for range rng.IntN(4) {
				m.change()
			}
			k := &m.kinds[rng.IntN(len(m.kinds))]
			walls := m.seenBy(k)
			m.ask(k, walls)
			m.walk(k, walls)
		}
		for i := range m.kinds {
			m.settle(&m.kinds[i])
		}
	}
}

func (m *model) addKind() {
	k := modelKind{profile: nav.ProfileConfig{Moves: nav.Moves(m.rng.IntN(4) / 3)}, replanner: nav.NewReplanner(m.Grid)}
	for value := range k.profile.Costs {
		if k.profile.Costs[value] = uint8(value); m.rng.IntN(5) == 0 {
			k.profile.Costs[value] = testmaps.Cost(m.rng, true)
		}
	}
	var err error
	k.opt.Profile, err = m.AddProfile(k.profile)
	must(m.t, err)
	k.opt.Radius = radii[m.rng.IntN(9)] * m.Config().CellSize.X
	k.opt.AllowBlockedStart, k.opt.AllowBlockedGoal = m.rng.IntN(2) == 0, m.rng.IntN(2) == 0
	block := m.block(k.opt.Radius)
	k.home = eroded(m.seenBy(&k).plain, block).OpenCell(m.rng)
	if home := m.over(k.home, block); k.home.Add(block).In(m.Bounds().Add(image.Pt(1, 1))) {
		k.field, err = nav.NewField(m.Grid, []nav.Goal{{At: home}}, k.opt)
		must(m.t, err)
		k.agent = add(m.t, m.navigator, m.Center(m.plain.OpenCell(m.rng)), k.opt)
		if k.agent.GoTo(home); m.rng.IntN(2) == 0 {
			must(m.t, k.agent.Follow(k.field))
		}
	}
	m.kinds = append(m.kinds, k)
}

func (m *model) change() {
	r, value, size := m.plain.Rect(m.rng, 4), testmaps.Cost(m.rng, m.seed%4 != 1), m.Config().CellSize
	if m.rng.IntN(4) == 0 { // where it matters most
		near := m.kinds[m.rng.IntN(len(m.kinds))].home.Sub(image.Pt(m.rng.IntN(4), m.rng.IntN(4)))
		if moved := r.Add(near.Sub(r.Min)); moved.In(m.Bounds()) {
			r = moved
		}
	}
	config := nav.ObstacleConfig{Shape: nav.Box(v(float64(r.Dx())*size.X, float64(r.Dy())*size.Y)), At: m.over(r.Min, r.Size()), Cost: value}
	switch i := m.rng.IntN(len(m.crates) + 1); m.rng.IntN(10) {
	case 0:
		m.Optimize()
	case 1:
		m.OptimizeStep(1 << m.rng.IntN(14))
	case 2, 3, 4:
		if i < len(m.crates) {
			must(m.t, m.SetObstacle(m.crates[i].handle, config))
			m.crates[i].cells, m.crates[i].value = r, value
			break
		}
		handle, err := m.AddObstacle(config)
		must(m.t, err)
		m.crates = append(m.crates, crate{handle, r, value})
	case 5:
		if i < len(m.crates) {
			must(m.t, m.RemoveObstacle(m.crates[i].handle))
			m.crates = slices.Delete(m.crates, i, i+1)
		}
	default:
		m.fill(m.t, r, value)
	}
}

// seenBy returns the world with each cell at what it costs a kind of unit.
func (m *model) seenBy(k *modelKind) world {
	seen := testmaps.New(m.plain.Cols, m.plain.Rows, 0)
	for i, value := range m.plain.Costs {
		costs := []uint8{k.profile.Costs[value]}
		for _, c := range m.crates {
			if image.Pt(i%seen.Cols, i/seen.Cols).In(c.cells) {
				costs = append(costs, k.profile.Costs[c.value])
			}
		}
		seen.Costs[i] = slices.Max(costs) * min(slices.Min(costs), 1)
	}
	return world{m.Grid, seen}
}

// ask puts one question in every way that there is.
func (m *model) ask(k *modelKind, seen world) {
	block := m.block(k.opt.Radius)
	layer := eroded(seen.plain, block)
	start := layer.OpenCell(m.rng)
	if layer.At(start) == 0 {
		return
	}
	from, costs := m.over(start, block), layer.Distances(k.profile.Moves == nav.FourWay, start)
	check := func(how string, path []nav.Vec, got, want, slack float64) {
		m.t.Helper()
		if (path == nil) != math.IsInf(want, 1) || path != nil && (got < want-1e-6 || got > slack*want+1e-6 || !seen.clear(k.opt.Radius, path...)) {
			m.t.Fatalf("seed %d: %s from %v for %+v costs %v, want %v: %v%v", m.seed, how, start, k.opt, got, want, m.inCells(path...), layer)
		}
	}

	var goals []nav.Goal
	best := math.Inf(1)
	for range 1 + m.rng.IntN(3)/2*3 {
		if cell := layer.OpenCell(m.rng); layer.At(cell) != 0 {
			goals, best = append(goals, nav.Goal{At: m.over(cell, block)}), min(best, costs[cell.Y*layer.Cols+cell.X])
		}
	}
	for i, slack := range []float64{1, 1, 1, 1, nav.DefaultWeight, 1e9, 1e9, 1e9} {
		opt := k.opt
		opt.Algorithm, opt.Smoothing = algorithms[i], nav.Smoothing(m.rng.IntN(3))
		for m.finder.Begin(from, goals, opt); !m.finder.Step(1 + m.rng.IntN(500)); {
			m.OptimizeStep(m.rng.IntN(100))
		}
		path, result := m.finder.AppendResult(nil)
		check(opt.Algorithm.String(), path, result.Cost, best, slack)
	}

	if k.field == nil || layer.At(k.home) == 0 {
		return
	}
	best = costs[k.home.Y*layer.Cols+k.home.X]
	path, result := k.replanner.AppendPath(nil, from, m.over(k.home, block), k.opt)
	check("the replanner", path, result.Cost, best, 1)
	if k.field.Repair(1 << m.rng.IntN(16)) {
		if cost, ok := k.field.Cost(from); ok != (path != nil) || ok && !testmaps.Same(cost, best) {
			m.t.Fatalf("seed %d: the field gives %v, want %v", m.seed, cost, best)
		}
	}
}

// walk moves a kind's agent, which must hold a clear path unless it starts in a wall.
func (m *model) walk(k *modelKind, seen world) {
	if m.rng.IntN(2) == 0 {
		m.navigator.Update(1 << m.rng.IntN(13))
	}
	k.agent.Move(m.rng.Float64() * m.Config().CellSize.X)
	path := k.agent.AppendPath(nil)
	if len(path) > 1 && !seen.clear(k.opt.Radius, path[0]) {
		path = path[1:]
	}
	if len(path) > 1 && !seen.clear(k.opt.Radius, path...) {
		m.t.Fatalf("seed %d: an agent with %+v holds %v%v", m.seed, k.opt, m.inCells(path...), seen.plain)
	}
}

// settle lets a kind's agent and field catch up with the edits, which must leave them as
// good as new ones.
func (m *model) settle(k *modelKind) {
	if k.field == nil {
		return
	}
	home := m.over(k.home, m.block(k.opt.Radius))
	fresh, err := nav.NewField(m.Grid, []nav.Goal{{At: home}}, k.opt)
	must(m.t, err)
	k.field.Repair(math.MaxInt)
	for range 20 {
		at := m.Center(m.plain.Cell(m.rng))
		want, _ := fresh.Cost(at)
		if got, _ := k.field.Cost(at); got != want {
			m.t.Fatalf("seed %d: the field gives %v at %v, and a new one %v", m.seed, got, at, want)
		}
	}
	for range 40 {
		m.navigator.Update(1 << 20)
		k.agent.Move(1e6)
	}
	_, result := m.finder.AppendPath(nil, k.agent.Position(), home, k.opt)
	due := result.Status == nav.Found && k.agent.Position() != home // equal ends have a path even where a field has none
	if state := k.agent.State(); state == nav.Moving || state == nav.Planning || due && state != nav.Arrived {
		m.t.Fatalf("seed %d: an agent with %+v ends %v at %v, with %v for a path to %v%v",
			m.seed, k.opt, state, m.inCells(k.agent.Position()), result.Status, m.inCells(home), m.seenBy(k).plain)
	}
}
