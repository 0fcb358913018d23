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

// trusts reports whether a stop's edges are what a scan would find now.
func (g *graph) trusts(s *stop) bool {
	if s.kind == unstored {
		return false
	}
	if !g.spoiled {
		return true
	}
	first, last, columns := g.zones(s.box)
	edited := uint64(0)
	for _, row := range g.edited[first : last+1] {
		edited |= row
	}
	return edited&columns == 0
}

// longestGlide bounds the work of one expansion.
const longestGlide = 32

// recall expands a node from the graph, and reports whether it could.
//
// Where only one edge is worth taking there is nothing to choose, so it glides on
// to that stop and expands it too, with no estimate and no open list.
func (f *frontier) recall(id uint32) bool {
	g, b, n := f.graph, f.m.board, &f.nodes[id]
	stop := n.way.stop()
	if stop == 0 {
		stop = g.find(b, n.cell, n.way.dir())
	}
	s, cost, price := &g.stops[stop], n.cost, int64(b.CostOfOpen(n.cell))
	if !g.trusts(s) {
		return false
	}
	for glides := 0; ; glides++ {
		edges := g.edgesOf(s)[:s.onward]
		if s.box.inside(f.target) >= 0 {
			edges = f.edgesToTarget(id, s, price)
		}
		links := f.linksOf(edges, s.point(), cost, price)
		if len(edges) != 1 || len(links) != 1 || glides == longestGlide || !g.trusts(&g.stops[edges[0]]) {
			for i := range links {
				l := &links[i]
				next := &g.stops[l.way.stop()]
				f.marks[l.cell] = max(f.marks[l.cell], f.mark(l.cost))
				f.add(id, l, max(l.cost+max(f.estimate(next.point(), f.target), f.guide.Estimate(&next.heights)), f.floor))
			}
			return true
		}
		l := &links[0]
		f.marks[l.cell] = f.mark(l.cost)
		id, s, cost = f.add(id, l, never), &g.stops[l.way.stop()], l.cost
		f.nodes[id].closed = true
	}
}

// linksOf returns links for those edges that are the best way yet to their cells.
// It does not branch on that, so its cache misses overlap.
func (f *frontier) linksOf(edges []uint32, from image.Point, cost, price int64) []link {
	stops, marks, b, n := f.graph.stops, f.marks, f.m.board, 0
	links := (*[mostStoredEdges]link)(f.links)
	for _, edge := range edges {
		s, l := &stops[edge], &links[n&(mostStoredEdges-1)]
		l.cost, l.cell, l.way = cost+price*b.Distance(from, s.point()), b.Cell(int(s.x), int(s.y)), way(edge<<4)|way(s.dir)
		n += int((marks[l.cell] - f.mark(l.cost)) >> 63)
	}
	return links[:n]
}

// edgesToTarget is for a stop whose box holds the target. It opens the target if
// the stop's scan passes over it, and returns the edges that may lead there.
func (f *frontier) edgesToTarget(id uint32, s *stop, price int64) []uint32 {
	g, n, to := f.graph, &f.nodes[id], f.target.Sub(s.point())
	if mayPass(to, &s.walked) && f.passesOver(n, to, &s.walked) {
		f.links[0] = link{cost: n.cost + price*f.m.board.Distance(s.point(), f.target), cell: f.end}
		f.relax(id, f.links[:1])
	}
	count := 0
	for i, edge := range g.edgesOf(s) {
		f.chosen[count] = edge
		count += int(uint64(i-int(s.onward))>>63 | ^uint64(g.stops[edge].box.inside(f.target))>>63)
	}
	return f.chosen[:count]
}

// trim gives back the room that the graph's slices grew by.
func (g *graph) trim() {
	g.stops, g.edges, g.index = slices.Clone(g.stops), slices.Clone(g.edges), slices.Clone(g.index)
}
