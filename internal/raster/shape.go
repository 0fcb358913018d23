package raster

import (
	"errors"
	"math"
)

// The reasons for refusing a shape.
var (
	ErrEmpty     = errors.New("shape has no points")
	ErrNotFinite = errors.New("shape has a NaN or infinite number")
	ErrNegative  = errors.New("shape has a negative radius")
)

// Point is a position or a size.
type Point struct{ X, Y float64 }

// Shape is everything within Radius of a chain of points, in world units. One
// point makes a circle, two make a capsule, and more make a line that is twice
// Radius thick, or a polygon.
type Shape struct {
	Points []Point
	Radius float64

	// Closed joins the last point to the first and fills the inside. The
	// outline may run either way and may cross itself (the non-zero rule).
	Closed bool
}

// Check returns the error that AppendSpans would.
func (s Shape) Check() error {
	switch {
	case len(s.Points) == 0:
		return ErrEmpty
	case !finite(s.Radius):
		return ErrNotFinite
	case s.Radius < 0:
		return ErrNegative
	}
	for _, p := range s.Points {
		if !p.finite() {
			return ErrNotFinite
		}
	}
	return nil
}

// Sincos is math.Sincos with the same bits on every platform, and with exact
// quarter turns.
func Sincos(angle float64) (sin, cos float64) {
	if !finite(angle) {
		return math.NaN(), math.NaN()
	}
	if math.Abs(angle) > 2*math.Pi {
		angle = math.Mod(angle, 2*math.Pi)
	}
	quarters := math.RoundToEven(angle / (math.Pi / 2))
	x := angle - float64(quarters*(math.Pi/2))

	// Taylor's series, innermost term first. Eight terms reach full precision
	// within an eighth of a turn.
	sin, cos = 1, 1
	for n := 16.0; n > 0 && x != 0; n -= 2 {
		sin = 1 - float64(sin*(x*x/(n*(n+1))))
		cos = 1 - float64(cos*(x*x/(n*(n-1))))
	}
	sin = float64(sin * x)
	for range int(quarters) & 3 {
		sin, cos = cos, -sin
	}
	return sin, cos
}

func finite(v float64) bool { return math.Abs(v) <= math.MaxFloat64 }

func (p Point) finite() bool { return finite(p.X) && finite(p.Y) }
