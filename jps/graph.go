package jps

import (
	"image"
	"slices"

	"github.com/gridnav/gridnav/internal/board"
	"github.com/gridnav/gridnav/internal/landmarks"
)

// A graph remembers what a scan finds from each jump point, and which of those
// successors lead only into dead ends.
type graph struct {
	stops []stop   // in order of cell; stops[0] is no stop
	edges []uint32 // of the stops that have many
	index []uint32 // the first stop at or after each 16 cells

	// The map is cut into 64x64 zones. A stop whose box touches a zone that
	// was edited since the graph was begun is scanned afresh.
	edited    [64]uint64
	spoiled   bool
	zoneShift image.Point
}

// A stop is a jump point, and the direction of arrival.
type stop struct {
	heights landmarks.Heights
	x, y    uint16

	// box holds every cell that the scan looks at, and all that can be
	// reached through a dead end. Unless the target is in there, no dead end
	// is worth a visit.
	box box

	edges        [2]uint32 // or, if it has more, where they start in the graph's list
	onward, dead uint8     // how many there are of each kind
	dir          board.Dir
	kind         stopKind
	walked       [4]uint16 // as in its scan
}

type stopKind uint8

const (
	unsorted stopKind = iota
	sorting
	through  // it leads to a loop, and so perhaps anywhere
	deadEnd  // all that follows it lies in its box
	unstored // its scan is too big to keep, or meets other terrain
)

type box struct{ x0, y0, x1, y1 uint16 } // inclusive

// inside is negative if p is not in the box.
func (b box) inside(p image.Point) int {
	return (p.X - int(b.x0)) | (int(b.x1) - p.X) | (p.Y - int(b.y0)) | (int(b.y1) - p.Y)
}

func (b box) join(c box) box {
	return box{min(b.x0, c.x0), min(b.y0, c.y0), max(b.x1, c.x1), max(b.y1, c.y1)}
}

func boxOf(p image.Point) box { return box{uint16(p.X), uint16(p.Y), uint16(p.X), uint16(p.Y)} }

func (s *stop) point() image.Point { return image.Point{X: int(s.x), Y: int(s.y)} }

// edgesOf returns a stop's successors: those that lead on, then the dead ends.
func (g *graph) edgesOf(s *stop) []uint32 {
	if n := int(s.onward) + int(s.dead); n <= len(s.edges) {
		return s.edges[:n]
	}
	return g.edges[s.edges[0]:][:s.onward+s.dead]
}

// find returns the number of a stop, or 0.
func (g *graph) find(b *board.Board, c board.Cell, d board.Dir) uint32 {
	p := b.Point(c)
	for i := g.index[c/16]; i < g.index[c/16+1]; i++ {
		if s := &g.stops[i]; s.dir == d && s.point() == p {
			return i
		}
	}
	return 0
}

// spoil notes an edit. Two cells away, it can still make a jump point or end a ray.
func (g *graph) spoil(b *board.Board, changed image.Rectangle) {
	r := b.Around(changed, 2)
	first, last, columns := g.zones(boxOf(r.Min).join(boxOf(r.Max.Sub(image.Pt(1, 1)))))
	for row := first; row <= last; row++ {
		g.edited[row] |= columns
	}
	g.spoiled = true
}

func (g *graph) zones(b box) (firstRow, lastRow int, columns uint64) {
	sx, sy := g.zoneShift.X&15, g.zoneShift.Y&15
	return int(b.y0>>sy) & 63, int(b.y1>>sy) & 63, 2<<(b.x1>>sx&63) - 1<<(b.x0>>sx&63)
}

// untouched reports whether no edit has come near a stop's box.
func (g *graph) untouched(s *stop) bool {
	first, last, columns := g.zones(s.box)
	edited := uint64(0)
	for _, row := range g.edited[first : last+1] {
		edited |= row
	}
	return edited&columns == 0
}

// stopOf returns a node's stop, if it has one that can be trusted.
func (f *frontier) stopOf(id uint32) *stop {
	if f.graph == nil || len(f.graph.index) == 0 {
		return nil
	}
	n := &f.nodes[id]
	index := n.way.stop()
	if index == 0 {
		index = f.graph.find(f.m.board, n.cell, n.way.dir())
	}
	if s := &f.graph.stops[index]; s.kind != unstored && (!f.graph.spoiled || f.graph.untouched(s)) {
		return s
	}
	return nil
}

// recall is jump for a node that has a stop. It skips the dead ends that cannot hold
// the target, and does not branch on which links improve, so its cache misses overlap.
func (f *frontier) recall(id uint32, s *stop) (improving []link, lone bool) {
	g, b, n := f.graph, f.m.board, &f.nodes[id]
	from, price, links := s.point(), int64(b.CostOfOpen(n.cell)), (*[2 * mostStoredEdges]link)(f.links)
	edges, count := g.edgesOf(s), uint8(0)
	if s.box.inside(f.target) < 0 {
		edges = edges[:s.onward]
	} else {
		edges = f.toward(edges, int(s.onward))
		if to := f.target.Sub(from); mayPass(to, &s.walked) && f.passesOver(n, to, &s.walked) {
			links[0], count = link{cost: n.cost + price*b.Distance(from, f.target), cell: f.end}, 1
		}
	}
	for _, edge := range edges {
		next, l := &g.stops[edge], &links[count]
		l.cost, l.cell, l.way = n.cost+price*b.Distance(from, next.point()), b.Cell(int(next.x), int(next.y)), way(edge<<4)|way(next.dir)
		count += uint8((f.marks[l.cell] - f.mark(l.cost)) >> 63)
	}
	return links[:count], len(edges) == 1
}

// toward returns a stop's onward edges, and the dead ends whose boxes hold the target.
func (f *frontier) toward(edges []uint32, onward int) []uint32 {
	count := 0
	for i, edge := range edges {
		f.chosen[count] = edge
		count += int(uint64(i-onward)>>63 | ^uint64(f.graph.stops[edge].box.inside(f.target))>>63)
	}
	return f.chosen[:count]
}

// trim gives back the room that the graph does not use.
func (g *graph) trim() {
	g.stops, g.edges, g.index = trimmed(g.stops), trimmed(g.edges), trimmed(g.index)
}

func trimmed[T stop | uint32](list []T) []T {
	if cap(list) > len(list)+len(list)/8 {
		return slices.Clone(list)
	}
	return list
}
