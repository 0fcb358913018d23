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
			f.flood(budget)
			return f.repair(budget)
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
	return max(budget-f.flood(budget), 0)
}

// flood goes on with the next state, takes that over once it is whole, and returns its work.
func (f *Field) flood(budget int) (work int) {
	w := &f.builder
	if work = w.flood.Step(budget); w.flood.Done() {
		w.next.costs, w.behind = w.flood.Costs, w.flood.Written()
		f.fieldState, w.next, w.phase = w.next, f.fieldState, fieldIdle
		w.flood.Costs = w.next.costs
		f.repairs++
	}
	return work
}

// begin starts a flood of a board that is like the layer's is now.
func (f *Field) begin(b *board.Board) {
	w, next := &f.builder, &f.builder.next
	next.version, next.narrow = b.Version, f.body.layer.narrow.board().Version
	next.goals, next.aims, w.phase = append(next.goals[:0], f.wanted...), f.edition, fieldFlooding
	next.ends.fill(f.grid, next.goals, func(goal *Goal) { next.ends.add(f.grid, &f.body, goal, nowhere, f.opt.AllowBlockedGoal) })

	if f.aims == next.aims && slices.Equal(f.ends.cells, next.ends.cells) {
		w.edits = w.edits[:0]
		for change := range f.body.layer.board().Since(f.version) {
			w.edits = append(w.edits, change.Rect())
		}
		w.flood.Amend(b, w.edits)
		return
	}
	w.flood.Begin(b)
	for _, end := range next.ends.cells {
		w.flood.Add(b.Cell(end.X, end.Y), 0)
	}
	for i := range next.goals {
		area := f.grid.areaOf(&f.body, &next.goals[i])
		for y := area.top; y <= area.bottom && area.reach > 0; y++ {
			for x, last := area.span(y); x <= last; x++ {
				w.flood.Add(b.Cell(x, y), 0)
			}
		}
	}
}
