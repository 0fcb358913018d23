package nav

import (
	"image"
	"math"
	"slices"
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
	f.listEnds(start)
	if !standing {
		if start, standing = f.chooseExit(from); !standing {
			return StartBlocked
		}
		f.listEnds(start)
	}
	f.start = start
	return Searching
}

// connected reports whether a query has a whole path, without searching for it.
func (f *Finder) connected(from Vec, goals []Goal, opt Options) bool {
	f.from, f.goals, f.opt, f.status = from, append(f.goals[:0], goals...), opt, Unset
	f.opt.AllowPartial = false
	return f.locate() == Searching &&
		slices.ContainsFunc(f.ends, func(end image.Point) bool { return f.body.layer.Reachable(f.start, end) })
}

func (f *Finder) listEnds(start image.Point) {
	f.ends, f.owners = f.ends[:0], f.owners[:0]
	for i := range f.goals {
		goal := &f.goals[i]
		if goal.inRange(f.from) && f.body.open(start) {
			f.ends = append(f.ends, start)
		} else {
			f.ends, _ = f.grid.appendEnds(f.ends, &f.body, goal, start, f.opt.AllowBlockedGoal || f.opt.AllowBlockedStart && goal.At == f.from)
		}
		if len(f.ends) == len(f.owners) && f.opt.AllowPartial {
			f.ends = append(f.ends, f.body.onMap(f.body.cell(f.grid.toCells(goal.At))))
		}
		if len(f.goals) > 1 {
			f.ends = f.sieve.sift(f.grid, f.ends, len(f.owners))
		}
		for len(f.owners) < len(f.ends) {
			f.owners = append(f.owners, i)
		}
	}
	if len(f.goals) > 1 {
		f.sieve.done(f.grid, f.ends)
	}
}

// chooseExit picks one of the shortest ways out of a wall: one that leads to a
// goal if any does, and of those the nearest to it.
func (f *Finder) chooseExit(from Vec) (exit image.Point, ok bool) {
	f.cells = f.grid.appendExits(f.cells[:0], &f.body, from)
	if len(f.cells) == 0 {
		return exit, false
	}
	exit, nearest := f.cells[0], math.MaxInt
	for _, cell := range f.cells {
		for _, end := range f.ends {
			way := end.Sub(cell)
			if d := way.X*way.X + way.Y*way.Y; d < nearest && f.body.layer.Reachable(cell, end) {
				exit, nearest = cell, d
			}
		}
	}
	return exit, true
}
