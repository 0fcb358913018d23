package nav

import (
	"image"
	"math"
)

// An area is the cells of a body's layer whose centres are in range of a goal.
type area struct {
	at          Vec // in cells, such that centres are whole numbers
	half, size  Vec // of the target and of a cell, in world units
	reach       float64
	top, bottom int // no other rows hold any
	cols        int
}

func (g *Grid) areaOf(b *body, goal *Goal) area {
	a := area{
		at: g.toCells(goal.At).Sub(b.center(image.Point{})), half: goal.Size.Scale(0.5), size: g.config.CellSize,
		reach: goal.Range, cols: g.config.Cols,
	}
	rows := (a.half.Y + a.reach) / a.size.Y
	a.top, a.bottom = max(floor(a.at.Y-rows), 0), min(floor(a.at.Y+rows), g.config.Rows-1)
	return a
}

// span returns the first and last cell of a row.
func (a *area) span(y int) (first, last int) {
	dy := max(float64(math.Abs(float64(y)-a.at.Y)*a.size.Y)-a.half.Y, 0)
	if dy > a.reach {
		return 0, -1
	}
	dx := (a.half.X + math.Sqrt(float64((a.reach-dy)*(a.reach+dy)))) / a.size.X
	return max(-floor(dx-a.at.X), 0), min(floor(a.at.X+dx), a.cols-1)
}

func (a *area) contains(cell image.Point) bool {
	first, last := a.span(cell.Y)
	return first <= cell.X && cell.X <= last
}

// appendRim appends the cells that have a neighbour outside.
func (a *area) appendRim(dst []image.Point) []image.Point {
	for y := a.top; y <= a.bottom; y++ {
		first, last := a.span(y)
		aboveFirst, aboveLast := a.span(y - 1)
		belowFirst, belowLast := a.span(y + 1)
		innerFirst, innerLast := max(first, aboveFirst, belowFirst)+1, min(last, aboveLast, belowLast)-1
		for x := first; x <= last; x++ {
			if x == innerFirst && x <= innerLast {
				x = innerLast + 1
			}
			dst = append(dst, image.Pt(x, y))
		}
	}
	return dst
}
