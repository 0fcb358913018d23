package nav_test

import (
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

func (w world) addObstacle(tb testing.TB, config nav.ObstacleConfig) nav.Obstacle {
	tb.Helper()
	h, err := w.AddObstacle(config)
	must(tb, err)
	return h
}

// ground returns what CostAt says of a body over each top left cell.
func (w world) ground(opt nav.Options) *testmaps.Map {
	m, block := testmaps.New(w.plain.Cols, w.plain.Rows, 0), w.block(opt.Radius)
	for i := range m.Costs {
		m.Costs[i] = w.CostAt(w.over(image.Pt(i%m.Cols, i/m.Cols), block), opt)
	}
	return m
}

func (w world) wantGround(tb testing.TB, opt nav.Options, want *testmaps.Map, when any) {
	tb.Helper()
	if got := w.ground(opt); !slices.Equal(got.Costs, want.Costs) {
		tb.Fatalf("%v, radius %v: the ground is\n%v\nwant\n%v", when, opt.Radius, got, want)
	}
}

// randomObstacle returns any kind of shape, on the map or partly off it.
func (w world) randomObstacle(rng *rand.Rand) nav.ObstacleConfig {
	cell := w.Config().CellSize.X
	points := make([]nav.Vec, 3+rng.IntN(5))
	for i := range points {
		points[i] = v((rng.Float64()-0.5)*12*cell, (rng.Float64()-0.5)*12*cell)
	}
	radius := 3 * cell * rng.Float64()
	shapes := []nav.Shape{
		nav.Circle(radius), nav.Box(v(3*cell, radius)), nav.Capsule(points[0], points[1], radius/2),
		nav.Polygon(points...), nav.Line(points...), {Points: points, Radius: radius / 3, Closed: true},
	}
	return nav.ObstacleConfig{
		Shape: shapes[rng.IntN(len(shapes))], At: w.somewhereIn(rng, w.plain.Cell(rng).Add(image.Pt(rng.IntN(5)-2, rng.IntN(5)-2))),
		Angle: float64(rng.IntN(2)) * 7 * rng.Float64(), Cost: uint8(rng.IntN(4)),
	}
}

// A placed obstacle remembers the cells that it covers when drawn alone, which
// leaves the overlaying to the oracle.
type placed struct {
	handle nav.Obstacle
	config nav.ObstacleConfig
	alone  *testmaps.Map
}

func (w world) place(tb testing.TB, h nav.Obstacle, config nav.ObstacleConfig) placed {
	tb.Helper()
	empty := load(tb, testmaps.New(w.plain.Cols, w.plain.Rows, 1), w.Config())
	empty.addObstacle(tb, nav.ObstacleConfig{Shape: config.Shape, At: config.At, Angle: config.Angle})
	return placed{h, config, empty.ground(nav.Options{})}
}

// overlaid returns the terrain under some obstacles, as a profile reads it.
func overlaid(terrain *testmaps.Map, obstacles []placed, costs *[256]uint8) *testmaps.Map {
	m := testmaps.New(terrain.Cols, terrain.Rows, 0)
	for i, value := range terrain.Costs {
		cost := costs[value]
		for _, o := range obstacles {
			if over := costs[o.config.Cost]; o.alone.Costs[i] == 0 {
				cost = max(cost, over) * min(cost, over, 1)
			}
		}
		m.Costs[i] = cost
	}
	return m
}

// editObstacles makes one edit of any kind, and returns the survivors.
func (w world) editObstacles(tb testing.TB, rng *rand.Rand, live []placed) []placed {
	tb.Helper()
	next := w.randomObstacle(rng)
	if len(live) == 0 || rng.IntN(5) == 0 {
		return append(live, w.place(tb, w.addObstacle(tb, next), next))
	}
	i := rng.IntN(len(live))
	h, config := live[i].handle, live[i].config
	switch rng.IntN(8) {
	case 0:
		must(tb, w.RemoveObstacle(h))
		return slices.Delete(live, i, i+1)
	case 1:
		w.fill(tb, w.plain.Rect(rng, 6), testmaps.Cost(rng, true))
	case 2: // a twin covers the same cells with the same value
		return append(live, w.place(tb, w.addObstacle(tb, config), config))
	case 3:
		config = next
		must(tb, w.SetObstacle(h, config))
	case 4:
		config.Cost = next.Cost
		must(tb, w.SetObstacle(h, config))
	case 5:
		config.At, config.Angle = next.At, next.Angle
		must(tb, w.MoveObstacle(h, config.At, config.Angle))
	default: // a nudge keeps most of the cells
		size := w.Config().CellSize
		config.At = v(config.At.X+rng.NormFloat64()*size.X/2, config.At.Y+rng.NormFloat64()*size.Y/2)
		must(tb, w.MoveObstacle(h, config.At, config.Angle))
	}
	live[i] = w.place(tb, h, config)
	return live
}

func TestObstacleEditsEqualDrawingTheSurvivorsAfresh(t *testing.T) {
	var plain, odd [256]uint8
	for value := range plain {
		plain[value], odd[value] = uint8(value), uint8(255-value)
	}
	odd[2] = 0 // so it crosses walls, is stopped by 2, and ranks the rest backwards

	for seed := range testmaps.Seeds(60) {
		rng := testmaps.Rand(seed)
		w := load(t, testmaps.Random(rng, true), randomConfig(rng))
		profile, err := w.AddProfile(nav.ProfileConfig{Costs: odd})
		must(t, err)
		wide := (0.6 + 1.4*rng.Float64()) * w.Config().CellSize.X
		units := []nav.Options{{}, {Radius: wide}, {Profile: profile}, {Profile: profile, Radius: wide}}
		var live []placed
		for step := range 40 {
			live = w.editObstacles(t, rng, live)
			if rng.IntN(20) == 0 {
				w.Optimize()
			}
			// Some units come late, so that their layers are built under obstacles.
			for i, opt := range units[:min(len(units), 1+step/(1+seed%10))] {
				want := eroded(overlaid(w.plain, live, []*[256]uint8{&plain, &odd}[i/2]), w.block(opt.Radius))
				w.wantGround(t, opt, want, []int{seed, step, i})
				if step%8 == 7 {
					w.wantCheapestPath(t, rng, opt, want)
				}
			}
		}
		for _, o := range live {
			must(t, w.RemoveObstacle(o.handle))
		}
		w.wantGround(t, nav.Options{}, w.plain, seed)
	}
}

// wantCheapestPath checks that searches and regions have heard of the edits too.
func (w world) wantCheapestPath(tb testing.TB, rng *rand.Rand, opt nav.Options, ground *testmaps.Map) {
	tb.Helper()
	a, b, block := ground.OpenCell(rng), ground.OpenCell(rng), w.block(opt.Radius)
	if ground.At(a) == 0 || ground.At(b) == 0 {
		return
	}
	want := ground.Distance(a, b, false)
	_, result := nav.NewFinder(w.Grid).AppendPath(nil, w.over(a, block), w.over(b, block), opt)
	if found := result.Status == nav.Found; found == math.IsInf(want, 1) || found && !testmaps.Same(result.Cost, want) {
		tb.Fatalf("%v to %v: %v at cost %v, want %v on\n%v", a, b, result.Status, result.Cost, want, ground)
	}
}

func TestObstaclesTurnFromXTowardYAndKeepTheirOwnPoints(t *testing.T) {
	w, arm := draw(t, ".../.../..."), nav.Line(v(0, 0), v(1, 0))
	h := w.addObstacle(t, nav.ObstacleConfig{Shape: arm, At: v(1.5, 1.5)})
	w.wantGround(t, nav.Options{}, testmaps.Draw(".../.##/..."), "added")
	arm.Points[1] = v(-1, -1)
	must(t, w.MoveObstacle(h, v(1.5, 1.5), math.Pi/2))
	w.wantGround(t, nav.Options{}, testmaps.Draw(".../.#./.#."), "turned")
}

func TestThinWallsNeverLeak(t *testing.T) {
	const side = 24
	for seed := range testmaps.Seeds(300) {
		rng := testmaps.Rand(seed)
		w := load(t, testmaps.New(side, side, 1), randomConfig(rng))
		size := w.Config().CellSize

		// The wall joins opposite edges, straight or in a zigzag. Cell corners, borders
		// and exact diagonals are where one would leak, so most keep to a lattice.
		lattice := []float64{4, 1, 0.5, 1e-9}[rng.IntN(4)]
		point := func(along, across float64) nav.Vec {
			if seed%2 == 0 {
				along, across = across, along
			}
			return v(along*size.X, across*size.Y)
		}
		var points []nav.Vec
		for along, leg := 0.0, []float64{4, side}[rng.IntN(2)]; along <= side; along += leg {
			points = append(points, point(along, math.Round((8+8*rng.Float64())/lattice)*lattice))
		}
		wall := nav.Shape{Points: points, Radius: []float64{0, 0, 1e-12, 0.01}[rng.IntN(4)] * size.X}
		h := w.addObstacle(t, nav.ObstacleConfig{Shape: wall, At: w.Config().Origin})

		finder := nav.NewFinder(w.Grid)
		from, to := w.somewhereIn(rng, image.Pt(1, 1)), w.somewhereIn(rng, image.Pt(side-2, side-2))
		for range 3 {
			for _, algorithm := range algorithms {
				if path, result := finder.AppendPath(nil, from, to, nav.Options{Algorithm: algorithm}); result.Status != nav.NoPath {
					t.Fatalf("seed %d, %v: %v %v", seed, algorithm, result.Status, path)
				}
			}
			if ground := w.ground(nav.Options{}); w.LineOfSight(from, to, nav.Options{}) ||
				!math.IsInf(ground.Distance(image.Pt(1, 1), image.Pt(side-2, side-2), false), 1) {
				t.Fatalf("seed %d: a leak in\n%v", seed, ground)
			}
			shift, origin := point(0, float64(rng.IntN(9)-4)/2), w.Config().Origin
			must(t, w.MoveObstacle(h, v(origin.X+shift.X, origin.Y+shift.Y), 0))
		}
		must(t, w.RemoveObstacle(h))
		if !w.Reachable(from, to, nav.Options{}) {
			t.Fatalf("seed %d: no way once the wall is gone", seed)
		}
	}
}

// A yard is a small map with a crate on it.
const emptyYard, yardWithCrate = "..#./.3../....", "..#./.3../#..."

func yard(tb testing.TB) (world, nav.Obstacle) {
	w := draw(tb, emptyYard)
	return w, w.addObstacle(tb, nav.ObstacleConfig{Shape: nav.Box(v(1, 1)), At: v(0.5, 2.5)})
}

func TestBadObstaclesAreRefusedAndChangeNothing(t *testing.T) {
	nan, inf, ball := math.NaN(), math.Inf(1), nav.Circle(1)
	for name, config := range map[string]nav.ObstacleConfig{
		"no shape":          {},
		"empty polygon":     {Shape: nav.Polygon()},
		"empty line":        {Shape: nav.Line()},
		"NaN radius":        {Shape: nav.Circle(nan)},
		"negative radius":   {Shape: nav.Circle(-1)},
		"infinite radius":   {Shape: nav.Circle(inf)},
		"largest radius":    {Shape: nav.Circle(math.MaxFloat64)},
		"negative capsule":  {Shape: nav.Capsule(v(0, 0), v(1, 1), -1e-9)},
		"NaN box":           {Shape: nav.Box(v(1, nan))},
		"infinite point":    {Shape: nav.Polygon(v(0, 0), v(2, 0), v(1, -inf))},
		"too many points":   {Shape: nav.Line(make([]nav.Vec, 1<<16+1)...)},
		"NaN position":      {Shape: ball, At: v(nan, 1)},
		"farthest position": {Shape: ball, At: v(1, -math.MaxFloat64)},
		"NaN angle":         {Shape: ball, Angle: nan},
		"infinite angle":    {Shape: ball, Angle: inf},
	} {
		w, crate := yard(t)
		config.Cost = 9
		h, err := w.AddObstacle(config)
		errs, want := []error{err, w.SetObstacle(crate, config)}, nav.ErrInvalid
		if config.At != v(0, 0) || config.Angle != 0 {
			errs = append(errs, w.MoveObstacle(crate, config.At, config.Angle))
		}
		if name == "too many points" {
			want = nav.ErrTooLarge
		}
		for _, err := range errs {
			if !errors.Is(err, want) || h != (nav.Obstacle{}) {
				t.Errorf("%s: handle %v and error %v, want %v", name, h, err, want)
			}
		}
		w.wantGround(t, nav.Options{}, testmaps.Draw(yardWithCrate), name)
		must(t, w.MoveObstacle(crate, v(3.5, 2.5), 0)) // with the shape and cost that it had
		w.wantGround(t, nav.Options{}, testmaps.Draw("..#./.3../...#"), name)
	}
}

func TestHugeAndFarOffObstaclesAreClipped(t *testing.T) {
	for _, far := range []float64{100, 1 << 32, 1e19, 1e99} {
		for i, c := range []struct {
			shape nav.Shape
			at    nav.Vec
			want  string
		}{
			{nav.Circle(far), v(1, 1), "####/####/####"},
			{nav.Box(v(far, far)), v(1, 1), "####/####/####"},
			{nav.Polygon(v(-far, -far), v(far, -far), v(0, far)), v(0, 0), "####/####/####"},
			{nav.Line(v(-far, 0), v(far, 0)), v(0, 1.5), "..#./####/#..."},
			{nav.Capsule(v(0, -far), v(0, far), 0.25), v(3.5, 0), "..##/.3.#/#..#"},
			{nav.Circle(1), v(far, 1), yardWithCrate},
			{nav.Circle(far), v(-0.8*far, -0.8*far), yardWithCrate},
			{nav.Box(v(2, 2)), v(1, -far), yardWithCrate},
			{nav.Line(v(-far, -far), v(far, -far), v(far, far), v(-far, far)), v(0, 0), yardWithCrate},
		} {
			w, _ := yard(t)
			h := w.addObstacle(t, nav.ObstacleConfig{Shape: c.shape, At: c.at})
			w.wantGround(t, nav.Options{}, testmaps.Draw(c.want), []any{far, i})
			must(t, w.RemoveObstacle(h))
			w.wantGround(t, nav.Options{}, testmaps.Draw(yardWithCrate), []any{far, i})
		}
	}
}

func TestStaleObstacleHandlesAreRefused(t *testing.T) {
	ball := nav.ObstacleConfig{Shape: nav.Circle(9)}
	w, crate := yard(t)
	other, foreign := yard(t) // the same slot and generation as the crate's
	refuse := func(w world, want string, handles ...nav.Obstacle) {
		t.Helper()
		for _, h := range handles {
			for _, err := range []error{w.MoveObstacle(h, v(1, 1), 0), w.SetObstacle(h, ball), w.RemoveObstacle(h)} {
				if !errors.Is(err, nav.ErrStaleHandle) || !errors.Is(err, nav.ErrInvalid) {
					t.Errorf("handle %v: %v", h, err)
				}
			}
			w.wantGround(t, nav.Options{}, testmaps.Draw(want), h)
		}
	}
	refuse(draw(t, emptyYard), emptyYard, nav.Obstacle{}, foreign)
	refuse(w, yardWithCrate, nav.Obstacle{}, foreign, other.addObstacle(t, ball))
	must(t, w.RemoveObstacle(crate))
	refuse(w, emptyYard, crate)
	w.addObstacle(t, nav.ObstacleConfig{Shape: nav.Circle(0.4), At: v(0.5, 2.5)}) // reuses the crate's slot
	refuse(w, yardWithCrate, crate)
}

// movingObstacles adds circles and boxes 2 to 3 cells across to a map of unit cells.
// Each call of frame moves them all 0.2 cells, and they turn back after lap frames.
func movingObstacles(tb testing.TB, w world, count, lap int) (frame func()) {
	type mover struct {
		handle     nav.Obstacle
		home, step nav.Vec
	}
	rng, movers, frames := testmaps.Rand(1), make([]mover, count), 0
	for i := range movers {
		across, home := 2+rng.Float64(), w.somewhereIn(rng, w.plain.OpenCell(rng))
		shape := []nav.Shape{nav.Circle(across / 2), nav.Box(v(across, 2+rng.Float64()))}[i%2]
		sin, cos := math.Sincos(2 * math.Pi * rng.Float64())
		movers[i] = mover{w.addObstacle(tb, nav.ObstacleConfig{Shape: shape, At: home}), home, v(0.2*cos, 0.2*sin)}
	}
	return func() {
		frames++
		steps := float64(min(frames%(2*lap), 2*lap-frames%(2*lap)))
		for _, m := range movers {
			if err := w.MoveObstacle(m.handle, v(m.home.X+steps*m.step.X, m.home.Y+steps*m.step.Y), 0); err != nil {
				tb.Fatal(err)
			}
		}
	}
}

func TestWarmObstacleMovesAllocateNothing(t *testing.T) {
	const lap = 30
	w := load(t, testmaps.Town(96, 96), nav.Config{})
	must(t, w.Register(nav.Options{Radius: 1}))
	frame := movingObstacles(t, w, 40, lap)
	laps := func() {
		for range 8 * lap {
			frame()
		}
	}
	// A run is many frames, or the average would round rare allocations away.
	if n := testing.AllocsPerRun(4, laps); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// BenchmarkMovingObstacles times one frame.
func BenchmarkMovingObstacles(b *testing.B) {
	const lap = 60
	run := func(name string, plain *testmaps.Map) {
		b.Run(name, func(b *testing.B) {
			frame := movingObstacles(b, load(b, plain, nav.Config{}), 200, lap)
			for range 2 * lap {
				frame()
			}
			b.ReportAllocs()
			for b.Loop() {
				frame()
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms/frame")
		})
	}
	run("open", testmaps.New(512, 512, 1))
	run("town", testmaps.Town(512, 512))
}
