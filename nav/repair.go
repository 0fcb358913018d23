package nav

import (
	"image"
	"math"
	"slices"

	"github.com/gridnav/gridnav/internal/board"
	"github.com/gridnav/gridnav/internal/flood"
)

// A fieldBuilder makes a Field's next state while answers come from the last.
type fieldBuilder struct {
	next     fieldState
	phase    fieldPhase
	snapshot board.Snapshot
	flood    flood.Flood
	behind   flood.Extent // where the flood's costs differ from the Field's
	edits    []image.Rectangle
	sieve    sieve
}

type fieldPhase uint8

const (
	fieldIdle fieldPhase = iota
	fieldCopying
	fieldFlooding
)

// Repair does a bounded part of bringing the field up to date, and reports whether it
// now is. The budget is in the units of Finder.Step. A small edit costs about as much as
// the cells whose way it changes. Edits do not set a repair back: it ends on the map as it
// was, and the next call begins another.
func (f *Field) Repair(budget int) (done bool) {
	f.repair(budget)
	return !f.Stale()
}

// repair returns what it left of the budget.
func (f *Field) repair(budget int) (left int) {
	w, b := &f.builder, f.body.layer.board()
	if !f.Stale() || budget <= 0 {
		return budget
	}
	atOnce := budget/16 > len(b.Cost) // it will end before the next edit, so the board needs no copy
	if atOnce {
		if budget = math.MaxInt; w.phase == fieldFlooding {
			w.behind = flood.Everywhere(b)
		}
		w.phase = fieldIdle
	}
	if w.phase == fieldIdle {
		if f.aims == f.edition {
			work, done := w.flood.Copy(&f.costs, &w.behind, budget)
			if budget -= work; !done {
				return 0
			}
		}
		if atOnce {
			f.begin(b)
		} else {
			w.snapshot.Restart(b)
			w.phase = fieldCopying
		}
	}
	if w.phase == fieldCopying {
		work, done := w.snapshot.Step(b, budget)
		if budget -= work; !done {
			return 0
		}
		f.begin(w.snapshot.Board)
	}
	if budget -= w.flood.Step(budget); w.flood.Done() {
		w.next.costs, w.behind = w.flood.Costs, w.flood.Written()
		f.fieldState, w.next, w.phase = w.next, f.fieldState, fieldIdle
		w.flood.Costs = w.next.costs
		f.repairs++
	}
	return max(budget, 0)
}

// begin starts a flood of a board that is like the layer's is now.
func (f *Field) begin(b *board.Board) {
	w := &f.builder
	w.next.version, w.next.narrow = b.Version, f.body.layer.narrow.board().Version
	w.next.aims, w.phase = f.edition, fieldFlooding
	f.listEnds(&w.next)
	if f.aims == f.edition && slices.Equal(f.ends, w.next.ends) {
		w.edits = w.edits[:0]
		for change := range f.body.layer.board().Since(f.version) {
			w.edits = append(w.edits, change.Rect())
		}
		w.flood.Amend(b, w.edits)
	} else {
		w.flood.Begin(b)
	}
	for _, end := range w.next.ends {
		w.flood.Add(b.Cell(end.X, end.Y), 0)
	}
}

func (f *Field) listEnds(s *fieldState) {
	s.ends, s.targets = s.ends[:0], s.targets[:0]
	for _, targets := range [2]bool{true, false} {
		for i := range f.goals {
			ends, offCenter := f.grid.appendEnds(s.ends, &f.body, &f.goals[i], everywhere, f.opt.AllowBlockedGoal)
			if offCenter != targets {
				ends = ends[:len(s.ends)]
			}
			s.ends = f.builder.sieve.sift(f.grid, ends, len(s.ends))
			for targets && len(s.targets) < len(s.ends) {
				s.targets = append(s.targets, f.goals[i])
			}
		}
	}
	f.builder.sieve.done(f.grid, s.ends)
}
