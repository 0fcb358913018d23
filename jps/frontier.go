package jps

import (
	"image"
	"math"
	"math/bits"

	"github.com/gridnav/gridnav/internal/board"
	"github.com/gridnav/gridnav/internal/landmarks"
	"github.com/gridnav/gridnav/internal/queue"
)

// A node is one way found to a cell. A cheaper way is a new node, so a chain of
// parents never changes once it is made.
type node struct {
	cost   int64 // from the source
	key    int64 // cost plus estimate
	cell   board.Cell
	parent uint32 // a source is its own parent
	way    way
	closed bool
}

// A link leads from the node being expanded to a successor.
type link struct {
	cost int64 // from the source
	cell board.Cell
	way  way
}

// A way is a direction of arrival in the low four bits, and above them the number
// of its stop in the graph, if that is known.
type way uint32

func (w way) dir() board.Dir { return board.Dir(w & 15) }
func (w way) stop() uint32   { return uint32(w >> 4) }

// A frontier is a best-first search from some sources to one target. This is
// the one loop behind every algorithm.
//
// The open list is sorted only to within a bucket. Answers are exact all the
// same: a cell reached more cheaply is opened again, and the search ends only
// when no key left is below the cost of the best path.
type frontier struct {
	priority
	m       *Map
	jumping bool
	target  image.Point
	end     board.Cell // the target's cell

	// What Optimize made, if the search uses it.
	landmarks *landmarks.Set
	guide     landmarks.Target
	graph     *graph

	nodes  []node
	glides int // in a row; if any, the newest node is next
	open   queue.Queue
	*scratch
	needs uint64 // the widest Span that the board has had during the search

	opposite *frontier // the search from the other end, if there is one
	turnEnds int64     // the key at which that takes over, or 0 if it has

	best     int64  // the cost of the best path so far
	bound    int64  // the search is over when the open list has risen to this
	last     uint32 // the node where that path leaves this frontier
	expanded int
	peak     int
}

const never = math.MaxInt64

func (f *frontier) begin(m *Map, target image.Point, opt Options) {
	f.priority = newPriority(m.board, opt)
	f.m, f.jumping, f.opposite, f.turnEnds = m, opt.Algorithm == JPS, nil, 0
	f.target, f.end = target, m.board.Cell(target.X, target.Y)
	f.best, f.bound, f.needs = never, never, m.board.Span()
	f.landmarks, f.graph, f.glides = nil, nil, 0
	if guided(m, opt) {
		f.landmarks, f.graph = &m.index.landmarks, &m.index.graph
		f.guide.Aim(f.landmarks, f.end)
	}
	f.claim()
}

// guided reports whether a search uses what Optimize made.
func guided(m *Map, opt Options) bool { return m.index != nil && opt.Algorithm == JPS }

// remaining estimates the cost from a cell to the target.
func (f *frontier) remaining(c board.Cell) int64 {
	estimate := f.estimate(f.m.board.Point(c), f.target)
	if f.landmarks != nil {
		return max(estimate, f.guide.Estimate(f.landmarks.At(c)))
	}
	return estimate
}

// seed opens the sources.
func (f *frontier) seed(sources []image.Point) {
	lowest := int64(never)
	for _, p := range sources {
		lowest = min(lowest, f.remaining(f.m.board.Cell(p.X, p.Y)))
	}
	f.open.Reset(lowest, f.shift)
	for _, p := range sources {
		f.links[0] = link{cell: f.m.board.Cell(p.X, p.Y), way: way(board.Nowhere)}
		f.relax(uint32(len(f.nodes)), f.links[:1])
	}
}

// run expands at most budget nodes and reports whether the search is over.
func (f *frontier) run(budget int) (done bool) {
	for f.glides > 0 || f.open.Len() > 0 {
		if budget <= 0 {
			return f.glides == 0 && f.open.Floor() >= f.bound
		}
		id, floor := uint32(len(f.nodes)-1), int64(0)
		if f.glides == 0 {
			if id, floor = f.open.Pop(); floor >= f.bound {
				break
			}
			if n := &f.nodes[id]; n.key >= f.best || f.marks[n.cell] > f.mark(n.cost) {
				continue
			}
		}
		f.nodes[id].closed = true
		budget--
		f.expanded++
		if f.jumping {
			f.leap(id)
		} else {
			f.walk(id)
		}
		f.peak = max(f.peak, f.open.Len())
		if f.opposite != nil && f.yields(floor) {
			budget = 0
		}
	}
	return true
}

