package smoothing

import (
	"image"
	"math"
)

// Hit is the outcome of a Raycast.
type Hit struct {
	Blocked  bool
	Fraction float64     // of the way that the body gets; 1 if not blocked
	Cell     image.Point // the wall that stops it, which is off the map at an edge
}

const (
	// A body may touch a wall, to within this much.
	tolerance = 1e-9

	// A point is a body of this radius, so that it slips through no seam.
	speck = 1e-7
)

// Visible reports whether a body can move in a straight line from a to b without
// overlapping a wall or the map's edge. It is Raycast without the details.
func Visible(t *Terrain, a, b, radius Vec) bool { return !Raycast(t, a, b, radius).Blocked }

// Raycast moves a body from a toward b until it meets a wall or the map's edge.
// The body is an ellipse with the given radii, and the geometry is exact. A
// point, with radii of zero, is stopped by so much as touching a wall's corner,
// and on the line between two cells belongs to the one right of it or below.
//
// If a is off the map, or any number is not finite, the body is blocked at once.
func Raycast(t *Terrain, a, b, radius Vec) Hit { return ground{Terrain: t}.cast(a, b, radius) }

func (g ground) cast(a, b, radius Vec) Hit {
	if g.Terrain == nil || !a.on(g.Bounds()) || !b.finite() || !radius.finite() {
		return Hit{Blocked: true}
	}
	bounds := g.Bounds()
	r := ray{aim(a.X, b.X, radius.X), aim(a.Y, b.Y, radius.Y), Hit{Fraction: 1}}
	if at, edge := r.x.leaves(bounds.Max.X); at < 1 {
		r.hit = Hit{true, at, image.Pt(edge, int(clamp(r.y.at(at), 0, float64(bounds.Max.Y-1))))}
	}
	if at, edge := r.y.leaves(bounds.Max.Y); at < r.hit.Fraction {
		r.hit = Hit{true, at, image.Pt(int(clamp(r.x.at(at), 0, float64(bounds.Max.X-1))), edge)}
	}
	if r.hit.Fraction > 0 {
		r.sweep(g, bounds)
	}
	return r.hit
}

type ray struct {
	x, y axis
	hit  Hit
}

// axis is the motion of a body along x or y.
type axis struct {
	start, delta, radius float64
	inverse              float64 // of delta, or 0 if that is
}

func newAxis(start, end, radius float64) axis {
	if math.Abs(end-start) < 1e-13 {
		return axis{start: start, radius: radius}
	}
	return axis{start, end - start, radius, 1 / (end - start)}
}

// aim is newAxis for any finite numbers, and with the allowances above.
func aim(start, end, radius float64) axis {
	end, radius = clamp(end, -1e15, 1e15), lesser(radius, 1e9)-tolerance
	if radius < speck {
		return newAxis(inside(start), inside(end), speck)
	}
	return newAxis(start, end, radius)
}

// inside moves a coordinate off the borders of its cell.
func inside(v float64) float64 {
	low := math.Floor(v)
	return clamp(v, low+8*speck, low+(1-8*speck))
}

func (a *axis) at(t float64) float64 { return a.start + float64(a.delta*t) }

// between returns the times during which the body's centre is in (lo, hi).
func (a *axis) between(lo, hi float64) (enter, leave float64) {
	switch {
	case a.inverse > 0:
		return float64((lo - a.start) * a.inverse), float64((hi - a.start) * a.inverse)
	case a.inverse < 0:
		return float64((hi - a.start) * a.inverse), float64((lo - a.start) * a.inverse)
	case lo < a.start && a.start < hi:
		return -1, 2
	}
	return 2, -1
}

