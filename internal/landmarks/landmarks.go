// Package landmarks gives lower bounds on the cost between two cells, from their
// costs to a few far-apart ones (Goldberg and Harrelson, "Computing the Shortest
// Path: A* Search Meets Graph Theory", 2005).
//
// Think of the cost to a landmark as a height. No move climbs more than it costs,
// so a difference in height is a lower bound. New walls and dearer ground keep
// that true. What an edit opens is given heights to match, and where a new move
// would still climb too much, that band of heights is flattened.
package landmarks

import "github.com/gridnav/gridnav/internal/board"

// Count is the number of landmarks in each large region.
const Count = 8

// Heights are a cell's costs to the landmarks, in coarse steps and rounded down.
type Heights [Count]uint16

// Set is the landmarks of one board.
type Set struct {
	heights []Heights
	shift   uint8 // a step of height is 1<<shift of cost

	// known is the lowest cost that each cell has had, or 0 if it has no
	// heights. These hold for every move on that most generous map.
	known []uint8

	flat      [Count]bands
	flattened bool
	fresh     []board.Cell
}

// At returns a cell's heights.
func (s *Set) At(c board.Cell) *Heights { return &s.heights[c] }

// Has reports whether a cell has heights. If so they never change. Those of a small
// region are all 0 until an edit joins it to a large one.
func (s *Set) Has(c board.Cell) bool { return s.known[c] != 0 }

// Target is a cell to estimate the cost to.
type Target struct {
	set     *Set
	heights [Count]int32
}

// Aim sets the target.
func (t *Target) Aim(s *Set, c board.Cell) {
	t.set = s
	for i, h := range s.heights[c] {
		t.heights[i] = s.level(i, h)
	}
}

func (s *Set) level(landmark int, height uint16) int32 {
	if s.flattened {
		return s.flat[landmark].level(height)
	}
	return int32(height)
}

// Estimate returns a lower bound on the cost from a cell with some heights in the
// target's region. It may be negative.
func (t *Target) Estimate(h *Heights) int64 {
	if t.set.flattened {
		var levelled Heights
		for i := range levelled {
			levelled[i] = uint16(t.set.flat[i].level(h[i]))
		}
		h = &levelled
	}
	d0, d1 := int32(h[0])-t.heights[0], int32(h[1])-t.heights[1]
	d2, d3 := int32(h[2])-t.heights[2], int32(h[3])-t.heights[3]
	above, below := max(max(d0, d1), max(d2, d3)), min(min(d0, d1), min(d2, d3))
	d0, d1 = int32(h[4])-t.heights[4], int32(h[5])-t.heights[5]
	d2, d3 = int32(h[6])-t.heights[6], int32(h[7])-t.heights[7]
	above, below = max(above, max(d0, d1), max(d2, d3)), min(below, min(d0, d1), min(d2, d3))
	return int64(max(above, -below)-1) << (t.set.shift & 63) // less one for the rounding
}

// Downhill reports whether the landmark that says most about two cells is nearer
// to the second. A search does better in that direction: all ways down lead to the
// landmark, but ways up branch into every dead end, and look as good as the right one.
func (s *Set) Downhill(from, to board.Cell) bool {
	var down, up int32
	for i := range Count {
		d := s.level(i, s.heights[from][i]) - s.level(i, s.heights[to][i])
		down, up = max(down, d), max(up, -d)
	}
	return down >= up
}
