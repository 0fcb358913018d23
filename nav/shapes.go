package nav

import (
	"fmt"

	"github.com/gridnav/gridnav/internal/raster"
)

// Shape is everything within Radius of a chain of points, in world units and
// relative to an obstacle's position. One point makes a circle, two a capsule, and
// more a line or, if Closed, a filled polygon, which may be concave.
//
// A shape covers each cell whose inside it overlaps. One with no thickness still
// covers cells enough that nothing crosses it.
type Shape struct {
	Points []Vec
	Radius float64
	Closed bool
}

// Circle returns a circle round the obstacle's position.
func Circle(radius float64) Shape { return Shape{Points: []Vec{{}}, Radius: radius} }

// Box returns a box of a full size, centred on the obstacle's position.
func Box(size Vec) Shape {
	x, y := size.X/2, size.Y/2
	return Polygon(Vec{-x, -y}, Vec{x, -y}, Vec{x, y}, Vec{-x, y})
}

// Capsule returns a thick line with round ends.
func Capsule(a, b Vec, radius float64) Shape { return Shape{Points: []Vec{a, b}, Radius: radius} }

// Polygon returns a filled polygon.
func Polygon(points ...Vec) Shape { return Shape{Points: points, Closed: true} }

// Line returns an open line with no thickness: a fence or a thin wall.
func Line(points ...Vec) Shape { return Shape{Points: points} }

// maxShapePoints bounds the time that one shape can take.
const maxShapePoints = 1 << 16

// appendSpans appends the cells that a shape covers in a pose.
func (o *obstacles) appendSpans(dst []raster.Span, s Shape, at Vec, angle float64) ([]raster.Span, error) {
	if len(s.Points) > maxShapePoints {
		return dst, fmt.Errorf("%w: a shape has at most %d points", ErrTooLarge, maxShapePoints)
	}
	ok := at.sane() && sane(angle) && sane(s.Radius)
	for _, p := range s.Points {
		ok = ok && p.sane()
	}
	if !ok {
		return dst, fmt.Errorf("%w: a shape or its pose has a number that is NaN or beyond %g", ErrInvalid, farthest)
	}
	sin, cos := 0.0, 1.0
	if angle != 0 {
		sin, cos = raster.Sincos(angle)
	}
	o.points = o.points[:0]
	for _, p := range s.Points {
		o.points = append(o.points, raster.Point(at.Add(Vec{p.dot(Vec{cos, -sin}), p.dot(Vec{sin, cos})})))
	}
	dst, err := o.raster.AppendSpans(dst, raster.Shape{Points: o.points, Radius: s.Radius, Closed: s.Closed})
	if err != nil {
		return dst, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	return dst, nil
}
