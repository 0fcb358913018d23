package nav

import (
	"image"
	"slices"

	"github.com/gridnav/gridnav/internal/board"
	"github.com/gridnav/gridnav/jps"
)

// A layer is the map as one profile sees it with a body of one size. Cell (x, y)
// of a layer stands for the block of cells that has that top left one, and costs
// what the dearest of them does. So every body is one cell wide in its own layer.
type layer struct {
	*jps.Map
	profile uint32
	size    image.Point
	narrow  *layer // of the same profile and one cell; may be this one

	// registered says that a writer asked for the layer. One that only
	// queries have met is never optimized, so that they change no later answer.
	registered bool
}

var oneCell = image.Pt(1, 1)

// plain returns the layer of a point with the zero Profile. Until something needs that, an
// edit only stores its values, so a level loads quickly even a cell at a time.
func (g *Grid) plain() *layer { return g.layerFor(0, oneCell) }

func (l *layer) board() *board.Board { return board.Of(l.Terrain()) }

// overlapping returns the cells of the layer whose blocks overlap r.
func (l *layer) overlapping(r image.Rectangle) image.Rectangle {
	r.Min = image.Pt(max(r.Min.X-l.size.X+1, 0), max(r.Min.Y-l.size.Y+1, 0))
	return r
}

func (g *Grid) findLayer(profile uint32, size image.Point) *layer {
	for _, l := range *g.layers.Load() {
		if l.profile == profile && l.size == size {
			return l
		}
	}
	return nil
}

// layerFor returns a layer, and builds it on first use. Readers may call it.
func (g *Grid) layerFor(profile uint32, size image.Point) *layer {
	if l := g.findLayer(profile, size); l != nil {
		return l
	}
	l := &layer{profile: profile, size: size, registered: profile == 0 && size == oneCell}
	if l.narrow = l; size != oneCell {
		l.narrow = g.layerFor(profile, oneCell)
	}
	g.building.Lock()
	defer g.building.Unlock()
	if built := g.findLayer(profile, size); built != nil {
		return built
	}
	l.Map, _ = jps.LoadMap(g.config.Cols, g.config.Rows, g.profiles[profile].Moves, g.draw(l, g.Bounds(), nil)) // all were checked
	layers := append(slices.Clip(*g.layers.Load()), l)
	g.layers.Store(&layers)
	return l
}

// refresh follows a change to the values or the obstacles in r. A wide layer is
// listed after its narrow one, which it is drawn from.
func (g *Grid) refresh(r image.Rectangle) {
	if r.Empty() {
		return
	}
	g.edits++
	for _, l := range *g.layers.Load() {
		cells := l.overlapping(r)
		g.scratch = g.draw(l, cells, g.scratch)
		_ = l.SetCosts(cells, g.scratch) // they are on the map
	}
	if r == g.Bounds() {
		g.plain() // the level is loaded, so spare the first query
	}
	if len(g.scratch) > len(g.values)/2 && len(g.scratch) > 1<<14 {
		g.scratch = nil // loading a level is no reason to keep a copy of it
	}
}

// draw returns the costs that a layer should have in r.
func (g *Grid) draw(l *layer, r image.Rectangle, scratch []uint8) []uint8 {
	if l.narrow != l {
		return l.widen(r, scratch)
	}
	scratch = slices.Grow(scratch[:0], r.Dx()*r.Dy())[:r.Dx()*r.Dy()]
	costs := &g.profiles[l.profile].Costs
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := scratch[(y-r.Min.Y)*r.Dx():][:r.Dx()]
		for x, value := range g.row(r, y) {
			row[x] = costs[value]
		}
		g.obstacles.covers.Overlay(row, y*g.config.Cols+r.Min.X, costs)
	}
	return scratch
}

// widen returns the costs of a wide layer in r. Each pass over the cells doubles
// the block that they stand for, first across and then down.
func (l *layer) widen(r image.Rectangle, scratch []uint8) []uint8 {
	b := l.narrow.board()
	cols, rows := r.Dx()+l.size.X-1, r.Dy()+l.size.Y-1
	cells := slices.Grow(scratch[:0], cols*rows)[:cols*rows]
	clear(cells) // past the edge is wall
	for y := range min(rows, b.Rows-r.Min.Y) {
		copy(cells[y*cols:], b.Cost[b.Cell(r.Min.X, r.Min.Y+y):][:min(cols, b.Cols-r.Min.X)])
	}
	for _, pass := range [2]struct{ size, pitch int }{{l.size.X, 1}, {l.size.Y, cols}} {
		for done := 1; done < pass.size; done *= 2 {
			for i, cost := range cells[min(done, pass.size-done)*pass.pitch:] {
				cells[i] = board.Worse(cells[i], cost)
			}
		}
	}
	for y := 1; y < r.Dy(); y++ {
		copy(cells[y*r.Dx():][:r.Dx()], cells[y*cols:])
	}
	return cells[:r.Dx()*r.Dy()]
}
