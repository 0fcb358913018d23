package jps

import (
	"image"
	"math"
	"math/bits"

	"github.com/gridnav/gridnav/internal/board"
)

// priority is all that tells the best-first algorithms apart: what a step adds
// to a node's cost, and what is estimated to remain.
type priority struct {
	terrain int64 // all ones if a step costs what the board says, else 0
	flat    int64 // what a step costs besides

	// The estimate is long*max(dx, dy) + short*min(dx, dy), or with
	// euclidean set, long times the straight line.
	long, short int64
	euclidean   bool

	pruning *board.Pruning

	// weight is what the estimate is inflated by, or 0 if it is not. If it is, no cell
	// is expanded twice.
	weight float64

	// shift makes the open list's buckets narrower than nearly every
	// difference between two costs, so that few nodes are expanded twice.
	shift uint8
}

// maxWeight keeps keys in range. A search keeps the bound of any weight above.
const maxWeight = 1024

func newPriority(b *board.Board, opt Options) priority {
	p := priority{terrain: -1, long: board.Unit}
	heuristic := opt.Heuristic
	if heuristic == DefaultHeuristic {
		heuristic = Octile
		if b.FourWay {
			heuristic = Manhattan
		}
	}
	switch heuristic {
	case Octile:
		p.short = 2 * (board.Diagonal - board.Straight)
	case Manhattan:
		p.short = p.long
	case Euclidean:
		p.euclidean = true
	}

	scale := float64(b.Cheapest)
	p.shift = uint8(9 + bits.Len8(b.Cheapest))
	switch opt.Algorithm {
	case WeightedAStar:
		p.weigh(opt.Weight, board.Unit*scale)
		scale *= max(p.weight, 1)
	case Greedy, BidirectionalGreedy:
		p.terrain = 0
	case Bidirectional:
		p.shift++ // its keys count each cost twice
	case Dijkstra:
		p.long, p.short = 0, 0
	case BFS:
		p.terrain, p.flat, p.long, p.short = 0, board.Unit, 0, 0
	}
	// Only a search with true costs, which opens a cell again when its cost improves,
	// can count on the one way there that the stronger pruning keeps.
	if p.pruning = b.Pruning; p.terrain == 0 || p.weight != 0 {
		p.pruning = b.Unseen
	}
	p.long, p.short = int64(float64(p.long)*scale), int64(float64(p.short)*scale)
	return p
}

// weigh sets the weight, given the cost of the cheapest move. Weighted A* keeps its
// bound without reopening cells only if it takes them in exact order. So the buckets
// are made narrow, and the weight gives up as much for each move as one is wide.
func (p *priority) weigh(weight, cheapest float64) {
	if weight == 0 {
		weight = DefaultWeight
	}
	weight = min(weight, maxWeight)
	if width := uint64((weight - 1) * cheapest / 8); width > 1 {
		p.shift = uint8(bits.Len64(width) - 1)
		p.weight = weight - float64(int64(1)<<p.shift+2)/cheapest
	}
}

func (p *priority) step(d board.Dir, a, b uint8) int64 {
	return board.StepCost(d, a, b)&p.terrain + p.flat
}

func (p *priority) estimate(a, b image.Point) int64 {
	dx, dy := int64(max(a.X-b.X, b.X-a.X)), int64(max(a.Y-b.Y, b.Y-a.Y))
	if p.euclidean {
		return p.straightLine(dx, dy)
	}
	return p.long*max(dx, dy) + p.short*min(dx, dy)
}

func (p *priority) straightLine(dx, dy int64) int64 {
	return int64(float64(p.long) * math.Sqrt(float64(dx*dx+dy*dy)))
}
