package nav

import (
	"image"
	"math"
)

// locate finds the cells that the query's ends stand for. It returns Searching, or
// why it could not.
func (f *Finder) locate() Status {
	g := f.grid
	if g == nil || !g.valid(&f.opt) || len(f.goals) == 0 {
		return InvalidOptions
	}
	if _, ok := g.CellAt(f.from); !ok {
		return OutOfBounds
	}
	for i := range f.goals {
		if status := g.checkGoal(&f.goals[i]); status != Searching {
			return status
		}
	}
	f.body = g.bodyFor(&f.opt)
	f.edits = g.edits

	from := g.toCells(f.from)
	start, standing := f.body.standing(from)
	if !standing && !f.opt.AllowBlockedStart {
		return StartBlocked
	}
	if !standing {
		var ok bool
		f.listEnds(nowhere, false)
		if start, ok = f.chooseExit(from, f.ends.cells); !ok {
			return StartBlocked
		}
	}
	f.start = start
	f.listEnds(start, standing)

	// A search that may stop short needs something to get near to.
	if f.short = f.opt.AllowPartial && len(f.ends.cells) == 0; f.short {
		f.ends.fill(g, f.goals, func(goal *Goal) {
			f.ends.cells = append(f.ends.cells, f.body.onMap(f.body.cell(g.toCells(goal.At))))
		})
	}
	return Searching
}

// connected reports whether a query has a whole path, without searching for it.
func (f *Finder) connected(from Vec, goals []Goal, opt Options) bool {
	f.from, f.goals, f.opt, f.status = from, append(f.goals[:0], goals...), opt, Unset
	f.opt.AllowPartial = false
	return f.locate() == Searching && f.body.joins(f.start, f.ends.cells)
}

// listEnds lists the ends for a path from a cell, in which the unit may stay if it is there already.
func (f *Finder) listEnds(start image.Point, there bool) {
	f.ends.fill(f.grid, f.goals, func(goal *Goal) {
		if there && f.mayStay(goal) {
			f.ends.cells = append(f.ends.cells, start)
		} else {
			f.ends.add(f.grid, &f.body, goal, start, f.opt.AllowBlockedGoal || f.opt.AllowBlockedStart && goal.At == f.from)
		}
	})
}

// chooseExit picks one of the shortest ways out of a wall: one that leads to a
// goal if any does, and of those the nearest to it.
func (f *Finder) chooseExit(from Vec, ends []image.Point) (exit image.Point, ok bool) {
	f.cells = f.grid.appendExits(f.cells[:0], &f.body, from)
	if len(f.cells) == 0 {
		return exit, false
	}
	exit, nearest := f.cells[0], math.MaxInt
	for _, cell := range f.cells {
		for _, end := range ends {
			way := end.Sub(cell)
			if d := way.X*way.X + way.Y*way.Y; d < nearest && f.body.layer.Reachable(cell, end) {
				exit, nearest = cell, d
			}
		}
	}
	return exit, true
}