// longestGlide bounds how far a search goes out of order.
const longestGlide = 16

// leap expands a node into jump points: from the graph if it can, else by a scan.
//
// Where there is only one, there is nothing to choose. The search glides on to that
// node, with no estimate and no open list.
func (f *frontier) leap(id uint32) {
	var links []link
	var lone bool
	glides := f.glides
	f.glides = 0
	if s := f.stopOf(id); s != nil {
		links, lone = f.recall(id, s)
	} else if f.jumps.short[f.nodes[id].cell][0] != rough {
		links, lone = f.jump(id)
	} else {
		f.walk(id)
		return
	}
	if l := &f.links[0]; lone && len(links) == 1 && glides < longestGlide && l.cell != f.end {
		f.marks[l.cell], f.glides = f.mark(l.cost), glides+1
		f.add(id, l, max(f.nodes[id].key, l.cost))
	} else {
		f.relax(id, links)
	}
}

// walk expands a node into its neighbours.
func (f *frontier) walk(id uint32) {
	b, n := f.m.board, &f.nodes[id]
	if f.weight != 0 {
		f.marks[n.cell] = f.mark(0) // for good: opening it again would undo the point of the weight
	}
	here, marks, links, count := b.CostOfOpen(n.cell), f.marks, (*[8]link)(f.links), 0
	moves := b.Onward(f.pruning, n.cell, n.way.dir())
	// Of equal keys the last is expanded first. That should be the move that the
	// pruning prefers: a diagonal, or else a horizontal one.
	const vertical = 1<<board.North | 1<<board.South
	for order := uint(moves&vertical) | uint(moves&^vertical)<<8; order != 0; order &= order - 1 {
		d := board.Dir(bits.TrailingZeros(order) & 7)
		c := n.cell + b.Step[d]
		cost := n.cost + f.step(d, here, b.CostOfOpen(c))
		links[count&7] = link{cost: cost, cell: c, way: way(d)}
		count += int((marks[c] - f.mark(cost)) >> 63) // keep the link if it improves
	}
	f.relax(id, links[:count])
}

// relax opens the links that are the best way yet to their cells.
func (f *frontier) relax(parent uint32, links []link) {
	for i := range links {
		l := &links[i]
		if f.marks[l.cell] >= f.mark(l.cost) {
			continue
		}
		f.marks[l.cell] = f.mark(l.cost)
		key := l.cost + f.estimate(f.m.board.Point(l.cell), f.target)
		if f.landmarks != nil {
			heights := f.landmarks.At(l.cell)
			if stop := l.way.stop(); stop != 0 {
				heights = &f.graph.stops[stop].heights // the same, and in cache
			}
			key = max(key, l.cost+f.guide.Estimate(heights))
			if f.m.board.FourWay {
				// Costs are whole half steps, so the landmarks' rounding can
				// be undone, and the many ties stay ties.
				key = (key + board.Straight - 1) / board.Straight * board.Straight
			}
		}
		rank := key
		if f.opposite != nil {
			rank += f.meet(l)
		}
		if id := f.add(parent, l, key); l.cell == f.end {
			f.arrive(id, l.cost)
		} else if key < f.best {
			f.open.Push(rank, id)
		}
	}
}

func (f *frontier) add(parent uint32, l *link, key int64) (id uint32) {
	id = uint32(len(f.nodes))
	if len(f.nodes) == cap(f.nodes) {
		f.nodes = append(make([]node, 0, 2*id+16), f.nodes...) // append would copy a long list five times over
	}
	f.nodes = f.nodes[:id+1]
	n := &f.nodes[id]
	n.cost, n.key, n.cell, n.parent, n.way, n.closed = l.cost, key, l.cell, parent, l.way, false
	return id
}

// arrive notes a whole path that leaves this frontier at a node.
func (f *frontier) arrive(id uint32, cost int64) {
	if cost < f.best {
		f.best, f.bound, f.last = cost, cost, id
		if f.opposite != nil {
			f.opposite.best, f.opposite.last = cost, elsewhere
			f.tighten()
		}
	}
}
