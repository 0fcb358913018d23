package jps

import (
	"image"
	"math"
	"slices"

	"github.com/gridnav/gridnav/internal/regions"
)

// Searcher runs one search at a time, on any Map. Its zero value is ready to
// use, and it keeps its memory, so that a warm search allocates nothing. It is
// for one goroutine at a time and must not be copied.
type Searcher struct {
	m       *Map
	version uint64 // of the map when the search last ran
	indexes uint64
	from    image.Point
	goals   []image.Point
	opt     Options

	sides    [2]frontier // the second one is for bidirectional searches
	backward bool        // sides[0] runs from the goals to the start
	ends     regions.Nearest
	endGoals []int  // the goal that each of ends.Cells stands for
	aim      Status // what reaching one of them counts as

	path   []image.Point
	mend   mend
	result Result

	probe  regions.Probe
	memory *Memory
	own    Memory
}

// Memory is the part of a Searcher's memory that grows with the map: 8 bytes a
// cell, or 16 for bidirectional searches. The zero value is ready to use.
type Memory struct{ sides [2]scratch }

// Use makes the Searcher work in shared memory from now on, so that any number
// of paused searches cost only the nodes that they hold. Searchers that share
// a Memory must take turns. It has no effect on results.
func (s *Searcher) Use(memory *Memory) {
	if s.memory != memory {
		s.memory = memory
		s.sides[0].scratch, s.sides[1].scratch = nil, nil
	}
}

// AppendPath appends to dst a path from one cell to another: both ends and the
// turns between them, joined by straight or 45° runs. When there is no path it
// returns dst as it was.
func (s *Searcher) AppendPath(dst []image.Point, m *Map, from, to image.Point, opt Options) ([]image.Point, Result) {
	s.Begin(m, from, []image.Point{to}, opt)
	s.Step(math.MaxInt)
	return s.AppendResult(dst)
}

// Begin starts a search for the nearest of the goals by walking cost, and drops
// any search under way. Step runs it.
func (s *Searcher) Begin(m *Map, from image.Point, goals []image.Point, opt Options) {
	s.m, s.from, s.goals, s.opt = m, from, append(s.goals[:0], goals...), opt
	s.result = Result{}
	s.sides[0].forget()
	s.sides[1].forget()
	if m == nil {
		s.result.Status = InvalidOptions
		return
	}
	s.restart()
}

func (s *Searcher) restart() {
	s.version, s.mend.active, s.result.Stale = s.m.board.Version, false, false
	if s.result.Status = s.chooseEnds(); s.result.Status == Searching {
		s.launch(s.from, s.ends.Cells)
	}
}

// launch sets up the frontiers for a search between cells of one region. A path
// costs the same both ways, so many goals are just many sources.
func (s *Searcher) launch(from image.Point, to []image.Point) {
	s.tally()
	s.indexes = s.m.indexes
	first, second := &s.sides[0], &s.sides[1]
	start := []image.Point{from}
	s.backward = len(to) > 1
	if b := s.m.board; guided(s.m, s.opt) && !s.backward && (s.opt.MaxWork == 0 || !s.opt.AllowPartial) {
		s.backward = !s.m.index.landmarks.Downhill(b.Cell(from.X, from.Y), b.Cell(to[0].X, to[0].Y))
	}
	s.attach(0)
	if s.backward {
		first.begin(s.m, from, s.opt)
		first.seed(to)
		return
	}
	first.begin(s.m, to[0], s.opt)
	if s.opt.Algorithm == Bidirectional || s.opt.Algorithm == BidirectionalGreedy {
		s.attach(1)
		second.begin(s.m, from, s.opt)
		first.opposite, second.opposite = second, first
		second.seed(to)
	}
	first.seed(start)
}

// attach gives a frontier its scratch, and reports whether that holds the marks
// of some other search.
func (s *Searcher) attach(side int) (foreign bool) {
	if s.memory == nil {
		s.memory = &s.own
	}
	f, mine := &s.sides[side], &s.memory.sides[side]
	foreign = f.scratch != mine || mine.user != f
	f.scratch = mine
	return foreign
}

// Step expands at most budget nodes and reports whether the search is over. The
// result is the same however the search is sliced. The map may be edited between
// steps; see Result.Stale.
func (s *Searcher) Step(budget int) (done bool) {
	if s.result.Status == Searching && s.version != s.m.board.Version {
		s.noticeEdits()
	}
	if s.result.Status == Searching && s.indexes != s.m.indexes {
		s.indexes = s.m.indexes
		s.sides[0].changeIndex()
	}
	for s.result.Status == Searching {
		slice, capped := budget, false
		if left := s.opt.MaxWork - s.expanded(); s.opt.MaxWork > 0 && left <= budget && !s.mend.active {
			slice, capped = left, true
		}
		before := s.expanded()
		switch {
		case s.run(slice):
			s.arrive()
		case capped:
			s.giveUp()
		default:
			return false
		}
		budget -= s.expanded() - before
	}
	return true
}

// run advances the search by at most budget nodes, and reports whether it is over.
func (s *Searcher) run(budget int) (done bool) {
	first, second := &s.sides[0], s.sides[0].opposite
	if s.attach(0) {
		first.claim()
	}
	if second == nil {
		return first.run(budget)
	}
	if s.attach(1) {
		second.claim()
	}
	return first.runBoth(budget)
}

// arrive takes the path of a search that has run its course.
func (s *Searcher) arrive() {
	first := &s.sides[0]
	if first.best == never {
		s.restart() // only edits can cut off a search within one region
		return
	}
	last := first.last
	if second := first.opposite; second == nil {
		s.trace(last)
	} else if last == elsewhere {
		s.trace(first.nodeAt(second.nodes[second.last].cell))
		s.path = second.traceBack(s.path, second.last)
	} else {
		s.trace(last)
		s.path = second.traceBack(s.path, second.nodeAt(first.nodes[last].cell))
	}
	if s.mend.active {
		s.path = slices.Insert(append(s.path, s.mend.after...), 0, s.mend.before...)
	} else {
		s.result.Goal = s.endGoals[slices.Index(s.ends.Cells, s.path[len(s.path)-1])]
	}
	s.deliver()
}

// giveUp ends a search that has used up MaxWork.
func (s *Searcher) giveUp() {
	if !s.opt.AllowPartial || s.backward {
		s.result.Status = OutOfBudget
		return
	}
	s.aim, s.result.Goal = Partial, s.endGoals[0]
	s.trace(s.sides[0].nearest())
	s.deliver()
}

// trace sets the path to that of a node of the first frontier, start first.
func (s *Searcher) trace(id uint32) {
	if s.path = s.sides[0].traceBack(s.path[:0], id); !s.backward {
		slices.Reverse(s.path)
	}
}

// Status returns how the search stands.
func (s *Searcher) Status() Status { return s.result.Status }

// AppendResult appends the path of a search that is over, as AppendPath does.
// Before that it returns dst and the status Searching.
func (s *Searcher) AppendResult(dst []image.Point) ([]image.Point, Result) {
	if s.result.Status.HasPath() && s.version != s.m.board.Version {
		s.version, s.result.Stale = s.m.board.Version, true
		s.deliver()
		s.Step(math.MaxInt)
	}
	result := s.result
	result.Stats = s.Stats()
	if !result.Status.HasPath() {
		result.Goal, result.Cost = 0, 0
		return dst, result
	}
	return append(dst, s.path...), result
}