// leaves returns when the body first sticks out of 0 to size, and into what cell.
func (a *axis) leaves(size int) (at float64, edge int) {
	lo, hi := a.radius, float64(size)-a.radius
	if a.start > hi || a.start >= lo && a.delta > 0 {
		edge = size
	} else {
		edge = -1
	}
	if a.start < lo || a.start > hi {
		return 0, edge
	}
	if a.inverse == 0 {
		return 2, edge
	}
	_, at = a.between(lo, hi)
	return at, edge
}

// cells returns the first and last cell that the body covers between two times,
// in the order of travel, and the step from one to the next.
func (a *axis) cells(enter, leave float64, size int) (first, last, step int) {
	if a.delta < 0 {
		return min(int(a.at(enter)+a.radius), size-1), int(a.at(leave) - a.radius), -1
	}
	return int(a.at(enter) - a.radius), min(int(a.at(leave)+a.radius), size-1), 1
}

// sweep goes through the rows that the body's bounding box crosses, a run of
// cells at a time, and tests each run of wall exactly.
func (r *ray) sweep(g ground, bounds image.Rectangle) {
	firstRow, lastRow, rowStep := r.y.cells(0, r.hit.Fraction, bounds.Max.Y)
	for y := firstRow; y != lastRow+rowStep; y += rowStep {
		enter, leave := r.y.between(float64(y)-r.y.radius, float64(y+1)+r.y.radius)
		if enter, leave = greater(enter, 0), lesser(leave, r.hit.Fraction); enter > leave {
			if r.y.inverse != 0 && y != firstRow {
				return
			}
			continue
		}
		x, last, step := r.x.cells(enter, leave, bounds.Max.X)
		from, to := min(x, last), max(x, last)+1
		for (last-x)*step >= 0 {
			run := g.Run(x, y)
			lo, hi := int(run.Lo), int(run.Hi)
			if g.wall(image.Pt(x, y)) && r.strike(max(lo, from), min(hi, to), y) {
				_, last, _ = r.x.cells(enter, r.hit.Fraction, to)
				last = max(last, from)
			}
			if x = hi; step < 0 {
				x = lo - 1
			}
		}
	}
}

// strike reports whether the wall from lo to hi in row y is the first hit so far.
// The centres that overlap it form two crossed boxes and an ellipse at each corner.
func (r *ray) strike(lo, hi, y int) bool {
	left, right, top, bottom := float64(lo), float64(hi), float64(y), float64(y+1)
	at := lesser(
		r.box(left-r.x.radius, right+r.x.radius, top, bottom),
		r.box(left, right, top-r.y.radius, bottom+r.y.radius))
	for _, corner := range [4]Vec{{left, top}, {right, top}, {left, bottom}, {right, bottom}} {
		at = lesser(at, r.ellipse(corner))
	}
	if at >= r.hit.Fraction {
		return false
	}
	r.hit = Hit{true, at, image.Pt(min(max(int(r.x.at(at)), lo), hi-1), y)}
	return true
}

const miss = 2

func (r *ray) box(left, right, top, bottom float64) float64 {
	enterX, leaveX := r.x.between(left, right)
	enterY, leaveY := r.y.between(top, bottom)
	if enter := greater(greater(enterX, enterY), 0); enter < lesser(leaveX, leaveY) {
		return enter
	}
	return miss
}

func (r *ray) ellipse(at Vec) float64 {
	// Stretch each axis by the other's radius, which makes it a circle.
	to := Vec{float64((at.X - r.x.start) * r.y.radius), float64((at.Y - r.y.start) * r.x.radius)}
	way := Vec{float64(r.x.delta * r.y.radius), float64(r.y.delta * r.x.radius)}
	radius := float64(r.x.radius * r.y.radius)
	radius2 := float64(radius * radius)
	if to.dot(to) < radius2 {
		return 0
	}
	ahead, aside, way2 := to.dot(way), to.cross(way), way.dot(way)
	inside := float64(radius2*way2) - float64(aside*aside)
	if ahead <= 0 || inside <= 0 {
		return miss
	}
	return greater(ahead-math.Sqrt(inside), 0) / way2
}
