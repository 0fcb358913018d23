package debugdraw

import (
	"image"
	"image/color"
	"iter"

	"github.com/gridnav/gridnav/nav"
)

// ruledCell is the size in pixels from which cells have lines between them.
const ruledCell = 8

// A tile is, along one axis, a cell and its pixels, or where cells are smaller than
// pixels, a pixel and its cells. Each range runs up to its end.
type tile struct{ cell, cellEnd, pixel, pixelEnd int }

// tiles cuts some cells and pixels as canvas.block does.
func tiles(first, cells, pixels int) iter.Seq[tile] {
	return func(yield func(tile) bool) {
		t := tile{cell: first}
		for i := 1; i <= cells; i++ {
			if t.cellEnd, t.pixelEnd = first+i, scaled(i, cells, pixels); t.pixelEnd > t.pixel {
				if !yield(t) {
					return
				}
				t.cell, t.pixel = t.cellEnd, t.pixelEnd
			}
		}
	}
}

func (c *canvas) columns() iter.Seq[tile] { return tiles(c.view.Min.X, c.view.Dx(), c.size.X) }
func (c *canvas) rows() iter.Seq[tile]    { return tiles(c.view.Min.Y, c.view.Dy(), c.size.Y) }

// drawMap gives a pixel the mean colour of its cells, so that a wall too thin for a
// pixel still darkens it. It draws the first line of each row of cells, and copies that.
func (s *Scene) drawMap(c *canvas) {
	for y := range c.rows() {
		line := c.row(y.pixel, 0, c.size.X)
		for x := range c.columns() {
			ink := s.meanInk(c, image.Rect(x.cell, y.cell, x.cellEnd, y.cellEnd))
			for i := 4 * x.pixel; i < 4*x.pixelEnd; i += 4 {
				line[i], line[i+1], line[i+2], line[i+3] = ink.R, ink.G, ink.B, ink.A
			}
			if c.cell >= ruledCell {
				c.blend(x.pixelEnd-1, y.pixel, wallInk, whole/12)
			}
		}
		for below := y.pixel + 1; below < y.pixelEnd; below++ {
			copy(c.row(below, 0, c.size.X), line)
		}
		if c.cell >= ruledCell {
			c.tint(image.Rect(0, y.pixelEnd-1, c.size.X, y.pixelEnd), wallInk, whole/12)
		}
	}
	if c.cell >= ruledCell && c.wide() {
		s.crossTightCells(c)
	}
	if s.Regions {
		s.drawRegions(c)
	}
}

func (s *Scene) meanInk(c *canvas, cells image.Rectangle) color.RGBA {
	n, onMap := int64(cells.Dx())*int64(cells.Dy()), cells.Intersect(s.Grid.Bounds())
	if n == 1 {
		return c.cellInk(cells.Min)
	}
	off := n - int64(onMap.Dx()*onMap.Dy())
	r, g, b := off*int64(wallInk.R), off*int64(wallInk.G), off*int64(wallInk.B)
	for y := onMap.Min.Y; y < onMap.Max.Y; y++ {
		for x := onMap.Min.X; x < onMap.Max.X; x++ {
			ink := c.cellInk(image.Pt(x, y))
			r, g, b = r+int64(ink.R), g+int64(ink.G), b+int64(ink.B)
		}
	}
	return color.RGBA{uint8(r / n), uint8(g / n), uint8(b / n), 255}
}

func (c *canvas) cellInk(cell image.Point) color.RGBA {
	ink := costInks[c.ground.Cost(cell)]
	if c.wide() && c.tight(cell) {
		return mix(ink, tightInk, whole*2/3)
	}
	return ink
}

func (c *canvas) wide() bool { return c.ground.Body() != image.Pt(1, 1) }

// tight reports whether a cell is open, but not to the body.
func (c *canvas) tight(cell image.Point) bool { return c.ground.Cost(cell) != 0 && c.region(cell) == 0 }

// crossTightCells is for those to whom pink is the grey of costly ground.
func (s *Scene) crossTightCells(c *canvas) {
	for y := range c.rows() {
		for x := range c.columns() {
			if c.tight(image.Pt(x.cell, y.cell)) {
				r := image.Rect(x.pixel, y.pixel, x.pixelEnd, y.pixelEnd).Inset(int(c.cell / 3))
				left, top, right, bottom := float64(r.Min.X), float64(r.Min.Y), float64(r.Max.X), float64(r.Max.Y)
				c.line(nav.Vec{X: left, Y: top}, nav.Vec{X: right, Y: bottom}, 0.5, wallInk)
				c.line(nav.Vec{X: left, Y: bottom}, nav.Vec{X: right, Y: top}, 0.5, wallInk)
			}
		}
	}
}

// region returns that of the body in a cell, or 0 if it cannot stand there. One that
// is an even number of cells wide stands on corners, so each of those is tried.
func (c *canvas) region(cell image.Point) uint32 {
	body := c.ground.Body()
	last, first := cell.Sub(body.Sub(image.Pt(1, 1)).Div(2)), cell.Sub(body.Div(2))
	for _, topLeft := range [...]image.Point{last, first, {last.X, first.Y}, {first.X, last.Y}} {
		if region := c.ground.Region(topLeft); region != 0 {
			return region
		}
	}
	return 0
}

// drawRegions gives each region one of four hues and one of three hatchings, so that
// regions with near numbers differ in both.
func (s *Scene) drawRegions(c *canvas) {
	period := int(6 * c.pen)
	for y := range c.rows() {
		for x := range c.columns() {
			region := c.region(image.Pt(x.cell, y.cell))
			if region == 0 {
				continue
			}
			region--
			ink, slope := regionInks[region%4], [...]int{0, 1, period - 1}[region%3]
			for py := y.pixel; py < y.pixelEnd; py++ {
				for px := x.pixel; px < x.pixelEnd; px++ {
					c.blend(px, py, ink, whole*2/5)
					if slope != 0 && (px+slope*py)%period < period/4 {
						c.blend(px, py, wallInk, whole/4)
					}
				}
			}
		}
	}
}
