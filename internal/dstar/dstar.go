// Package dstar is D* Lite (Koenig and Likhachev, 2002): a search from the goal
// that is repaired, not repeated, when the board changes or the start moves.
package dstar

import (
	"image"
	"math"
	"math/bits"

	"github.com/gridnav/gridnav/internal/board"
	"github.com/gridnav/gridnav/internal/queue"
)

const infinite = math.MaxInt64 / 4

// A node is settled when its cost is what its neighbours offer. The others are open.
type node struct {
	cost  int64 // to the goal
	offer int64 // the best step plus the cost beyond it
	rank  int64 // of its live entry on the open list, or -1
	cell  board.Cell
}

// Planner holds one search. Its zero value is ready to use.
type Planner struct {
	board    *board.Board
	version  uint64
	cheapest int64
	start    image.Point
	goal     board.Cell
	drift    int64 // how far the start has moved, which old keys fall short by

	slots  []uint32 // by cell: its node, if that agrees
	nodes  []node
	open   queue.Queue
	pushed int
	aside  []uint32

	// The work of the last call.
	Expanded, Generated, PeakOpen int
}

// AppendPath appends every cell of a cheapest path between two cells of one region.
func (p *Planner) AppendPath(dst []image.Point, b *board.Board, from, to image.Point) []image.Point {
	p.Expanded, p.Generated, p.PeakOpen = 0, 0, 0
	if !p.catchUp(b, from, to) {
		p.restart(b, from, to)
	}
	p.settle()
	for c := b.Cell(from.X, from.Y); ; {
		if dst = append(dst, b.Point(c)); c == p.goal {
			return dst
		}
		_, c = p.best(c)
	}
}

func (p *Planner) restart(b *board.Board, from, to image.Point) {
	if len(p.slots) < len(b.Cost) {
		p.slots = make([]uint32, len(b.Cost))
	}
	p.board, p.version, p.cheapest = b, b.Version, int64(b.Cheapest)
	p.start, p.goal, p.drift, p.nodes = from, b.Cell(to.X, to.Y), 0, p.nodes[:0]
	p.requeue()
	p.offer(p.goal, 0)
}

// catchUp takes in the moves and edits since the last call. It reports false if
// starting again is needed, or cheaper.
func (p *Planner) catchUp(b *board.Board, from, to image.Point) bool {
	if b != p.board || b.Cell(to.X, to.Y) != p.goal || int64(b.Cheapest) < p.cheapest {
		return false
	}
	p.drift += p.estimate(from)
	p.start = from
	if p.pushed > 4*len(p.nodes)+1024 {
		p.requeue()
	}
	for change := range b.Since(p.version) {
		r := b.Around(change.Rect(), 1)
		if r.Dx()*r.Dy() > 16*len(p.nodes) {
			return false
		}
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				p.reconsider(b.Cell(x, y))
			}
		}
	}
	p.version = b.Version
	return true
}

// requeue makes the open list anew, without its stale entries.
func (p *Planner) requeue() {
	p.drift, p.pushed = 0, 0
	p.open.Reset(p.rank(p.estimate(p.board.Point(p.goal))), 0)
	for id := range p.nodes {
		p.nodes[id].rank = -1
		p.push(uint32(id))
	}
}

func (p *Planner) estimate(to image.Point) int64 {
	return p.cheapest * p.board.Distance(p.start, to)
}

func (p *Planner) key(n *node) int64 {
	return min(n.cost, n.offer) + p.estimate(p.board.Point(n.cell)) + p.drift
}

// rank gives a key its place on the open list, which is even. A node whose cost
// must fall comes one place later, so that it does not build on costs that are
// about to rise.
func (p *Planner) rank(key int64) int64 { return key >> (8 + bits.Len(uint(p.cheapest))) << 1 }

func (p *Planner) push(id uint32) {
	n := &p.nodes[id]
	if n.cost == n.offer {
		n.rank = -1
		return
	}
	rank := p.rank(p.key(n))
	if n.offer < n.cost {
		rank++
	}
	if rank != n.rank {
		n.rank = rank
		p.open.Push(rank, id)
		p.pushed++
		p.Generated++
	}
}

// unseen stands for every cell without a node.
var unseen = node{cost: infinite, offer: infinite}

func (p *Planner) at(c board.Cell) *node {
	if id := p.slots[c]; int(id) < len(p.nodes) && p.nodes[id].cell == c {
		return &p.nodes[id]
	}
	return &unseen
}

func (p *Planner) offer(c board.Cell, offer int64) {
	if n := p.at(c); n.offer == offer {
		return
	} else if n == &unseen {
		p.slots[c], p.nodes = uint32(len(p.nodes)), append(p.nodes, node{cost: infinite, rank: -1, cell: c})
	}
	p.nodes[p.slots[c]].offer = offer
	p.push(p.slots[c])
}

// best returns a cell's best offer, and the neighbour that makes it.
func (p *Planner) best(c board.Cell) (offer int64, from board.Cell) {
	offer = infinite
	for next, step := range p.board.Neighbours(c) {
		if total := step + p.at(next).cost; total < offer {
			offer, from = total, next
		}
	}
	return offer, from
}

func (p *Planner) reconsider(c board.Cell) {
	if c != p.goal {
		offer, _ := p.best(c)
		p.offer(c, offer)
	}
}

// settle expands nodes until none that is open can change the start's cost.
func (p *Planner) settle() {
	start := p.board.Cell(p.start.X, p.start.Y)
	for p.open.Len() > 0 {
		bound := p.at(start).offer + p.drift
		if p.open.Floor() > p.rank(bound)+1 {
			break
		}
		p.PeakOpen = max(p.PeakOpen, p.open.Len())
		id, rank := p.open.Pop()
		n := &p.nodes[id]
		if n.rank != rank {
			continue
		}
		n.rank = -1
		switch key := p.key(n); {
		case p.rank(key) > rank:
			p.push(id) // the start has moved since
		case n.offer < n.cost && key >= bound:
			p.aside = append(p.aside, id) // at best it ties
		default:
			p.expand(id)
			if p.at(start).offer+p.drift > bound {
				p.bringBack()
			}
		}
	}
	p.bringBack()
}

func (p *Planner) bringBack() {
	for _, id := range p.aside {
		p.push(id)
	}
	p.aside = p.aside[:0]
}

func (p *Planner) expand(id uint32) {
	p.Expanded++
	n := p.nodes[id]
	if n.offer < n.cost {
		p.nodes[id].cost = n.offer
		for next, step := range p.board.Neighbours(n.cell) {
			if n.offer+step < p.at(next).offer {
				p.offer(next, n.offer+step)
			}
		}
		return
	}
	p.nodes[id].cost = infinite
	p.push(id)
	for next, step := range p.board.Neighbours(n.cell) {
		if p.at(next).offer == n.cost+step {
			p.reconsider(next)
		}
	}
}
