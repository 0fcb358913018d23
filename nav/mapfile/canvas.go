package mapfile

import (
	"bytes"
	"image"
	"math"

	"github.com/gridnav/gridnav/internal/raster"
	"github.com/gridnav/gridnav/internal/source"
	"github.com/gridnav/gridnav/nav"
)

// A few bytes can describe a shape as large as the map, so a small file could take
// hours to paint. Work is counted in spans painted, and is limited to seconds.
const (
	maxWork      = 1 << 28
	workPerEdge  = 16  // for each row that it crosses
	workPerStamp = 256 // for the memory that it keeps
	cellsPerWork = 32  // along a span
)

// canvas gathers the layers of a level. A later cost replaces an earlier one, but
// what is solid stays so.
type canvas struct {
	Map
	open   []uint8 // 0 under a wall
	work   int64
	shapes *raster.Rasterizer
}

func newCanvas(config nav.Config, ground uint8) (*canvas, error) {
	if err := source.CheckSize(config.Cols, config.Rows); err != nil {
		return nil, err
	}
	// A grid of one cell judges the cell size and the origin.
	if _, err := nav.NewGrid(nav.Config{Cols: 1, Rows: 1, CellSize: config.CellSize, Origin: config.Origin}); err != nil {
		return nil, err
	}
	// Spans reach a map's size beyond zero each way, so that a tile's can be found
	// once and then moved to any cell.
	shapes, err := raster.New(2*config.Cols, 2*config.Rows,
		raster.Point{X: float64(-config.Cols), Y: float64(-config.Rows)}, raster.Point{X: 1, Y: 1})
	cells := config.Cols * config.Rows
	return &canvas{Map: Map{config, bytes.Repeat([]byte{ground}, cells)}, open: bytes.Repeat([]byte{1}, cells), shapes: shapes}, err
}

func (c *canvas) spend(work int64) error {
	if c.work += work; c.work > maxWork {
		return source.TooLarge("the level's shapes and layers cover the map too many times over")
	}
	return nil
}

// appendSpans appends the cells that a shape covers once moved by shift. Both are
// in cells, and the shape's points are overwritten.
func (c *canvas) appendSpans(spans []raster.Span, shape raster.Shape, shift raster.Point) ([]raster.Span, error) {
	if len(shape.Points) == 0 {
		return spans, c.spend(workPerEdge)
	}
	for i, p := range shape.Points {
		shape.Points[i] = raster.Point{X: p.X + shift.X, Y: p.Y + shift.Y}
	}
	if err := shape.Check(); err != nil {
		return nil, source.Invalid("%v", err)
	}
	rows, last := 0.0, shape.Points[len(shape.Points)-1]
	for _, p := range shape.Points {
		rows += 1 + min(math.Abs(p.Y-last.Y), float64(2*c.Rows))
		last = p
	}
	if err := c.spend(workPerEdge * int64(rows)); err != nil {
		return nil, err
	}
	return c.shapes.AppendSpans(spans, shape)
}

// ink is what to paint with: a cost from 0 to 255, or solid.
type ink int

const solid ink = -1

// paint inks the cells of spans, moved by at.
func (c *canvas) paint(spans []raster.Span, at image.Point, with ink) error {
	work := len(spans)
	for _, s := range spans {
		y := int(s.Y) - c.Rows + at.Y
		x0, x1 := max(int(s.X0)-c.Cols+at.X, 0), min(int(s.X1)-c.Cols+at.X, c.Cols)
		if y < 0 || y >= c.Rows || x0 >= x1 {
			continue
		}
		from, to := y*c.Cols+x0, y*c.Cols+x1
		if with == solid {
			clear(c.open[from:to])
		} else {
			c.Costs[from] = uint8(with)
			for done := 1; from+done < to; done *= 2 {
				copy(c.Costs[from+done:to], c.Costs[from:from+done])
			}
		}
		work += (to - from) / cellsPerWork
	}
	return c.spend(int64(work))
}

// fill paints a shape as appendSpans finds it.
func (c *canvas) fill(shape raster.Shape, shift raster.Point, with ink) error {
	spans, err := c.appendSpans(nil, shape, shift)
	if err != nil {
		return err
	}
	return c.paint(spans, image.Point{}, with)
}

func (c *canvas) finish() *Map {
	for i, open := range c.open {
		c.Costs[i] *= open
	}
	return &Map{c.Config, c.Costs}
}

func box(x, y, width, height float64) raster.Shape {
	corners := []raster.Point{{X: x, Y: y}, {X: x + width, Y: y}, {X: x + width, Y: y + height}, {X: x, Y: y + height}}
	return raster.Shape{Points: corners, Closed: true}
}
