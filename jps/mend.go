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
	before route         // the path up to the gap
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
			f.nodes[i].stop = 0
		}
	}
}

// deliver ends the search with its path, unless that needs mending.
func (s *Searcher) deliver() {
	s.result.Status = s.aim
	if !s.result.Stale {
		return
	}
	if !s.m.Reachable(s.from, s.path.end()) {
		s.restart()
		return
	}
	b, mend, points := s.m.board, &s.mend, s.path.points
	mend.before.start(s.from)
	broken := false
	for i := 1; i < len(points); i++ {
		run := points[i].Sub(points[i-1])
		d := board.Toward(run.X, run.Y)
		for p := points[i-1]; p != points[i]; {
			broken = broken || b.Moves[b.Cell(p.X, p.Y)]>>d&1 == 0
			p = p.Add(board.Delta[d])
			if !broken {
				mend.before.extend(d, 1, int64(s.m.Cost(p))+int64(s.m.Cost(mend.before.end())))
			} else if s.m.Reachable(s.from, p) {
				mend.active, mend.after = true, append(mend.after[:0], points[i:]...)
				s.result.Status = Searching
				s.launch(mend.before.end(), []image.Point{p})
				return
			}
		}
	}
	s.path, mend.before = mend.before, s.path
}

// splice puts a bridge into its gap. Only the points of the outcome are right:
// deliver works out its cost and merges its runs.
func (m *mend) splice(bridge *route) {
	m.before.points = append(append(m.before.points, bridge.points...), m.after...)
	*bridge, m.before = m.before, *bridge
}
