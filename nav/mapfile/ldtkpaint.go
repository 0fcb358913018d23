package mapfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/gridnav/gridnav/internal/raster"
	"github.com/gridnav/gridnav/internal/source"
	"github.com/gridnav/gridnav/nav"
)

type ldtkLayer struct {
	Identifier string  `json:"__identifier"`
	Type       string  `json:"__type"`
	Cols       int     `json:"__cWid"`
	Rows       int     `json:"__cHei"`
	GridSize   int32   `json:"__gridSize"`
	OffsetX    float64 `json:"__pxTotalOffsetX"`
	OffsetY    float64 `json:"__pxTotalOffsetY"`

	IntGridCSV                json.RawMessage
	GridTiles, AutoLayerTiles []struct{ Px [2]float64 }
	EntityInstances           []struct {
		Px            [2]float64
		Pivot         [2]float64 `json:"__pivot"`
		Width, Height float64
	}
}

// layers decodes a level's layers, topmost first, from its own file if it has one.
func (l *ldtkLevel) layers(f *file) (layers []ldtkLayer, err error) {
	raw := l.LayerInstances
	if l.ExternalRelPath != "" && (raw == nil || string(raw) == "null") {
		var external ldtkLevel
		name := source.Resolve(f.name, l.ExternalRelPath)
		data, err := f.files.Referred(name)
		if err == nil {
			err = f.files.JSON(data, &external, "layerInstances", "fieldInstances", "autoRuleGroups")
		}
		if raw = external.LayerInstances; err == nil && (raw == nil || string(raw) == "null") {
			err = source.Invalid("it holds no level's layers, so the reference is wrong or circular")
		}
		if err != nil {
			return nil, fmt.Errorf("level file %.300q: %w", name, err)
		}
	}
	if raw == nil {
		return nil, source.Invalid("it has no layerInstances")
	}
	err = f.files.JSON(raw, &layers, "intGridCsv", "px", "src", "d", "fieldInstances")
	return layers, err
}

// paint returns the map of the chosen layers, on the finest of their grids.
func (l *ldtkLevel) paint(f *file, chosen map[string]valueCosts, costs map[string]uint8) (*Map, error) {
	layers, err := l.layers(f)
	if err != nil {
		return nil, err
	}
	layers = slices.DeleteFunc(layers, func(l ldtkLayer) bool { return chosen[l.Identifier] == nil })
	if len(layers) != len(chosen) {
		return nil, source.Invalid("its layers are not those that the project defines")
	}
	grid := slices.MinFunc(layers, func(a, b ldtkLayer) int { return cmp.Compare(a.GridSize, b.GridSize) })
	if grid.GridSize < 1 {
		return nil, source.Invalid("layer %.80q has a grid size of %d", grid.Identifier, grid.GridSize)
	}
	size := float64(grid.GridSize)
	ground, ok := costs["0"]
	if !ok {
		ground = 1
	}
	c, err := newCanvas(nav.Config{
		Cols: grid.Cols, Rows: grid.Rows,
		CellSize: nav.Vec{X: size, Y: size},
		Origin:   nav.Vec{X: l.WorldX + grid.OffsetX, Y: l.WorldY + grid.OffsetY},
	}, ground)
	if err != nil {
		return nil, err
	}
	for _, layer := range slices.Backward(layers) {
		p := ldtkPainter{c, raster.Point{X: (layer.OffsetX - grid.OffsetX) / size, Y: (layer.OffsetY - grid.OffsetY) / size}}
		switch layer.Type {
		case "IntGrid":
			err = p.paintValues(&layer, chosen[layer.Identifier], costs["*"])
		case "Tiles", "AutoLayer", "Entities":
			err = p.paintThings(&layer)
		default:
			err = source.Invalid("unknown type %.20q", layer.Type)
		}
		if err != nil {
			return nil, fmt.Errorf("layer %.80q: %w", layer.Identifier, err)
		}
	}
	return c.finish(), nil
}

// ldtkPainter paints one layer.
type ldtkPainter struct {
	*canvas
	shift raster.Point // of the layer from the grid, in cells
}

// paintBox inks the cells under a box that is given in the layer's pixels.
func (p ldtkPainter) paintBox(x, y, width, height float64, with ink) error {
	size := p.CellSize.X
	return p.fill(box(x/size, y/size, width/size, height/size), p.shift, with)
}

func (p ldtkPainter) paintValues(layer *ldtkLayer, costs valueCosts, otherwise uint8) error {
	if layer.IntGridCSV == nil {
		return source.Invalid("it has no intGridCsv; save the project with LDtk 0.8 or later")
	}
	if err := source.CheckSize(layer.Cols, layer.Rows); err != nil {
		return err
	}
	size := float64(layer.GridSize)
	aligned := size == p.CellSize.X && p.shift == raster.Point{}
	cell, err := p.appendSpans(nil, box(0, 0, 1, 1), raster.Point{})
	numbers, row := source.NumbersIn(layer.IntGridCSV), make([]uint32, layer.Cols)
	for y := 0; y < layer.Rows && err == nil; y++ {
		err = numbers.Fill(row)
		for x := 0; x < len(row) && err == nil; x++ {
			if row[x] == 0 {
				continue
			}
			cost, ok := costs[row[x]]
			if !ok {
				cost = otherwise
			}
			if with := cmp.Or(ink(cost), solid); aligned {
				err = p.paint(cell, image.Pt(x, y), with)
			} else {
				err = p.paintBox(float64(x)*size, float64(y)*size, size, size, with)
			}
		}
	}
	return cmp.Or(err, numbers.End())
}

// paintThings makes walls of a layer's tiles and entities.
func (p ldtkPainter) paintThings(layer *ldtkLayer) error {
	size := float64(layer.GridSize)
	for _, tile := range slices.Concat(layer.GridTiles, layer.AutoLayerTiles) {
		// Rules may nudge a tile off its cell, for looks.
		x, y := math.Round(tile.Px[0]/size)*size, math.Round(tile.Px[1]/size)*size
		if err := p.paintBox(x, y, size, size, solid); err != nil {
			return err
		}
	}
	for _, e := range layer.EntityInstances {
		x, y := e.Px[0]-float64(e.Pivot[0]*e.Width), e.Px[1]-float64(e.Pivot[1]*e.Height)
		if err := p.paintBox(x, y, e.Width, e.Height, solid); err != nil {
			return err
		}
	}
	return nil
}
