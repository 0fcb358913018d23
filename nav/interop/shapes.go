package interop

import (
	"reflect"
	"slices"

	"github.com/gridnav/gridnav/nav"
)

// Space is a *resolv.Space, and S is its IShape.
type Space[S any] interface {
	ForEachShape(func(shape S, index, count int) bool)
}

// Body is a resolv.IShape. To be drawn it must also have the methods of a circle
// or of a polygon: Radius, or Transformed, SATAxes, Rotation and Scale.
type Body[V XYF, T ~uint64] interface {
	ID() uint32
	Position() V
	Tags() *T
}

type circle interface{ Radius() float64 }

type polygon[V XYF] interface {
	Transformed() []V
	SATAxes() []V
	Rotation() float64
	Scale() V
}

// A form is all that resolv's methods tell of a shape's outline without allocating.
type form struct {
	radius, rotation float64
	scale            nav.Vec
}

func formOf[V XYF](body any) form {
	switch body := body.(type) {
	case polygon[V]:
		return form{rotation: body.Rotation(), scale: nav.Vec(body.Scale())}
	case circle:
		return form{radius: body.Radius()}
	}
	return form{}
}

// fields watches a polygon's Points and Closed, which a game may write to and no
// method gives without allocating. The zero value sees no edits.
type fields struct {
	points    any // *[]V
	closed    *bool
	oldPoints []nav.Vec
	wasClosed bool
}

// watch notes the fields as they are now, if the body has them.
func watch[V XYF](f *fields, body any) {
	if f.points == nil {
		f.points, f.closed = field[[]V](body, "Points"), field[bool](body, "Closed")
	}
	f.oldPoints, f.wasClosed = f.oldPoints[:0], *f.closed
	for _, p := range *f.points.(*[]V) {
		f.oldPoints = append(f.oldPoints, nav.Vec(p))
	}
}

func edited[V XYF](f *fields) bool {
	points, ok := f.points.(*[]V)
	return ok && (*f.closed != f.wasClosed || !slices.EqualFunc(*points, f.oldPoints, func(p V, old nav.Vec) bool { return nav.Vec(p) == old }))
}

// field returns the address of a body's field, or of a blank if it has none such.
func field[T any](body any, name string) *T {
	if v := reflect.Indirect(reflect.ValueOf(body)); v.Kind() == reflect.Struct {
		if f, ok := v.Type().FieldByName(name); ok && f.Type == reflect.TypeFor[T]() {
			if v, err := v.FieldByIndexErr(f.Index); err == nil && v.CanAddr() {
				return v.Addr().Interface().(*T)
			}
		}
	}
	return new(T)
}

// outline returns a body's shape relative to its position, with the points
// appended to dst. ok is false if it is neither a circle nor a polygon.
func outline[V XYF](dst []nav.Vec, body any, at nav.Vec) (shape nav.Shape, ok bool) {
	switch body := body.(type) {
	case polygon[V]:
		for _, point := range body.Transformed() {
			p := nav.Vec(point)
			dst = append(dst, nav.Vec{X: p.X - at.X, Y: p.Y - at.Y})
		}
		// Closed is a field, which no interface reaches. But there is an axis
		// for each edge, and only a closed outline has as many edges as points.
		return nav.Shape{Points: dst, Closed: len(body.SATAxes()) == len(dst)}, true
	case circle:
		return nav.Shape{Points: append(dst, nav.Vec{}), Radius: body.Radius()}, true
	}
	return nav.Shape{Points: dst}, false
}
