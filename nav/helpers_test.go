package nav_test

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

var algorithms = []nav.Algorithm{
	nav.JPS, nav.AStar, nav.Dijkstra, nav.Bidirectional, // these find the cheapest path
	nav.WeightedAStar, nav.Greedy, nav.BFS, nav.BidirectionalGreedy,
}

// world is a Grid and a plain copy for the oracles.
type world struct {
	*nav.Grid
	plain *testmaps.Map
}

func load(tb testing.TB, plain *testmaps.Map, config nav.Config) world {
	tb.Helper()
	config.Cols, config.Rows = plain.Cols, plain.Rows
	g, err := nav.NewGrid(config)
	must(tb, err)
	must(tb, g.SetCosts(g.Bounds(), plain.Costs))
	return world{g, plain}
}

func draw(tb testing.TB, drawing string) world { return load(tb, testmaps.Draw(drawing), nav.Config{}) }

// randomConfig gives cells that are unit, large or oblong, on either side of zero.
func randomConfig(rng *rand.Rand) nav.Config {
	return []nav.Config{{}, {}, {CellSize: v(32, 32), Origin: v(-320, 64)}, {CellSize: v(0.1, 0.17), Origin: v(3.3, -1.7)}}[rng.IntN(4)]
}

func v(x, y float64) nav.Vec { return nav.Vec{X: x, Y: y} }

func distance(a, b nav.Vec) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

var must = testmaps.Must

func (w world) fill(tb testing.TB, r image.Rectangle, cost uint8) {
	tb.Helper()
	w.plain.Fill(r, cost)
	must(tb, w.Fill(r, cost))
}

func (w world) set(tb testing.TB, p image.Point, cost uint8) {
	tb.Helper()
	w.plain.Set(p, cost)
	must(tb, w.SetCost(p, cost))
}

func (w world) mark(letter byte) nav.Vec { return w.Center(w.plain.Marks[letter]) }

// somewhereIn returns a cell's centre or any other point of it.
func (w world) somewhereIn(rng *rand.Rand, cell image.Point) nav.Vec {
	p, size, spread := w.Center(cell), w.Config().CellSize, float64(min(rng.IntN(3), 1))*0.999
	return v(p.X+(rng.Float64()-0.5)*spread*size.X, p.Y+(rng.Float64()-0.5)*spread*size.Y)
}

func (w world) inCells(path ...nav.Vec) []nav.Vec {
	c, cells := w.Config(), make([]nav.Vec, len(path))
	for i, p := range path {
		cells[i] = v((p.X-c.Origin.X)/c.CellSize.X, (p.Y-c.Origin.Y)/c.CellSize.Y)
	}
	return cells
}

// clear reports whether a body can follow a path, by plain geometry.
func (w world) clear(radius float64, path ...nav.Vec) bool {
	size := w.Config().CellSize
	return testmaps.Clearance(w.plain, w.inCells(path...), size, radius+size.X) > max(radius-1e-6*size.X, 0)
}

func (w world) cells(path []nav.Vec) (cells []image.Point) {
	for _, p := range path {
		cell, _ := w.CellAt(p)
		cells = append(cells, cell)
	}
	return cells
}

// block returns the size in cells of a body.
func (w world) block(radius float64) image.Point {
	size := w.Config().CellSize
	return image.Pt(max(1, int(math.Ceil(2*radius/size.X-1e-9))), max(1, int(math.Ceil(2*radius/size.Y-1e-9))))
}

// eroded returns the map for a block of cells, by its top left one.
func eroded(m *testmaps.Map, block image.Point) *testmaps.Map {
	e := testmaps.New(m.Cols, m.Rows, 0)
	for i := range e.Costs {
		dearest, cheapest := uint8(0), uint8(255)
		for j := range block.X * block.Y {
			cost := m.At(image.Pt(i%m.Cols+j%block.X, i/m.Cols+j/block.X))
			dearest, cheapest = max(dearest, cost), min(cheapest, cost)
		}
		e.Costs[i] = dearest * min(cheapest, 1)
	}
	return e
}

// over returns where a body is when its block has a given top left cell.
func (w world) over(cell, block image.Point) nav.Vec {
	a, b := w.Center(cell), w.Center(cell.Add(block).Sub(image.Pt(1, 1)))
	return v((a.X+b.X)/2, (a.Y+b.Y)/2)
}

// eachTurn runs a test on all eight rotations and mirror images of a drawing. at
// says where a cell of the drawing went.
func eachTurn(t *testing.T, drawing string, config nav.Config, test func(w world, at func(x, y int) image.Point)) {
	t.Helper()
	for way := range 8 {
		plain, move := testmaps.Draw(drawing).Turned(way)
		test(load(t, plain, config), func(x, y int) image.Point { return move(image.Pt(x, y)) })
	}
}

func near(a, b float64) bool { return math.Abs(a-b) < 0.001 }
