package jps

import (
	"math"

	"github.com/gridnav/gridnav/internal/board"
)

// scratch is the search memory that grows with the map. All that it holds can
// be made again from a frontier's nodes, so paused searches can share one.
type scratch struct {
	// A cell's mark is the ceiling less the best cost found to it. Each search
	// raises the ceiling by more than any cost, so older marks compare as
	// worse than any way there, and nothing is cleared between searches.
	marks   []uint64
	ceiling uint64
	span    uint64

	scan
	chosen [mostStoredEdges]uint32
	user   *frontier
}

func (s *scratch) mark(cost int64) uint64 { return s.ceiling - uint64(cost) }

// current reports whether a mark was made by this search.
func (s *scratch) current(mark uint64) bool { return mark > s.ceiling-s.span }

func (s *scratch) costTo(c board.Cell) int64 { return int64(s.ceiling - s.marks[c]) }

// claim fills the frontier's scratch with the marks of its nodes.
func (f *frontier) claim() {
	s, b := f.scratch, f.m.board
	if len(s.marks) < len(b.Cost) {
		s.marks = make([]uint64, len(b.Cost))
	}
	s.attach(f.m, false)
	s.span = f.needs
	if s.ceiling > math.MaxInt64-s.span {
		clear(s.marks)
		s.ceiling = 0
	}
	s.ceiling += s.span
	s.user = f
	for i := range f.nodes {
		n := &f.nodes[i]
		s.marks[n.cell] = s.mark(n.cost)
		if n.closed && f.weight != 0 {
			s.marks[n.cell] = s.mark(0)
		}
	}
}
