package nav

import "math"

// Vec is a position or a size in world units. A cell is an image.Point.
type Vec struct{ X, Y float64 }

// farthest bounds every number that comes in, so that no arithmetic overflows.
const farthest = 1e100

// sane is false for NaN too.
func sane(v float64) bool { return math.Abs(v) <= farthest }

func (a Vec) sane() bool { return sane(a.X) && sane(a.Y) }

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y} }

// Sub returns a - b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y} }

// Scale returns a times k.
func (a Vec) Scale(k float64) Vec { return a.mul(Vec{k, k}) }

// Length returns the distance from zero to a. Like the other methods, it gives the same
// bits on every platform.
func (a Vec) Length() float64 { return math.Sqrt(a.dot(a)) }

// Every product is rounded by an explicit float64(), because otherwise some
// processors fuse it with an addition and get another result.

func (a Vec) mul(b Vec) Vec     { return Vec{float64(a.X * b.X), float64(a.Y * b.Y)} }
func (a Vec) div(b Vec) Vec     { return Vec{a.X / b.X, a.Y / b.Y} }
func (a Vec) dot(b Vec) float64 { return float64(a.X*b.X) + float64(a.Y*b.Y) }

func (a Vec) toward(b Vec, fraction float64) Vec { return a.Add(b.Sub(a).Scale(fraction)) }
