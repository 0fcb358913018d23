package nav

import (
	"image"
	"math"
)

// Goal is where a path should end. With only At set, that is a point.
type Goal struct {
	At Vec

	// Beside ends the path in a cell that shares a side with the target, as
	// for a tree to fell or a building to repair. The target may be solid.
	Beside bool

	// Range ends the path at the first cell centre that is at most this far
	// from the target, in a straight line and whatever is in between. A unit
	// that is that near stays where it is. Under 0.71 cells, no centre may be.
	Range float64

	// Size makes the target of Beside or Range a box centred on At. Give it
	// for any target that is larger than a cell.
	Size Vec
}

func (goal *Goal) isPoint() bool { return !goal.Beside && goal.Range == 0 }

// inRange reports whether the goal has a Range, and a position is within it.
func (goal *Goal) inRange(p Vec) bool {
	way := p.sub(goal.At)
	way = Vec{math.Abs(way.X), math.Abs(way.Y)}.sub(goal.Size.scale(0.5))
	return goal.Range > 0 && (Vec{max(way.X, 0), max(way.Y, 0)}).length() <= goal.Range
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

// everywhere is the start of a Field, which wants all the cells of an area.
var everywhere = image.Pt(-1, -1)

// appendEnds appends the cells of a body's layer where a path to a goal may end.
// Of an area those are start if it is inside, or else the rim.
func (g *Grid) appendEnds(dst []image.Point, b *body, goal *Goal, start image.Point, allowBlocked bool) []image.Point {
	if goal.Beside {
		dst = g.appendBeside(dst, b, goal)
	}
	if goal.Range > 0 {
		dst = g.appendInRange(dst, b, goal, start)
	}
	if !goal.isPoint() {
		return dst
	}
	p := g.toCells(goal.At)
	cell, ok := b.standing(p)
	if !ok && allowBlocked {
		return g.appendExits(dst, b, p)
	}
	return append(dst, b.onMap(cell))
}

func (g *Grid) appendBeside(dst []image.Point, b *body, goal *Goal) []image.Point {
	const hair = 1e-6 // a box that ends on a cell's border does not cover that cell
	at, half := g.toCells(goal.At), goal.Size.div(g.config.CellSize).scale(0.5)
	half = Vec{max(half.X-hair, 0), max(half.Y-hair, 0)}

	// The cells of the layer from first to last overlap the target.
	first, last := cellOf(at.sub(half)).Sub(b.layer.size).Add(image.Pt(1, 1)), cellOf(at.add(half))
	add := func(x, y int) {
		if cell := image.Pt(x, y); cell.In(g.Bounds()) {
			dst = append(dst, cell)
		}
	}
	for x := max(first.X, 0); x <= min(last.X, g.config.Cols-1); x++ {
		add(x, first.Y-1)
		add(x, last.Y+1)
	}
	for y := max(first.Y, 0); y <= min(last.Y, g.config.Rows-1); y++ {
		add(first.X-1, y)
		add(last.X+1, y)
	}
	return dst
}

func (g *Grid) appendInRange(dst []image.Point, b *body, goal *Goal, start image.Point) []image.Point {
	size, half := g.config.CellSize, goal.Size.scale(0.5)
	at := g.toCells(goal.At).sub(b.center(image.Point{})) // so that cell centres are whole numbers
	span := func(y int) (first, last int) {
		dy := max(float64(math.Abs(float64(y)-at.Y)*size.Y)-half.Y, 0)
		if dy > goal.Range {
			return 0, -1
		}
		dx := (half.X + math.Sqrt(float64((goal.Range-dy)*(goal.Range+dy)))) / size.X
		return max(-floor(dx-at.X), 0), min(floor(at.X+dx), g.config.Cols-1)
	}
	if first, last := span(start.Y); start != everywhere && first <= start.X && start.X <= last {
		return append(dst, start)
	}
	dy := (half.Y + goal.Range) / size.Y
	for y := max(floor(at.Y-dy), 0); y <= min(floor(at.Y+dy), g.config.Rows-1); y++ {
		first, last := span(y)
		aboveFirst, aboveLast := span(y - 1)
		belowFirst, belowLast := span(y + 1)
		innerFirst, innerLast := max(first, aboveFirst, belowFirst)+1, min(last, aboveLast, belowLast)-1
		for x := first; x <= last; x++ {
			if x == innerFirst && x <= innerLast && start != everywhere {
				x = innerLast + 1
			}
			dst = append(dst, image.Pt(x, y))
		}
	}
	return dst
}

// A sieve keeps a list of ends from holding a cell twice, so that however many goals
// overlap, the list is no longer than the map.
type sieve []uint64

// sift drops the cells after the first kept that are in the list already. Call done
// when the list is whole.
func (s *sieve) sift(g *Grid, cells []image.Point, kept int) []image.Point {
	if *s == nil {
		*s = make(sieve, len(g.values)/64+1)
	}
	for _, cell := range cells[kept:] {
		if i := cell.Y*g.config.Cols + cell.X; (*s)[i/64]>>(i%64)&1 == 0 {
			(*s)[i/64] |= 1 << (i % 64)
			cells[kept] = cell
			kept++
		}
	}
	return cells[:kept]
}

func (s sieve) done(g *Grid, cells []image.Point) {
	for _, cell := range cells {
		s[(cell.Y*g.config.Cols+cell.X)/64] = 0
	}
}
