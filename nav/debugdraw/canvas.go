package debugdraw

import (
	"image"
	"image/color"
	"math"

	"github.com/gridnav/gridnav/nav"
)

// canvas is an image with a view of cells stretched over it. Its pixels count from
// the image's top left corner.
type canvas struct {
	pix    []uint8
	stride int
	size   image.Point

	view   image.Rectangle
	config nav.Config
	ground nav.Ground
	cell   float64 // the shorter side of a cell, in pixels
	pen    float64 // half the width of a path, which sets the size of every mark
}

func newCanvas(dst *image.RGBA, view image.Rectangle, config nav.Config) canvas {
	size := dst.Rect.Size()
	cell := min(float64(size.X)/float64(view.Dx()), float64(size.Y)/float64(view.Dy()))
	// Marks grow with the image too, which may be shrunk to be seen whole.
	pen := max(1, min(cell/12, 3), float64(max(size.X, size.Y))/640)
	return canvas{pix: dst.Pix, stride: dst.Stride, size: size, view: view, config: config, cell: cell, pen: pen}
}

// scaled returns the first of some pixels that falls to the i-th of some cells.
func scaled(i, cells, pixels int) int { return int(int64(i) * int64(pixels) / int64(cells)) }

// corner returns the top left pixel of a cell.
func (c *canvas) corner(cell image.Point) image.Point {
	return image.Pt(scaled(cell.X-c.view.Min.X, c.view.Dx(), c.size.X), scaled(cell.Y-c.view.Min.Y, c.view.Dy(), c.size.Y))
}

// block returns the pixels of a cell in view: at least one, which it may share.
func (c *canvas) block(cell image.Point) image.Rectangle {
	p, next := c.corner(cell), c.corner(cell.Add(image.Pt(1, 1)))
	return image.Rectangle{Min: p, Max: image.Pt(max(p.X+1, next.X), max(p.Y+1, next.Y))}
}

// place converts world units to pixels.
func (c *canvas) place(p nav.Vec) nav.Vec {
	x, y := (p.X-c.config.Origin.X)/c.config.CellSize.X, (p.Y-c.config.Origin.Y)/c.config.CellSize.Y
	return nav.Vec{
		X: (x - float64(c.view.Min.X)) * float64(c.size.X) / float64(c.view.Dx()),
		Y: (y - float64(c.view.Min.Y)) * float64(c.size.Y) / float64(c.view.Dy()),
	}
}

func (c *canvas) row(y, x0, x1 int) []uint8 { return c.pix[y*c.stride+4*x0 : y*c.stride+4*x1] }

// blend lays a share of an ink over a pixel on the canvas.
func (c *canvas) blend(x, y int, ink color.RGBA, share int) {
	p := c.row(y, x, x+1)
	ink = mix(color.RGBA{p[0], p[1], p[2], p[3]}, ink, share)
	p[0], p[1], p[2], p[3] = ink.R, ink.G, ink.B, ink.A
}

// tint is blend for a rectangle.
func (c *canvas) tint(r image.Rectangle, ink color.RGBA, share int) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			c.blend(x, y, ink, share)
		}
	}
}

// between returns the pixels from lo to hi that are among the first n.
func between(lo, hi float64, n int) (first, end int) {
	return int(min(max(lo, 0), float64(n))), int(min(max(hi+1, 0), float64(n)))
}

// drawable rules out NaN, and positions so far off that arithmetic overflows.
func drawable(p nav.Vec) bool { return math.Abs(p.X)+math.Abs(p.Y) < 1e12 }

// cover inks a pixel whose centre is some depth inside a shape, with a soft edge.
func (c *canvas) cover(x, y int, depth float64, ink color.RGBA) {
	if depth > -0.5 {
		c.blend(x, y, ink, int(whole*min(depth+0.5, 1)))
	}
}

// line inks everything within a radius of a segment. It visits only the pixels near
// that, however long it is.
func (c *canvas) line(a, b nav.Vec, radius float64, ink color.RGBA) {
	if !drawable(a) || !drawable(b) {
		return
	}
	dx, dy, reach := b.X-a.X, b.Y-a.Y, radius+1
	inverse := 1 / max(dx*dx+dy*dy, 1e-12)
	for y, bottom := between(min(a.Y, b.Y)-reach, max(a.Y, b.Y)+reach, c.size.Y); y < bottom; y++ {
		py := float64(y) + 0.5 - a.Y
		x0, x1 := a.X, b.X
		if math.Abs(dy) > 1 {
			x0, x1 = a.X+dx*clamp((py-reach)/dy), a.X+dx*clamp((py+reach)/dy)
		}
		for x, right := between(min(x0, x1)-reach, max(x0, x1)+reach, c.size.X); x < right; x++ {
			px := float64(x) + 0.5 - a.X
			t := clamp((px*dx + py*dy) * inverse)
			ex, ey := px-t*dx, py-t*dy
			c.cover(x, y, radius-math.Sqrt(ex*ex+ey*ey), ink)
		}
	}
}

func clamp(t float64) float64 { return min(max(t, 0), 1) }

func (c *canvas) disc(at nav.Vec, radius float64, ink color.RGBA) { c.line(at, at, radius, ink) }

// diamond inks a square on its corner, whose sides are a radius from its centre.
func (c *canvas) diamond(at nav.Vec, radius float64, ink color.RGBA) {
	if !drawable(at) {
		return
	}
	reach := 2*radius + 1
	for y, bottom := between(at.Y-reach, at.Y+reach, c.size.Y); y < bottom; y++ {
		for x, right := between(at.X-reach, at.X+reach, c.size.X); x < right; x++ {
			c.cover(x, y, radius-(math.Abs(float64(x)+0.5-at.X)+math.Abs(float64(y)+0.5-at.Y))/math.Sqrt2, ink)
		}
	}
}

// polyline takes world units.
func (c *canvas) polyline(path []nav.Vec, radius float64, ink color.RGBA) {
	for i := 1; i < len(path); i++ {
		c.line(c.place(path[i-1]), c.place(path[i]), radius, ink)
	}
}
