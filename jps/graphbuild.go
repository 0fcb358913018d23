package jps

import (
	"image"
	"math/bits"
	"slices"

	"github.com/gridnav/gridnav/internal/board"
	"github.com/gridnav/gridnav/internal/landmarks"
)

// Limits on a stored scan, which keep the graph linear in the map.
const (
	longestStoredSweep = 1024
	mostStoredEdges    = 128
)

// A graphBuilder fills a graph, a bounded amount at a time. It reads the live map:
// whatever an edit makes wrong in the meantime is spoiled like anything else.
type graphBuilder struct {
	graph    *graph
	m        *Map
	heights  *landmarks.Set
	scan     scan
	step     func(*graphBuilder) (spent int) // nil when done
	next     int
	stops    int
	deadEnds int
	stack    []uint32
}

func (w *graphBuilder) begin(g *graph, m *Map, heights *landmarks.Set) {
	*g = graph{
		stops: append(g.stops[:0], stop{kind: unstored}), edges: g.edges[:0], index: g.index[:0],
		zoneShift: image.Pt(bits.Len(uint(m.board.Cols-1)/64), bits.Len(uint(m.board.Rows-1)/64)),
	}
	w.graph, w.m, w.heights, w.step, w.next = g, m, heights, (*graphBuilder).count, 0
	w.stops, w.deadEnds = 0, 0
	w.scan.attach(m, true)
}

// count finds how much room the stops need, since growing into it would take several
// times as much.
func (w *graphBuilder) count() (spent int) {
	b := w.m.board
	for end := min(w.next+64, len(b.Moves)); w.next < end; w.next++ {
		w.stops += bits.OnesCount8(w.arrivals(board.Cell(w.next)))
	}
	if g := w.graph; w.next == len(b.Moves) {
		g.stops, g.index = slices.Grow(g.stops, w.stops), slices.Grow(g.index, len(b.Moves)/16+2)
		w.step, w.next = (*graphBuilder).list, 0
	}
	return 1
}

// list adds the stops of the next few cells.
func (w *graphBuilder) list() (spent int) {
	g, b := w.graph, w.m.board
	for end := min(w.next+64, len(b.Moves)); w.next < end; w.next++ {
		c := board.Cell(w.next)
		if c%16 == 0 {
			g.index = append(g.index, uint32(len(g.stops)))
		}
		for dirs := w.arrivals(c); dirs != 0; dirs &= dirs - 1 {
			p := b.Point(c)
			g.stops = append(g.stops, stop{heights: *w.heights.At(c), x: uint16(p.X), y: uint16(p.Y), dir: board.Dir(bits.TrailingZeros8(dirs))})
		}
	}
	if w.next == len(b.Moves) {
		g.index = append(g.index, uint32(len(g.stops)))
		w.step, w.next = (*graphBuilder).link, 1
	}
	return 2
}

// arrivals returns the directions in which a cell is a stop.
func (w *graphBuilder) arrivals(c board.Cell) (dirs uint8) {
	b := w.m.board
	moves := b.Moves[c]

	// A ray comes from a cell that the jump point could move back to. A stop
	// copies its heights, so they must be final.
	dirs = board.Turns[moves] & (moves<<2&12 | moves>>2&3) &^ w.scan.swept
	if dirs != 0 && (b.Rough(c) || !w.heights.Has(c)) {
		return 0
	}
	return dirs
}

// link stores the scan of the next stop.
func (w *graphBuilder) link() (spent int) {
	g, b, scan := w.graph, w.m.board, &w.scan
	if w.next == len(g.stops) {
		w.step, w.next = (*graphBuilder).sort, 1
		return 1
	}
	s := &g.stops[w.next]
	w.next++
	s.kind, s.box = unstored, boxOf(s.point())
	c := b.Cell(int(s.x), int(s.y))
	if b.Rough(c) {
		return 1
	}
	scan.start(c, 0, 1, longestStoredSweep)
	dirs := b.Pruning[s.dir][b.Moves[c]]
	links := scan.all(dirs)
	if scan.cut || len(links) > mostStoredEdges {
		return longestStoredSweep / 16
	}
	first := len(g.edges)
	for _, l := range links {
		next := g.find(b, l.cell, l.way.dir())
		if next == 0 {
			g.edges = g.edges[:first]
			return 1 + len(links)/2
		}
		g.edges = append(g.edges, next)
	}
	s.kind, s.onward, s.walked = unsorted, uint8(len(links)), scan.walked
	if s.edges[0] = uint32(first); len(links) <= len(s.edges) {
		copy(s.edges[:], g.edges[first:])
		g.edges = g.edges[:first]
	}

	return w.frame(s, c, dirs) + 1 + len(links)/2
}

// frame grows a stop's box round all that its scan in some directions has read.
func (w *graphBuilder) frame(s *stop, c board.Cell, dirs uint8) (spent int) {
	scan := &w.scan
	cover := func(d board.Dir, steps int) { s.box = s.box.join(boxOf(s.point().Add(board.Delta[d].Mul(steps)))) }
	for ; dirs != 0; dirs &= dirs - 1 {
		d := board.Dir(bits.TrailingZeros8(dirs))
		if scan.swept>>d&1 == 0 {
			cover(d, scan.jumps.at(c, d)>>1)
			continue
		}
		// A diagonal goes a step along each of its rays with every step of its own.
		kind, walked, drift := &scan.kinds[d], int(scan.walked[d&3]), int(d>>2)
		left, right := 0, 0
		for i, at := 1, c+scan.step[d]; i <= walked; i, at = i+1, at+scan.step[d] {
			left, right = max(left, i*drift+scan.jumps.at(at, kind.left)>>1), max(right, i*drift+scan.jumps.at(at, kind.right)>>1)
		}
		cover(d, walked)
		cover(kind.left, left)
		cover(kind.right, right)
		spent += walked / 8
	}
	return spent
}

// sort takes one step of a depth-first search that finds the dead ends: the stops
// from which no loop can be reached.
func (w *graphBuilder) sort() (spent int) {
	g := w.graph
	if len(w.stack) == 0 {
		if w.next == len(g.stops) {
			w.finish()
			return 1
		}
		w.stack = append(w.stack, uint32(w.next))
		w.next++
	}
	s := &g.stops[w.stack[len(w.stack)-1]]
	edges := g.edgesOf(s)
	if s.kind == unsorted || s.kind == sorting {
		s.kind = sorting
		for _, edge := range edges {
			if g.stops[edge].kind == unsorted {
				w.stack = append(w.stack, edge)
				return 1
			}
		}
		s.onward = 0
		for i, edge := range edges {
			if next := &g.stops[edge]; next.kind == deadEnd {
				s.box = s.box.join(next.box)
			} else {
				edges[i], edges[s.onward] = edges[s.onward], edge
				s.onward++
			}
		}
		if s.kind, s.dead = through, uint8(len(edges))-s.onward; s.onward == 0 {
			s.kind = deadEnd
			w.deadEnds++
		}
	}
	w.stack = w.stack[:len(w.stack)-1]
	return 1
}

// finish empties a graph that would not pay. Where stops are everywhere and few are
// dead ends, a scan is quicker than the cache misses that looking one up takes.
func (w *graphBuilder) finish() {
	if g := w.graph; len(g.stops) > len(w.m.board.Cost)/4 && w.deadEnds < len(g.stops)/16 {
		g.stops, g.edges, g.index = g.stops[:1], g.edges[:0], g.index[:0]
	}
	w.step = nil
}
