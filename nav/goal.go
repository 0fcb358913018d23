package nav

import "math"

// Goal is where a path should end. With only At set, that is a point.
type Goal struct {
	At Vec

	// Beside ends the path in a cell that shares a side with the target, as
	// for a tree to fell or a building to repair. The target may be solid.
	Beside bool

	// Range ends the path at the first cell centre that is at most this far from
	// the target, in a straight line and whatever is in between. If the unit can
	// reach no such centre, any point of a cell will do, and a unit that is in range
	// stays. A GridAligned path needs a centre: one in range, or else the target's own.
	Range float64

	// Size makes the target of Beside or Range a box centred on At. Give it
	// for any target that is larger than a cell.
	Size Vec
}

func (goal *Goal) isPoint() bool { return !goal.Beside && goal.Range == 0 }

// ranged reports whether a unit must be in range to have arrived.
func (goal *Goal) ranged() bool { return goal != nil && !goal.Beside && goal.Range > 0 }

// inRange reports whether the goal has a Range, and a position is within it.
func (goal *Goal) inRange(p Vec) bool {
	way := p.Sub(goal.At)
	way = Vec{math.Abs(way.X), math.Abs(way.Y)}.Sub(goal.Size.Scale(0.5))
	return goal.Range > 0 && (Vec{max(way.X, 0), max(way.Y, 0)}).Length() <= goal.Range
}

// comparable replaces any NaN by a number that is refused in the same way.
func (goal Goal) comparable() Goal {
	if !goal.At.sane() {
		goal.At = Vec{farthest, farthest}
	}
	if !sane(goal.Range) || !goal.Size.sane() {
		goal.Range, goal.Size = -1, Vec{}
	}
	return goal
}

func (g *Grid) checkGoal(goal *Goal) Status {
	if _, ok := g.CellAt(goal.At); !ok {
		return OutOfBounds
	}
	if !sane(goal.Range) || !goal.Size.sane() || goal.Range < 0 || goal.Size.X < 0 || goal.Size.Y < 0 {
		return InvalidOptions
	}
	return Searching
}
