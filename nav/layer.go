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

func (g *Grid) newLayer(profile uint32, size image.Point) *layer {
	m, _ := jps.NewMap(g.config.Cols, g.config.Rows, g.profiles[profile].Moves) // both were checked
	l := &layer{Map: m, profile: profile, size: size}
	l.narrow = l
	return l
}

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
	var narrow *layer
	if size != g.base.size {
		narrow = g.layerFor(profile, g.base.size)
	}
	g.building.Lock()
	defer g.building.Unlock()
	if l := g.findLayer(profile, size); l != nil {
		return l
	}
	l := g.newLayer(profile, size)
	if narrow != nil {
		l.narrow = narrow
	}
	g.draw(l, g.Bounds(), nil)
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
		g.scratch = g.draw(l, r, g.scratch)
	}
	if len(g.scratch) > len(g.values)/2 && len(g.scratch) > 1<<14 {
		g.scratch = nil // loading a level is no reason to keep a copy of it
	}
}

// draw recomputes the cells of a layer that depend on r, and returns the scratch.
func (g *Grid) draw(l *layer, r image.Rectangle, scratch []uint8) []uint8 {
	if l.narrow != l {
		r = l.overlapping(r)
		scratch = l.widen(r, scratch)
	} else {
		scratch = slices.Grow(scratch[:0], r.Dx()*r.Dy())[:r.Dx()*r.Dy()]
		costs := &g.profiles[l.profile].Costs
		for y := r.Min.Y; y < r.Max.Y; y++ {
			row := scratch[(y-r.Min.Y)*r.Dx():][:r.Dx()]
			for x, value := range g.row(r, y) {
				row[x] = costs[value]
			}
			g.obstacles.covers.Overlay(row, y*g.config.Cols+r.Min.X, costs)
		}
	}
	_ = l.SetCosts(r, scratch) // r is on the map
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
