package nav

import (
	"image"
	"math"
	"slices"
)

// Stand-ins for a start: a Field's, which wants all the cells of an area, and one that
// is in no area.
var everywhere, outside = image.Pt(-1, -1), image.Pt(-2, -2)

// appendEnds appends the cells of a body's layer where a path to a goal may end.
// Of an area those are start if it is inside, or else the rim. It reports whether
// the path goes on from there toward goal.At, and not to the cell's centre.
func (g *Grid) appendEnds(dst []image.Point, b *body, goal *Goal, start image.Point, allowBlocked bool) (ends []image.Point, offCenter bool) {
	if goal.isPoint() {
		p := g.toCells(goal.At)
		cell, ok := b.standing(p)
		if !ok && allowBlocked {
			return g.appendExits(dst, b, p), true
		}
		return append(dst, b.onMap(cell)), true
	}
	ends = dst
	if goal.Beside {
		ends = g.appendBeside(ends, b, goal)
	}
	if goal.Range > 0 {
		ends = g.appendInRange(ends, b, goal, start)
	}
	if goal.Beside || slices.ContainsFunc(ends[len(dst):], b.open) {
		return ends, false
	}
	return g.appendFringe(ends, b, goal), true
}

// appendFringe appends the cells that have a free point in range, if not their centre.
func (g *Grid) appendFringe(dst []image.Point, b *body, goal *Goal) []image.Point {
	grown := Goal{At: goal.At, Range: goal.Range, Size: goal.Size.Add(g.config.CellSize)}
	ends := g.appendInRange(dst, b, &grown, outside)
	kept := slices.DeleteFunc(ends[len(dst):], func(cell image.Point) bool {
		return !b.open(cell) || !goal.inRange(g.toWorld(b.fit(cell, g.toCells(goal.At))))
	})
	return ends[:len(dst)+len(kept)]
}

func (g *Grid) appendBeside(dst []image.Point, b *body, goal *Goal) []image.Point {
	const hair = 1e-6 // a box that ends on a cell's border does not cover that cell
	at, half := g.toCells(goal.At), goal.Size.div(g.config.CellSize).Scale(0.5)
	half = Vec{max(half.X-hair, 0), max(half.Y-hair, 0)}

	// The cells of the layer from first to last overlap the target.
	first, last := cellOf(at.Sub(half)).Sub(b.layer.size).Add(image.Pt(1, 1)), cellOf(at.Add(half))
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
	size, half := g.config.CellSize, goal.Size.Scale(0.5)
	at := g.toCells(goal.At).Sub(b.center(image.Point{})) // so that cell centres are whole numbers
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
