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
	listed   int // goals
	snapshot board.Snapshot
	flood    flood.Flood
	behind   flood.Extent // where the flood's costs differ from the Field's
	edits    []image.Rectangle
}

type fieldPhase uint8

const (
	fieldIdle    fieldPhase = iota
	fieldListing            // the ends, goal by goal
	fieldCopying            // the board, since a flood needs it to hold still
	fieldFlooding
)

// Repair does a bounded part of bringing the field up to date, and reports whether it
// now is. The budget is in the units of Finder.Step. A small edit costs about as much as
// the cells whose way it changes. Edits do not set a repair back: it ends on the map as it
// was, and then another begins.
func (f *Field) Repair(budget int) (done bool) {
	f.repair(budget)
	return !f.Stale()
}

// repair returns what it spent of the budget.
func (f *Field) repair(budget int) (spent int) {
	w, b := &f.builder, f.body.layer.board()
	atOnce := budget/16 > len(b.Cost) // it will end before the next edit, so the board needs no copy
	for f.Stale() && (spent < budget || atOnce) {
		work, done, left := 0, false, budget-spent
		if atOnce {
			left = math.MaxInt
		}
		switch w.phase {
		case fieldIdle:
			work = f.prepare(left)
		case fieldListing:
			if work, done = f.listEnds(left); done && atOnce {
				f.begin(b)
			} else if done {
				w.snapshot.Restart(b)
				w.phase = fieldCopying
			}
		case fieldCopying:
			if work, done = w.snapshot.Step(b, left); done {
				f.begin(w.snapshot.Board)
			}
		case fieldFlooding:
			if work = w.flood.Step(left); w.flood.Done() {
				f.swap()
			}
		}
		spent += max(work, 1)
	}
	return min(spent, max(budget, 0))
}

// prepare gives the flood the Field's costs to amend, if those are for the same goals.
func (f *Field) prepare(budget int) (work int) {
	w, next, done := &f.builder, &f.builder.next, true
	if f.aims == f.edition {
		work, done = w.flood.Copy(&f.costs, &w.behind, budget)
	}
	if done {
		next.goals, next.aims, next.narrow = append(next.goals[:0], f.wanted...), f.edition, f.body.layer.narrow.board().Version
		next.ends.clear()
		w.phase, w.listed = fieldListing, 0
	}
	return work
}

func (f *Field) listEnds(budget int) (work int, done bool) {
	w, goals, ends := &f.builder, f.builder.next.goals, &f.builder.next.ends
	for ; w.listed < len(goals) && work < budget; w.listed++ {
		before := len(ends.cells)
		ends.add(f.grid, &f.body, &goals[w.listed], nowhere, f.opt.AllowBlockedGoal)
		work += 1 + (len(ends.cells)-before)/2
		ends.claim(f.grid, w.listed, len(goals))
	}
	return work, w.listed == len(goals)
}

// swap takes over the next state, which is whole.
func (f *Field) swap() {
	w := &f.builder
	w.next.costs, w.behind = w.flood.Costs, w.flood.Written()
	f.fieldState, w.next, w.phase = w.next, f.fieldState, fieldIdle
	w.flood.Costs = w.next.costs
	f.repairs++
}

// begin starts a flood of a board that is like the layer's is now.
func (f *Field) begin(b *board.Board) {
	w, next := &f.builder, &f.builder.next
	next.version, w.phase = b.Version, fieldFlooding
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
