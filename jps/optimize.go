package jps

import (
	"image"
	"math"

	"github.com/gridnav/gridnav/internal/board"
	"github.com/gridnav/gridnav/internal/landmarks"
)

// An index is what Optimize makes: landmarks that steer a search, and a graph
// that spares it the scans.
type index struct {
	landmarks landmarks.Set
	graph     graph
	version   uint64 // of the board that the landmarks were measured on
}

// An optimizer makes a new index while searches go on using the old one.
type optimizer struct {
	index     *index
	snapshot  board.Snapshot
	landmarks landmarks.Builder
	graph     graphBuilder
	phase     phase
	row       int // that catchingUp has reached
}

type phase uint8

const (
	idle       phase = iota
	copying          // the board, since landmarks need it to hold still
	measuring        // the landmarks, on the copy
	catchingUp       // with the edits made since the copy
	linking          // the graph
)

// comparedPerWork is how many cells catchingUp checks in the time of one expansion.
const comparedPerWork = 64

// Optimize makes the default search several times faster, for about 20 more bytes
// a cell. Costs stay the same, though of equally cheap paths another may be chosen.
// What it builds depends on the map as it is now and on nothing else.
//
// Edits afterwards are safe. Until the next Optimize, a new wall slows the searches
// near it, and opening an old one may slow any, the more so the more it cuts short.
func (m *Map) Optimize() {
	if !m.Optimized() {
		o := optimizer{index: m.index}
		if o.index == nil {
			o.index = new(index)
		}
		o.measure(m.board)
		for o.phase != idle {
			o.step(m, math.MaxInt)
		}
		m.index.graph.trim()
	}
	m.optimizer = optimizer{}
}

// OptimizeStep does a bounded part of Optimize and reports whether the map is now
// Optimized. A unit of the budget takes about as long as expanding one node.
// Searches and edits may come between steps. A build runs to its end whatever
// is edited, and the next step then begins another, in the same memory.
func (m *Map) OptimizeStep(budget int) (done bool) {
	if o := &m.optimizer; !m.Optimized() && budget > 0 {
		if o.phase == idle {
			if o.index == nil {
				o.index = new(index)
			}
			o.snapshot.Restart(m.board)
			o.phase = copying
		}
		o.step(m, budget)
	}
	return m.Optimized()
}

// Optimized reports whether nothing was edited since the last Optimize began.
func (m *Map) Optimized() bool { return m.index != nil && m.index.version == m.board.Version }

func (o *optimizer) measure(b *board.Board) {
	o.landmarks.Begin(&o.index.landmarks, b)
	o.index.version, o.phase, o.row = b.Version, measuring, 0
}

func (o *optimizer) step(m *Map, budget int) {
	b := m.board
	for budget > 0 && o.phase != idle {
		switch o.phase {
		case copying:
			work, done := o.snapshot.Step(b, budget)
			if budget -= work; done {
				o.measure(o.snapshot.Board)
			}
		case measuring:
			left, done := o.landmarks.Step(budget)
			if budget = left; done {
				o.phase = catchingUp
			}
		case catchingUp:
			if o.row == b.Rows || o.index.version == b.Version {
				o.graph.begin(&o.index.graph, m, &o.index.landmarks)
				o.phase = linking
				continue
			}
			o.index.landmarks.Update(b, image.Rect(0, o.row, b.Cols, o.row+1))
			o.row++
			budget -= b.Cols/comparedPerWork + 1
		case linking:
			if budget -= o.graph.step(&o.graph); o.graph.step == nil {
				m.index, o.index, o.phase = o.index, m.index, idle
				m.indexes++
			}
		}
	}
}

// updateIndexes follows a change to the board's cells.
func (m *Map) updateIndexes(changed image.Rectangle) {
	if m.index != nil {
		m.index.landmarks.Update(m.board, changed)
		m.index.graph.spoil(m.board, changed)
	}
	if o := &m.optimizer; o.phase >= catchingUp {
		o.index.landmarks.Update(m.board, changed)
		o.index.graph.spoil(m.board, changed)
	}
}
