package nav

import "math"

// Vec is a position or a size in world units. A cell is an image.Point.
type Vec struct{ X, Y float64 }

// farthest bounds every number that comes in, so that no arithmetic overflows.
const farthest = 1e100

// sane is false for NaN too.
func sane(v float64) bool { return math.Abs(v) <= farthest }

func (a Vec) sane() bool { return sane(a.X) && sane(a.Y) }

// Every product is rounded by an explicit float64(), because otherwise some
// processors fuse it with an addition and get another result.

func (a Vec) add(b Vec) Vec       { return Vec{a.X + b.X, a.Y + b.Y} }
func (a Vec) sub(b Vec) Vec       { return Vec{a.X - b.X, a.Y - b.Y} }
func (a Vec) mul(b Vec) Vec       { return Vec{float64(a.X * b.X), float64(a.Y * b.Y)} }
func (a Vec) div(b Vec) Vec       { return Vec{a.X / b.X, a.Y / b.Y} }
func (a Vec) scale(k float64) Vec { return a.mul(Vec{k, k}) }
func (a Vec) dot(b Vec) float64   { return float64(a.X*b.X) + float64(a.Y*b.Y) }
func (a Vec) length() float64     { return math.Sqrt(a.dot(a)) }

func (a Vec) toward(b Vec, fraction float64) Vec { return a.add(b.sub(a).scale(fraction)) }
