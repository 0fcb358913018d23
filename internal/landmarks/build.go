package landmarks

import (
	"math/bits"
	"slices"
	"sort"

	"github.com/gridnav/gridnav/internal/board"
	"github.com/gridnav/gridnav/internal/flood"
)

// Builder makes a Set, a bounded amount at a time, from a board that holds still.
//
// One flood of each region finds its size and its far end. The large regions are then
// flooded together, once for every landmark: first the far end, then always the cell with
// the greatest product of costs to the landmarks so far, which favours the rim.
type Builder struct {
	set   *Set
	board *board.Board
	flood flood.Flood
	step  func(b *Builder, budget int) (spent int) // nil when done

	next    board.Cell // where to go on clearing, looking for regions, or recording
	before  int        // cells reached before the region being surveyed
	largest int        // cells in a region
	regions []region
	lane    int // the landmark being flooded
}

type region struct {
	cells  int
	radius int64 // bounds the cost across half of it

	// Its floods start at a cost above all in the regions before it, so a cell's
	// cost says which one it is in.
	base int64

	far     board.Cell // the best cell so far for the next landmark
	farness float64    // and the product of its heights
}

// A region is large if it has this share of the cells of the largest, and this many.
// Small ones go without heights, so that opening a door to one flattens nothing.
const (
	largeShare = 32
	leastCells = 32
)

// Begin starts to fill a Set, whose memory is reused if it has any.
func (b *Builder) Begin(s *Set, from *board.Board) {
	if len(s.known) != len(from.Cost) {
		s.heights, s.known = make([]Heights, len(from.Cost)), make([]uint8, len(from.Cost))
	}
	s.flat, s.flattened = [Count]bands{}, false
	b.set, b.board, b.step = s, from, (*Builder).clear
	b.next, b.largest, b.regions, b.lane = 0, 0, b.regions[:0], 0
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
			b.flood.Add(b.next, 0)
			b.before, b.step = b.flood.Reached-1, (*Builder).survey
			return int(b.next-start) / scanned
		}
	}
	if int(end) == len(b.set.known) {
		b.choose()
	}
	return int(end-start) / scanned
}

func (b *Builder) survey(budget int) (spent int) {
	spent = b.flood.Step(budget)
	if b.flood.Done() {
		r := region{cells: b.flood.Reached - b.before, far: b.flood.Last}
		r.radius, _ = b.flood.At(r.far)
		if b.largest = max(b.largest, r.cells); !b.small(r) {
			b.regions = append(b.regions, r)
		}
		b.step = (*Builder).seek
	}
	return spent
}

func (b *Builder) small(r region) bool { return r.cells < max(b.largest/largeShare, leastCells) }

// choose settles which regions get landmarks, and how coarse their heights are.
func (b *Builder) choose() {
	b.regions = slices.DeleteFunc(b.regions, b.small)
	base, widest := int64(0), int64(0)
	for i := range b.regions {
		r := &b.regions[i]
		r.base, widest = base, max(widest, r.radius)
		base += int64(r.cells) * b.board.DearestStep()
	}
	// A height that is cut off at the highest would still be a lower bound.
	b.set.shift = uint8(bits.Len64(uint64(2*widest) / highest))
	b.nextFlood()
}

func (b *Builder) nextFlood() {
	if b.step = nil; b.lane < Count && len(b.regions) > 0 {
		b.flood.Begin(b.board)
		for i := range b.regions {
			r := &b.regions[i]
			b.flood.Add(r.far, r.base)
			r.farness = -1
		}
		b.step = (*Builder).measure
	}
}

func (b *Builder) measure(budget int) (spent int) {
	spent = b.flood.Step(budget)
	if b.flood.Done() {
		b.next, b.step = 0, (*Builder).record
	}
	return spent
}

// record stores a flood's costs as heights, and looks for the next landmarks.
func (b *Builder) record(budget int) (spent int) {
	s, lane, start, end := b.set, b.lane&(Count-1), b.next, b.stretch(budget)
	var r *region
	var span int64 // of r's costs
	for c := start; c < end; c++ {
		cost, reached := b.flood.At(c)
		if !reached {
			continue
		}
		if r == nil || uint64(cost-r.base) >= uint64(span) {
			r = &b.regions[sort.Search(len(b.regions), func(i int) bool { return b.regions[i].base > cost })-1]
			span = int64(r.cells) * b.board.DearestStep()
		}
		heights := &s.heights[c]
		heights[lane], s.known[c] = uint16(min((cost-r.base)>>(s.shift&63), highest)), b.board.Cost[c]
		apart := 1.0
		for _, h := range heights[:lane+1] {
			apart *= float64(h)
		}
		if apart > r.farness {
			r.far, r.farness = c, apart
		}
	}
	if b.next = end; int(end) == len(s.known) {
		b.lane++
		b.nextFlood()
	}
	return int(end-start) / scanned
}
