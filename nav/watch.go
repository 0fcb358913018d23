package nav

import (
	"image"
	"math/bits"
	"slices"

	"github.com/gridnav/gridnav/internal/board"
	"github.com/gridnav/gridnav/smoothing"
)

// zoneSide is how many zones the map is cut into, each way.
const zoneSide = 32

// A watch brings each edit of the grid to the agents whose paths are near it.
type watch struct {
	grid   *Grid
	edits  uint64 // of the grid, when last caught up with
	layers []watchedLayer
	work   int // done since the last Update

	// For every 64 agents and each zone, which of them have a path there.
	zones []*[zoneSide * zoneSide]uint64
	shift image.Point // from cells to zones

	waiting []uint32 // the agents that try again when a way opens
	opened  bool     // one may have, since the last round of them began
	round   int      // how many of them the current round has yet to ask
}

// A watchedLayer is a narrow one. It has the walls for bodies of every size.
type watchedLayer struct {
	*layer
	version uint64
	widest  int // of those bodies, in cells
}

func (w *watch) begin(g *Grid) {
	w.grid, w.edits = g, g.edits
	w.shift = image.Pt(max(bits.Len(uint(g.config.Cols-1)/zoneSide), 2), max(bits.Len(uint(g.config.Rows-1)/zoneSide), 2))
}

func (w *watch) admit(id uint32, l *layer) {
	if int(id/64) == len(w.zones) {
		w.zones = append(w.zones, new([zoneSide * zoneSide]uint64))
	}
	i := slices.IndexFunc(w.layers, func(watched watchedLayer) bool { return watched.layer == l.narrow })
	if i < 0 {
		i, w.layers = len(w.layers), append(w.layers, watchedLayer{layer: l.narrow, version: l.narrow.board().Version})
	}
	w.layers[i].widest = max(w.layers[i].widest, l.size.X, l.size.Y)
}

func zoneOf(cell, shift int) int { return min(max(cell, 0)>>shift, zoneSide-1) }

// mark notes or forgets the zones that an agent's path goes through.
func (w *watch) mark(id uint32, a *agent, present bool) {
	zones, bit, set := w.zones[id/64], uint64(1)<<(id%64), uint64(0)
	if present {
		set = bit
	}
	side := float64(int(1) << min(w.shift.X, w.shift.Y))
	var p Vec
	var from image.Point
	for i, point := range a.path {
		q := w.grid.toCells(point)
		if i == 0 {
			p, from = q, image.Pt(zoneOf(int(q.X), w.shift.X), zoneOf(int(q.Y), w.shift.Y))
		}
		// Take the leg in steps of under a zone, and mark the box of each.
		way := q.Sub(p)
		steps := int(max(way.X, -way.X, way.Y, -way.Y)/side) + 1
		way = way.Scale(1 / float64(steps))
		for range steps {
			p = p.Add(way)
			to := image.Pt(zoneOf(int(p.X), w.shift.X), zoneOf(int(p.Y), w.shift.Y))
			for _, zone := range [3]int{to.Y*zoneSide + to.X, to.Y*zoneSide + from.X, from.Y*zoneSide + to.X} {
				zones[zone] = zones[zone]&^bit | set
			}
			from = to
		}
		p = q
	}
}

// catchUp tells the agents of any edits that they have not heard of.
func (n *Navigator) catchUp() {
	if n.watch.edits != n.grid.edits {
		n.hearEdits()
	}
}

func (n *Navigator) hearEdits() {
	w := &n.watch
	w.edits = n.grid.edits
	for i := range w.layers {
		l := &w.layers[i]
		for change := range l.board().Since(l.version) {
			w.opened = true // even a new wall can move a blocked goal to where it is in reach
			n.alert(l, change)
		}
		l.version = l.board().Version
	}
}

// alert looks at the agents of a layer whose paths are near a change. New floor breaks
// only a way out of a wall, which must not lead across it and back in.
func (n *Navigator) alert(l *watchedLayer, change board.Change) {
	w := &n.watch
	near := change.Rect().Inset(-l.widest/2 - 1)
	low := n.grid.toWorld(Vec{float64(near.Min.X), float64(near.Min.Y)})
	high := n.grid.toWorld(Vec{float64(near.Max.X), float64(near.Max.Y)})
	near = near.Inset(-onCourse - 1)
	for group := range w.zones {
		agents := uint64(0)
		for y := zoneOf(near.Min.Y, w.shift.Y); y <= zoneOf(near.Max.Y-1, w.shift.Y); y++ {
			for x := zoneOf(near.Min.X, w.shift.X); x <= zoneOf(near.Max.X-1, w.shift.X); x++ {
				agents |= w.zones[group][y*zoneSide+x]
			}
		}
		for ; agents != 0; agents &= agents - 1 {
			id := uint32(64*group + bits.TrailingZeros64(agents))
			if a := &n.agents[id]; (change.Dearer || a.escaping()) && a.body.layer.narrow == l.layer {
				n.inspect(id, low, high)
				w.work += 1 + (a.last-a.next)/16
			}
		}
	}
}

