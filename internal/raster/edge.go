package raster

import "math"

// The sides of an edge, as the sign of X.
const left, right = -1.0, 1.0

// edge is a segment widened by the shape's radius, in cells. It is convex, so
// it covers one run of cells in each row.
type edge struct {
	a, b   Point // a is nearer the grid, and so more precise to measure from
	offset Point // from the segment to its straight right flank
}

func (e *edge) set(a, b, radius Point) {
	if math.Abs(a.X)+math.Abs(a.Y) > math.Abs(b.X)+math.Abs(b.Y) {
		a, b = b, a
	}
	e.a, e.b, e.offset = a, b, Point{}
	if radius.X == 0 || a.Y == b.Y {
		return
	}
	// Find the normal where the radii are equal, as they are in the world.
	d := shrink(Point{b.X - a.X, b.Y - a.Y})
	n := shrink(Point{d.Y * radius.X, -d.X * radius.Y})
	length := math.Copysign(math.Sqrt(float64(n.X*n.X)+float64(n.Y*n.Y)), d.Y)
	e.offset = Point{float64(n.X / length * radius.X), float64(n.Y / length * radius.Y)}
}

// shrink scales a vector that is not zero to a length of about 1, so that its
// products neither overflow nor vanish.
func shrink(v Point) Point {
	longest := max(math.Abs(v.X), math.Abs(v.Y))
	return Point{v.X / longest, v.Y / longest}
}

// reach returns how far to one side the edge gets in a row that it touches.
func (e *edge) reach(row int32, side float64, radius Point) float64 {
	// The outline bulges most beside the outer end, and within the row at the
	// height nearest to that.
	end := e.a
	if side*e.b.X > side*e.a.X {
		end = e.b
	}
	y := clamp(end.Y, float64(row), float64(row+1))
	if y != end.Y && e.a.Y != e.b.Y {
		switch t := (y - float64(side*e.offset.Y) - e.a.Y) / (e.b.Y - e.a.Y); {
		case t <= 0:
			end = e.a
		case t >= 1:
			end = e.b
		default:
			return e.a.X + float64(t*(e.b.X-e.a.X)) + float64(side*e.offset.X)
		}
	}
	return end.X + float64(side*halfChord(y-end.Y, radius))
}

// halfChord returns half an ellipse's width at dy from its centre.
func halfChord(dy float64, radius Point) float64 {
	if dy == 0 {
		return radius.X
	}
	if math.Abs(dy) >= radius.Y {
		return 0
	}
	v := dy / radius.Y
	return float64(radius.X * math.Sqrt((1-v)*(1+v)))
}

// run returns the borders between which e lies in a row that it touches.
func (r *Rasterizer) run(e *edge, row int32) (x0, x1 int32) {
	return borderBefore(e.reach(row, left, r.radius), r.cols), borderAfter(e.reach(row, right, r.radius), r.cols)
}
