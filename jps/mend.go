package jps

import (
	"image"

	"github.com/gridnav/gridnav/internal/board"
)

// A search that is paused over an edit carries on as if nothing had happened,
// because starting again each time might never finish. Its path is then checked
// step by step, and each gap is bridged by a search of its own, which is short
// if the edit was small.
type mend struct {
	active bool
	before []image.Point // the path up to the gap
	after  []image.Point // and from the gap on
}

// noticeEdits starts again if the ends of the search no longer connect.
func (s *Searcher) noticeEdits() {
	s.version, s.result.Stale = s.m.board.Version, true
	for side := range s.sides {
		if f := &s.sides[side]; f.needs < s.m.board.Span() {
			f.needs, f.scratch = s.m.board.Span(), nil
		}
	}
	first := &s.sides[0]
	source := s.m.board.Point(first.nodes[0].cell)
	if !s.m.Reachable(s.from, first.target) || !s.m.Reachable(s.from, source) {
		s.restart()
	}
}

// changeIndex goes over to what a later Optimize made. The keys on the open list
// stay lower bounds, whichever landmarks gave them.
func (f *frontier) changeIndex() {
	if f.graph != nil {
		f.landmarks, f.graph = &f.m.index.landmarks, &f.m.index.graph
		f.guide.Aim(f.landmarks, f.end)
		for i := range f.nodes {
			f.nodes[i].way &= 15
		}
	}
}

// deliver ends the search with its path, unless that needs mending.
func (s *Searcher) deliver() {
	if s.result.Stale && !s.walkPath() {
		return
	}
	s.result.Status = s.aim
	s.path, s.result.Cost = s.m.board.Tidy(s.path)
}

// walkPath spells out every cell of the path, since their costs may have changed.
// If it finds a gap, it begins the search that mends that and reports false.
func (s *Searcher) walkPath() (whole bool) {
	if !s.m.Reachable(s.from, s.path[len(s.path)-1]) {
		s.restart()
		return false
	}
	b, mend, broken := s.m.board, &s.mend, false
	mend.before = append(mend.before[:0], s.from)
	for i, p := 1, s.from; i < len(s.path); i++ {
		for d := board.Toward(s.path[i].X-p.X, s.path[i].Y-p.Y); p != s.path[i]; {
			broken = broken || b.Moves[b.Cell(p.X, p.Y)]>>d&1 == 0
			if p = p.Add(board.Delta[d]); !broken {
				mend.before = append(mend.before, p)
			} else if s.m.Reachable(s.from, p) {
				mend.active, mend.after = true, append(mend.after[:0], s.path[i:]...)
				s.result.Status = Searching
				s.launch(mend.before[len(mend.before)-1], []image.Point{p})
				return false
			}
		}
	}
	s.path, mend.before = mend.before, s.path
	return true
}
