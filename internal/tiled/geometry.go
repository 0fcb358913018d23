package tiled

import (
	"cmp"
	"math"

	"github.com/gridnav/gridnav/internal/raster"
)

// Shapes pass through three spaces. Objects are stored in "pixels", which on an
// isometric map run along its two axes. They are turned, and tiles are drawn, on
// the "screen", whose origin here is the top corner of cell (0, 0). What this
// package hands out is in cells, before the layer's offset.

// Point is a position or a size.
type Point = raster.Point

// An ellipse becomes a polygon with this many sides a quarter, which falls short
// of it by at most 0.03% of its radius.
const arcSteps = 32

// circle goes once round, from the left by way of the top.
var circle = func() (ways [4*arcSteps + 1]Point) {
	for i := range ways {
		ways[i].Y, ways[i].X = raster.Sincos(float64(2*arcSteps+i) * (math.Pi / 2 / arcSteps))
	}
	return ways
}()

func add(a, b Point) Point { return Point{X: a.X + b.X, Y: a.Y + b.Y} }

// mul rounds its products, so that no platform fuses them with a sum.
func mul(a Point, x, y float64) Point { return Point{X: float64(a.X * x), Y: float64(a.Y * y)} }

// Projection is how a grid lies on the screen.
type Projection struct {
	TileSize  Point
	Isometric bool
}

func (p Projection) toScreen(pixel Point) Point {
	if !p.Isometric {
		return pixel
	}
	return mul(Point{X: pixel.X - pixel.Y, Y: pixel.X + pixel.Y}, p.TileSize.X/p.TileSize.Y/2, 0.5)
}

func (p Projection) toCells(screen Point) Point {
	x, y := screen.X/p.TileSize.X, screen.Y/p.TileSize.Y
	if !p.Isometric {
		return Point{X: x, Y: y}
	}
	return Point{X: y + x, Y: y - x}
}

// turn returns the function that takes an offset on the screen from an object's
// position to where its rotation puts it.
func (p Projection) turn(o *object) func(Point) Point {
	at, sin, cos := p.toScreen(Point{X: o.X, Y: o.Y}), 0.0, 1.0
	if o.Rotation != nil {
		sin, cos = raster.Sincos(*o.Rotation * (math.Pi / 180))
	}
	return func(q Point) Point {
		return add(at, add(mul(Point{X: cos, Y: sin}, q.X, q.X), mul(Point{X: -sin, Y: cos}, q.Y, q.Y)))
	}
}

// outline returns an object's shape on the screen, passed through then. Points and
// text are marks, not things, and have no points.
func (p Projection) outline(o *object, then func(Point) Point) raster.Shape {
	shape, size := raster.Shape{Closed: true}, o.size()
	switch {
	case o.Polygon != nil:
		shape.Points = append(shape.Points, *o.Polygon...)
	case o.Polyline != nil:
		shape.Points, shape.Closed = append(shape.Points, *o.Polyline...), false
	case bool(o.Point) || o.Text != nil || size == Point{}:
	case bool(o.Ellipse):
		shape.Points = rounded(size, mul(size, 0.5, 0.5))
	case bool(o.Capsule):
		radius := min(size.X, size.Y) / 2
		shape.Points = rounded(size, Point{X: radius, Y: radius})
	default:
		shape.Points = corners(size)
	}
	turn := p.turn(o)
	for i, q := range shape.Points {
		shape.Points[i] = then(turn(p.toScreen(q)))
	}
	return shape
}

func corners(size Point) []Point { return []Point{{}, {X: size.X}, size, {Y: size.Y}} }

// rounded returns a rectangle whose corners are quarters of an ellipse.
func rounded(size, radius Point) []Point {
	outline := make([]Point, 0, 4*(arcSteps+1))
	for i, corner := range corners(add(size, mul(radius, -2, -2))) {
		for _, way := range circle[i*arcSteps:][:arcSteps+1] {
			outline = append(outline, add(add(corner, radius), mul(radius, way.X, way.Y)))
		}
	}
	return outline
}

// imageSize returns the size of a tile's picture.
func (t Placed) imageSize() Point {
	size := Point{X: t.set.TileWidth, Y: t.set.TileHeight}
	if t.Tile == nil {
		return size
	}
	return cmp.Or(t.size(), t.Image.size(), Point{X: t.ImageWidth, Y: t.ImageHeight}, size)
}