// escaping reports whether an agent is on a leg that leads out of a wall.
func (a *agent) escaping() bool { return a.leadsOut && a.state == Moving && a.next == 1 }

// inspect checks the part of an agent's way that is inside a box in the world.
func (n *Navigator) inspect(id uint32, low, high Vec) {
	a, p := &n.agents[id], n.walkers[id].at
	excused := a.escaping() && a.opt.AllowBlockedStart
	if _, _, here := clip(p, p, low, high); here && !excused && a.body.buried(n.grid.toCells(p)) {
		n.bury(id)
		return
	}
	leg, stop, blocked := n.obstruction(id, a.last, low, high)
	if !blocked {
		return
	}
	a.last, a.stop, a.whole, n.walkers[id].left = leg, stop, false, 0
	if leg == a.next && stop == p {
		n.halt(id, Planning)
	}
	if a.news == 0 {
		a.news = EventRerouted
	}
	n.plan.request(id)
}

// obstruction looks for a wall on the part of an agent's way that is inside a box,
// up to some leg. It returns the leg, and a point on it a little before the wall.
func (n *Navigator) obstruction(id uint32, upTo int, low, high Vec) (leg int, stop Vec, blocked bool) {
	const shy = 1.0 / 16 // of a cell
	g, a, p := n.grid, &n.agents[id], n.walkers[id].at
	for i := a.next; a.state == Moving && i <= upTo; i++ {
		q := a.point(i)
		if enter, leave, ok := clip(p, q, low, high); ok {
			from, to := p.toward(q, enter), p.toward(q, leave)
			if part := a.clearPart(i, g.toCells(from), g.toCells(to), g); part < 1 {
				wall := from.toward(to, part)
				return i, p.toward(wall, 1-shy/max(g.cellsBetween(p, wall), shy)), true
			}
		}
		p = q
	}
	return 0, Vec{}, false
}

// clip returns the part of the way from p to q that is in a box.
func clip(p, q, low, high Vec) (enter, leave float64, ok bool) {
	if p.X < low.X && q.X < low.X || p.X > high.X && q.X > high.X || p.Y < low.Y && q.Y < low.Y || p.Y > high.Y && q.Y > high.Y {
		return 0, 0, false
	}
	enter, leave = 0, 1
	for _, axis := range [2][4]float64{{p.X, q.X, low.X, high.X}, {p.Y, q.Y, low.Y, high.Y}} {
		start, end, lo, hi := axis[0], axis[1], axis[2], axis[3]
		if start > end {
			start, end, lo, hi = -start, -end, -hi, -lo
		}
		if start < lo {
			enter = max(enter, (lo-start)/(end-start))
		}
		if end > hi {
			leave = min(leave, (hi-start)/(end-start))
		}
	}
	return enter, leave, enter <= leave
}

// clearPart returns how much of a stretch of leg i, in cells, can still be walked.
func (a *agent) clearPart(i int, p, q Vec, g *Grid) float64 {
	b := &a.body
	terrain, radius := b.layer.narrow.Terrain(), b.radius
	switch {
	case a.leadsOut && i == 1 && !b.fits(p):
		end := g.toCells(a.path[1])
		if b.fits(end) && g.isExit(b, p, end, a.opt.AllowBlockedStart) {
			return 1
		}
		return 0
	case a.body.aligned && i > 1:
		// A diagonal needs the whole of both side blocks.
		terrain, radius, p, q = b.layer.Terrain(), b.inner, p.Sub(b.offset), q.Sub(b.offset)
	}
	if radius.X == 0 {
		// Leave rounding no say in whether a point touches a corner.
		const slight = 1e-5
		if hit := smoothing.Raycast(terrain, smoothing.Vec(p), smoothing.Vec(q), smoothing.Vec{X: slight, Y: slight}); hit.Fraction > 0 {
			return hit.Fraction
		}
	}
	return smoothing.Raycast(terrain, smoothing.Vec(p), smoothing.Vec(q), radius).Fraction
}
