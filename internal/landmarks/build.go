package landmarks

import (
	"math/bits"

	"github.com/gridnav/gridnav/internal/board"
	"github.com/gridnav/gridnav/internal/flood"
)

// Builder makes a Set, a bounded amount at a time, from a board that holds still.
//
// One flood of each region finds its size and its far end. Each large region then
// gets a flood for every landmark: first the far end, then always the cell with
// the greatest product of costs to the landmarks so far, which favours the rim.
type Builder struct {
	set   *Set
	board *board.Board
	flood flood.Flood
	step  func(b *Builder, budget int) (spent int) // nil when done

	next    board.Cell   // where to go on clearing, or looking for regions
	before  int          // cells reached before the region being surveyed
	far     board.Cell   // the best cell so far for the next landmark
	farness float64      // and the product of its heights
	widest  int64        // bounds the cost across half of any large region
	ends    []board.Cell // the next landmark of each large region
	lane    int          // the landmark being flooded, in the last of those regions
}

// A region is large if it has this share of the open cells.
const largeShare = 32

// Begin starts to fill a Set, whose memory is reused if it has any.
func (b *Builder) Begin(s *Set, from *board.Board) {
	if len(s.known) != len(from.Cost) {
		s.heights, s.known = make([]Heights, len(from.Cost)), make([]uint8, len(from.Cost))
	}
	s.flat, s.flattened = [Count]bands{}, false
	b.set, b.board, b.step = s, from, (*Builder).clear
	b.next, b.widest, b.ends, b.lane = 0, 0, b.ends[:0], 0
}

// Step does about budget work. It returns what it left of the budget, and
// whether the Set is whole.
func (b *Builder) Step(budget int) (left int, done bool) {
	for b.step != nil && budget > 0 {
		budget -= max(b.step(b, budget), 1)
	}
	return budget, b.step == nil
}

// scanned is how many cells are passed over in the time that a search expands a node.
const scanned = 24

// stretch returns the end of the cells from b.next that a budget covers.
func (b *Builder) stretch(budget int) board.Cell {
	return b.next + board.Cell(min(scanned*min(budget, 1<<16), len(b.set.known)-int(b.next)))
}

func (b *Builder) clear(budget int) (spent int) {
	end := b.stretch(budget)
	clear(b.set.heights[b.next:end])
	clear(b.set.known[b.next:end])
	spent, b.next = int(end-b.next)/scanned, end
	if int(end) == len(b.set.known) {
		b.next, b.step = 0, (*Builder).seek
		b.flood.Begin(b.board)
	}
	return spent
}

// seek looks for a region that has not been surveyed. The surveys are all one
// flood, so that its marks say which have.
func (b *Builder) seek(budget int) (spent int) {
	start, end := b.next, b.stretch(budget)
	for ; b.next < end; b.next++ {
		if _, reached := b.flood.At(b.next); !reached && b.board.Cost[b.next] != 0 {
			b.flood.Add(b.next)
			b.before, b.step = b.flood.Reached-1, (*Builder).survey
			return int(b.next-start) / scanned
		}
	}
	if int(end) == len(b.set.known) {
		// Any two cells of a region are within twice its far end. A height that
		// is cut off at the highest would still be a lower bound.
		b.set.shift = uint8(bits.Len64(uint64(2*b.widest) / highest))
		b.nextFlood()
	}
	return int(end-start) / scanned
}

func (b *Builder) survey(budget int) (spent int) {
	spent = b.flood.Step(budget)
	if b.flood.Done() {
		if b.flood.Reached-b.before >= b.board.OpenCells()/largeShare {
			furthest, _ := b.flood.At(b.flood.Last)
			b.ends, b.widest = append(b.ends, b.flood.Last), max(b.widest, furthest)
		}
		b.step = (*Builder).seek
	}
	return spent
}

func (b *Builder) nextFlood() {
	if b.lane == Count {
		b.ends, b.lane = b.ends[:len(b.ends)-1], 0
	}
	if b.step = nil; len(b.ends) > 0 {
		b.flood.Begin(b.board)
		b.flood.Add(b.ends[len(b.ends)-1])
		b.farness, b.step = -1, (*Builder).measure
	}
}

func (b *Builder) measure(budget int) (spent int) {
	spent = b.flood.Step(budget)
	if b.flood.Done() {
		b.next, b.step = 0, (*Builder).record
	}
	return spent
}

// record stores a flood's costs as heights, and looks for the next landmark.
func (b *Builder) record(budget int) (spent int) {
	s, lane, start, end := b.set, b.lane&(Count-1), b.next, b.stretch(budget)
	for c := start; c < end; c++ {
		cost, reached := b.flood.At(c)
		if !reached {
			continue
		}
		heights := &s.heights[c]
		heights[lane], s.known[c] = uint16(min(cost>>(s.shift&63), highest)), b.board.Cost[c]
		apart := 1.0
		for _, h := range heights[:lane+1] {
			apart *= float64(h)
		}
		if apart > b.farness {
			b.far, b.farness = c, apart
		}
	}
	if b.next = end; int(end) == len(s.known) {
		b.ends[len(b.ends)-1] = b.far
		b.lane++
		b.nextFlood()
	}
	return int(end-start) / scanned
}