// fit returns the function that takes a point of a tile's picture to the screen,
// when the tile is drawn in a box.
func (t Placed) fit(topLeft, box Point) func(Point) Point {
	size := t.imageSize()
	x, y := box.X/size.X, box.Y/size.Y
	if t.set.FillMode == "preserve-aspect-fit" {
		x, y = min(x, y), min(x, y)
	}
	center := add(add(topLeft, mul(box, 0.5, 0.5)), mul(Point(t.set.TileOffset), x, y))
	if t.flips&flipDiagonal != 0 {
		// A tile on its side keeps its bottom left corner.
		center = add(center, mul(Point{X: 0.5, Y: 0.5}, box.Y-box.X, box.Y-box.X))
	}
	return func(q Point) Point {
		q = mul(add(q, mul(size, -0.5, -0.5)), x, y)
		if t.flips&flipDiagonal != 0 {
			q.X, q.Y = q.Y, q.X
		}
		if t.flips&flipX != 0 {
			q.X = -q.X
		}
		if t.flips&flipY != 0 {
			q.Y = -q.Y
		}
		return add(center, q)
	}
}

// shapes calls visit with a tile's collision shapes, which place takes from its
// picture to cells.
func (m *Map) shapes(t Placed, place func(Point) Point, visit func(raster.Shape) error) error {
	var editor Projection
	var origin Point
	if grid := t.set.Grid; grid.Orientation == "isometric" {
		editor = Projection{grid.size(), true}
		origin = Point{X: grid.Width / 2, Y: t.imageSize().Y - grid.Height}
	}
	for _, o := range t.ObjectGroup.Objects {
		o, _, err := m.complete(o, t.set.name)
		if err == nil {
			err = visit(editor.outline(&o, func(q Point) Point { return place(add(origin, q)) }))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// TileShapes calls visit with the collision shapes of a tile in cell (0, 0).
func (m *Map) TileShapes(t Placed, visit func(raster.Shape) error) error {
	box := t.imageSize()
	if t.set.TileRenderSize == "grid" {
		box = m.TileSize
	}
	topLeft := Point{Y: m.TileSize.Y - box.Y}
	if m.Isometric {
		topLeft.X = -m.TileSize.X / 2
	}
	fit := t.fit(topLeft, box)
	return m.shapes(t, func(q Point) Point { return m.toCells(fit(q)) }, visit)
}

// anchors says where in its picture a tile object's position is.
var anchors = map[string]Point{
	"topleft": {X: 0, Y: 0}, "top": {X: 0.5, Y: 0}, "topright": {X: 1, Y: 0},
	"left": {X: 0, Y: 0.5}, "center": {X: 0.5, Y: 0.5}, "right": {X: 1, Y: 0.5},
	"bottomleft": {X: 0, Y: 1}, "bottom": {X: 0.5, Y: 1}, "bottomright": {X: 1, Y: 1},
}

// picture returns the function that takes a point of a tile object's picture to
// cells.
func (m *Map) picture(o *Object) func(Point) Point {
	anchor, ok := anchors[o.Tile.set.ObjectAlignment]
	if !ok {
		if anchor = anchors["bottomleft"]; m.Isometric {
			anchor = anchors["bottom"]
		}
	}
	size := o.Tile.imageSize()
	box := Point{X: cmp.Or(o.Width, size.X), Y: cmp.Or(o.Height, size.Y)}
	fit := o.Tile.fit(mul(box, -anchor.X, -anchor.Y), box)
	turn := m.turn(&o.object)
	return func(q Point) Point { return m.toCells(turn(fit(q))) }
}

// ObjectShapes calls visit with the collision shapes of a tile object.
func (m *Map) ObjectShapes(o Object, visit func(raster.Shape) error) error {
	return m.shapes(o.Tile, m.picture(&o), visit)
}

// Outline returns an object's own shape, which for a tile is its whole picture.
func (m *Map) Outline(o Object) raster.Shape {
	if o.Tile.set == nil {
		return m.outline(&o.object, m.toCells)
	}
	shape, place := raster.Shape{Points: corners(o.Tile.imageSize()), Closed: true}, m.picture(&o)
	for i, q := range shape.Points {
		shape.Points[i] = place(q)
	}
	return shape
}
