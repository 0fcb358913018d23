package nav

import (
	"image"
	"slices"

	"github.com/gridnav/gridnav/internal/covers"
	"github.com/gridnav/gridnav/internal/raster"
)

// ObstacleConfig describes something that lies over the terrain.
type ObstacleConfig struct {
	Shape Shape
	At    Vec
	Angle float64 // about At, in radians, from the X axis toward the Y axis

	// Cost is a value as for a cell, so 0 is solid and a Profile can read it
	// differently. A cell costs the worst of its own and its obstacles' costs.
	Cost uint8
}

// Obstacle is a handle to an obstacle, on the Grid that issued it. The zero
// Obstacle is none.
type Obstacle struct{ grid, index, generation uint32 }

type obstacle struct {
	shape      Shape
	cost       uint8
	spans      []raster.Span
	generation uint32 // odd while in use
}

type obstacles struct {
	slots  []obstacle
	unused []uint32
	covers covers.Covers

	raster *raster.Rasterizer
	points []raster.Point
	spans  []raster.Span
	dirty  image.Rectangle // changed cells that the layers have yet to hear of
}

// AddObstacle lays an obstacle over the terrain. Any part off the map is ignored.
// The shape is copied.
func (g *Grid) AddObstacle(config ObstacleConfig) (Obstacle, error) {
	o := &g.obstacles
	if o.raster == nil {
		o.raster, _ = raster.New(g.config.Cols, g.config.Rows, raster.Point(g.config.Origin), raster.Point(g.config.CellSize)) // NewGrid checked them
	}
	var err error
	if o.spans, err = o.appendSpans(o.spans[:0], config.Shape, config.At, config.Angle); err != nil {
		return Obstacle{}, err
	}
	o.covers.Reserve(len(g.values))
	if len(o.unused) == 0 {
		o.unused, o.slots = append(o.unused, uint32(len(o.slots))), append(o.slots, obstacle{})
	}
	index := pop(&o.unused)
	slot := &o.slots[index]
	slot.generation++
	slot.keep(config.Shape)
	g.cover(slot, config.Cost)
	return Obstacle{g.id, index, slot.generation}, nil
}

func (slot *obstacle) keep(s Shape) {
	s.Points = append(slot.shape.Points[:0], s.Points...)
	slot.shape = s
}

func (g *Grid) obstacle(h Obstacle) *obstacle {
	if h.grid != g.id || g.obstacles.slots[h.index].generation != h.generation {
		return nil
	}
	return &g.obstacles.slots[h.index]
}

// MoveObstacle gives an obstacle a new position and angle. Only the cells that it
// enters or leaves are touched.
func (g *Grid) MoveObstacle(h Obstacle, at Vec, angle float64) (err error) {
	o, slot := &g.obstacles, g.obstacle(h)
	if slot == nil {
		return ErrStaleHandle
	}
	if o.spans, err = o.appendSpans(o.spans[:0], slot.shape, at, angle); err == nil {
		g.cover(slot, slot.cost)
	}
	return err
}

// SetObstacle is MoveObstacle for an obstacle whose shape or cost changes too.
func (g *Grid) SetObstacle(h Obstacle, config ObstacleConfig) (err error) {
	o, slot := &g.obstacles, g.obstacle(h)
	if slot == nil {
		return ErrStaleHandle
	}
	if o.spans, err = o.appendSpans(o.spans[:0], config.Shape, config.At, config.Angle); err == nil {
		slot.keep(config.Shape)
		g.cover(slot, config.Cost)
	}
	return err
}

// RemoveObstacle takes an obstacle away and restores exactly what is beneath it.
func (g *Grid) RemoveObstacle(h Obstacle) error {
	o, slot := &g.obstacles, g.obstacle(h)
	if slot == nil {
		return ErrStaleHandle
	}
	o.spans = o.spans[:0]
	g.cover(slot, slot.cost)
	slot.generation++
	o.unused = append(o.unused, h.index)
	return nil
}

// cover makes an obstacle lie over the scratch spans in place of its own.
func (g *Grid) cover(slot *obstacle, cost uint8) {
	o := &g.obstacles
	before, after := slot.spans, o.spans
	keptBefore, keptAfter := before, after
	if cost != slot.cost {
		keptBefore, keptAfter = nil, nil
	} else if slices.Equal(before, after) {
		return
	}
	g.eachBeyond(after, keptBefore, cost, o.covers.Add)
	g.eachBeyond(before, keptAfter, slot.cost, o.covers.Remove)
	g.refresh(o.dirty)
	o.dirty, slot.cost, slot.spans = image.Rectangle{}, cost, append(slot.spans[:0], after...)
}

// eachBeyond applies a value to the cells that are in spans but not in except.
func (g *Grid) eachBeyond(spans, except []raster.Span, value uint8, apply func(cell int, value uint8) bool) {
	for _, s := range spans {
		for x := s.X0; x < s.X1; {
			for len(except) > 0 && (except[0].Y < s.Y || except[0].Y == s.Y && except[0].X1 <= x) {
				except = except[1:]
			}
			end, resume := s.X1, s.X1
			if len(except) > 0 && except[0].Y == s.Y && except[0].X0 < s.X1 {
				end, resume = except[0].X0, except[0].X1
			}
			changed := false
			for cell := x; cell < end; cell++ {
				changed = apply(int(s.Y)*g.config.Cols+int(cell), value) || changed
			}
			if changed {
				g.touch(image.Rect(int(x), int(s.Y), int(end), int(s.Y)+1))
			}
			x = resume
		}
	}
}

// touch gathers changed cells into rectangles, as long as that is cheaper than
// telling the layers of each apart.
func (g *Grid) touch(r image.Rectangle) {
	o := &g.obstacles
	area := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	if both := o.dirty.Union(r); o.dirty.Empty() || area(both) <= area(o.dirty)+2*area(r)+16 {
		o.dirty = both
		return
	}
	g.refresh(o.dirty)
	o.dirty = r
}
