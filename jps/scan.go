package jps

// Jump Point Search: Harabor and Grastien, "Online Graph Pruning for
// Pathfinding on Grid Maps", 2011, and "Improving Jump Point Search", 2014.

import (
	"math/bits"

	"github.com/gridnav/gridnav/internal/board"
)

// A scan looks from a cell on even ground for the jump points that follow it.
// A straight ray is a look-up in the jump table. A sweep walks a diagonal, or
// with four moves a row, and casts a ray to each side at every step.
type scan struct {
	board *board.Board
	jumps jumpTable
	links []link

	from  board.Cell
	cost  int64 // of from
	price uint8 // the cost of the ground
	reach int   // steps after which the scan may stop early
	cut   bool  // whether it did
}

// sweeps reports whether a move in direction d starts a sweep, and if so which
// rays it casts.
func sweeps(b *board.Board, d board.Dir) (left, right board.Dir, ok bool) {
	if b.FourWay {
		return board.North, board.South, d&1 == 0
	}
	left, right = d.Sides()
	return left, right, d.Diagonal()
}

// follow carries on a ray whose jump j from c is capped. It returns the ray's
// steps, and 1 if it ends on a jump point.
func (s *scan) follow(c board.Cell, d board.Dir) (steps, found int) {
	for stride := maxSteps * s.board.Step[d&7]; ; c += stride {
		j := s.jumps[c][d&3]
		steps += j.steps()
		if j != capped {
			return steps, int(j & 1)
		}
		if steps >= s.reach {
			s.cut = true
			return steps, 0
		}
	}
}

// ray casts one ray from the scan's own cell. It returns the link to where that
// ends, and 1 if that is a jump point.
func (s *scan) ray(d board.Dir) (l link, found int) {
	j := s.jumps[s.from][d&3]
	steps, found := j.steps(), int(j&1)
	if j == capped {
		steps, found = s.follow(s.from, d)
	}
	straight := board.StepCost(board.East, s.price, s.price)
	return link{s.cost + int64(steps)*straight, s.from + board.Cell(steps)*s.board.Step[d&7], d}, found
}

// sweep writes the jump points that it finds to s.links, from index n. It
// returns the new number of links and the steps that it walked.
//
// Whether a ray finds anything is unpredictable, so each one writes a link, and
// only n says whether to keep it.
func (s *scan) sweep(d, left, right board.Dir, n int) (count, walked int) {
	b, jumps, links := s.board, s.jumps, s.links
	left, right = left&3, right&3
	step, leftStep, rightStep := b.Step[d&7], b.Step[left], b.Step[right]
	stepCost, straight := board.StepCost(d, s.price, s.price), board.StepCost(board.East, s.price, s.price)
	c, cost, bit := s.from, s.cost, uint8(1)<<(d&7)
	for {
		c += step
		cost += stepCost
		walked++
		j := &jumps[c]
		if j[left] == rough {
			links[n] = link{cost, c, d}
			return n + 1, walked
		}

		steps, found := j[left].steps(), int(j[left]&1)
		if j[left] == capped {
			steps, found = s.follow(c, left)
		}
		links[n] = link{cost + int64(steps)*straight, c + board.Cell(steps)*leftStep, left}
		n += found

		steps, found = j[right].steps(), int(j[right]&1)
		if j[right] == capped {
			steps, found = s.follow(c, right)
		}
		links[n] = link{cost + int64(steps)*straight, c + board.Cell(steps)*rightStep, right}
		n += found

		if b.Moves[c]&bit == 0 {
			return n, walked
		}
		if walked >= s.reach {
			s.cut = true
			return n, walked
		}
	}
}

// jump expands a node on even ground into the jump points that follow it.
//
// Far from the target a scan runs to its end. Near it, a scan looks only a few
// times as far as the target can be, so that a short trip costs no more on a
// huge open map than on a small one. The node then goes back on the open list,
// to look further if the search lasts that long.
func (f *frontier) jump(id uint32) {
	b, n := f.m.board, &f.nodes[id]
	s := scan{
		board: b, jumps: f.m.jumps, links: f.links,
		from: n.cell, cost: n.cost, price: b.Cost[n.cell],
		reach: int((n.key-n.cost)>>((f.shift+3)&63)) + 4,
	}
	to := f.target.Sub(b.Point(n.cell))
	first, bend, second, rest := legs(b, to)

	for dirs := b.Pruning[n.dir&15][b.Moves[n.cell]]; dirs != 0; dirs &= dirs - 1 {
		d := board.Dir(bits.TrailingZeros8(dirs))
		count, walked := 0, 0
		if left, right, ok := sweeps(b, d); ok {
			count, walked = s.sweep(d, left, right, 0)
		} else {
			s.links[0], count = s.ray(d)
		}
		if d == first && bend <= walked {
			c := s.from + board.Cell(bend)*b.Step[d]
			if steps, _ := s.follow(c, second); steps >= rest {
				cost := int64(bend)*board.StepCost(d, s.price, s.price) + int64(rest)*board.StepCost(second, s.price, s.price)
				s.links[count] = link{s.cost + cost, f.end, d}
				count++
			}
		}
		f.relax(id, s.links[:count])
	}

	if s.cut {
		n = &f.nodes[id]
		n.key = n.cost + int64(s.reach)*board.StepCost(board.East, b.Cheapest, b.Cheapest)
		f.open.Push(n.key, id)
	}
}
