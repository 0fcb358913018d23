package mapfile

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/gridnav/gridnav/internal/raster"
	"github.com/gridnav/gridnav/internal/tiled"
)

// tiledPainter paints a Tiled map's layers, bottom first.
type tiledPainter struct {
	*canvas
	level  *tiled.Map
	opt    Options
	offset tiled.Point // of the grid, in cells
	rules  map[*tiled.Tile]tileRule
}

// tileRule is what the options make of a tile.
type tileRule struct {
	wall, shapes, priced bool
	cost                 ink
}

func (p *tiledPainter) rule(tile *tiled.Tile) (tileRule, error) {
	rule, known := p.rules[tile]
	if known || tile == nil {
		return rule, nil
	}
	rule.shapes = p.opt.Collisions && tile.HasShapes()
	if value, _ := tile.Property(p.opt.WallProperty); value != "" {
		number, err := strconv.ParseFloat(value, 64)
		rule.wall = !strings.EqualFold(value, "false") && (err != nil || number != 0)
	}
	if value, _ := tile.Property(p.opt.CostProperty); value != "" {
		cost, err := parseCost(strings.TrimSpace(value), p.opt.Costs)
		if err != nil {
			return rule, fmt.Errorf("tile %d, property %q: %w", tile.ID, p.opt.CostProperty, err)
		}
		rule.priced, rule.cost = true, ink(cost)
	}
	p.rules[tile] = rule
	return rule, nil
}

func (p *tiledPainter) paintLayer(l *tiled.Layer) error {
	shift, named := tiled.Point{X: l.Offset.X - p.offset.X, Y: l.Offset.Y - p.offset.Y}, isNamed(l, p.opt.Layers...)
	if l.IsTiles {
		return p.paintTiles(l, shift, named)
	}
	shift.X -= float64(p.level.Bounds.Min.X)
	shift.Y -= float64(p.level.Bounds.Min.Y)
	wall := func(shape raster.Shape) error { return p.fill(shape, shift, solid) }
	return p.level.Objects(l, func(o tiled.Object) error {
		rule, err := p.rule(o.Tile.Tile)
		switch {
		case err != nil:
		case named || rule.wall:
			err = wall(p.level.Outline(o))
		case rule.priced:
			err = p.fill(p.level.Outline(o), shift, rule.cost)
		}
		if err == nil && rule.shapes {
			err = p.level.ObjectShapes(o, wall)
		}
		return err
	})
}

// stamp is what a tile paints, relative to its cell.
type stamp struct {
	tileRule
	walls []raster.Span
}

func (p *tiledPainter) paintTiles(l *tiled.Layer, shift tiled.Point, named bool) error {
	// Whole cells of the shift move the stamps, and the rest shapes them. A wall
	// takes every cell that it overlaps, and a cost the nearest one.
	whole := image.Pt(int(math.Round(shift.X)), int(math.Round(shift.Y)))
	shift = tiled.Point{X: shift.X - float64(whole.X), Y: shift.Y - float64(whole.Y)}
	nearest, _ := p.appendSpans(nil, box(0, 0, 1, 1), tiled.Point{})
	square, err := p.appendSpans(nil, box(0, 0, 1, 1), shift)
	if err != nil {
		return err
	}
	stamps := map[tiled.Placed]stamp{}
	var recent [251]struct { // spares most cells a search and a map lookup
		gid tiled.GID
		stamp
	}
	return p.level.Rows(l, func(at image.Point, gids []uint32) (err error) {
		at = at.Add(whole).Sub(p.level.Bounds.Min)
		for x := 0; x < len(gids) && err == nil; x++ {
			gid, cell := tiled.GID(gids[x]), image.Pt(at.X+x, at.Y)
			if gid.ID() == 0 {
				continue
			}
			s := &recent[gid%tiled.GID(len(recent))]
			if s.gid != gid && p.opt.readsTiles() {
				if s.stamp, err = p.stamp(stamps, gid, shift); err != nil {
					return err
				}
				s.gid = gid
			}
			if named || s.wall {
				err = p.paint(square, cell, solid)
			} else if s.priced {
				err = p.paint(nearest, cell, s.cost)
			}
			if err == nil && len(s.walls) > 0 {
				err = p.paint(s.walls, cell, solid)
			}
		}
		return err
	})
}

// stamp returns a tile's stamp, and keeps one with shapes for the rest of the layer.
func (p *tiledPainter) stamp(stamps map[tiled.Placed]stamp, gid tiled.GID, shift tiled.Point) (s stamp, err error) {
	tile, err := p.level.Tile(gid)
	if err == nil {
		s.tileRule, err = p.rule(tile.Tile)
	}
	if err != nil || !s.shapes {
		return s, err
	}
	if kept, ok := stamps[tile]; ok {
		return kept, nil
	}
	err = p.level.TileShapes(tile, func(shape raster.Shape) (err error) {
		s.walls, err = p.appendSpans(s.walls, shape, shift)
		return err
	})
	stamps[tile] = s
	return s, cmp.Or(err, p.spend(workPerStamp))
}
