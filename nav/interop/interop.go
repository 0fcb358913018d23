// Package interop keeps a nav.Grid in step with the maps and colliders that a
// game already holds in other libraries.
//
//   - Build and sync a Grid from a quasilyte/pathing grid: [Terrain].
//   - Lay the shapes of a solarlune/resolv space over a Grid: [Colliders].
//
// Neither library is imported. Their values fit the interfaces here as they are,
// and no call needs type arguments.
//
// A sync reads its source and writes the Grid, so it must not overlap an edit of
// the one or any use of the other.
package interop

import "reflect"

// XY is a cell, such as pathing.GridCoord.
type XY interface{ ~struct{ X, Y int } }

// XYF is a position, such as resolv.Vector.
type XYF interface{ ~struct{ X, Y float64 } }

// isNil sees a nil pointer inside an interface too.
func isNil(source any) bool {
	v := reflect.ValueOf(source)
	return !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil()
}
