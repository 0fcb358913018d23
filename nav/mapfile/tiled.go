package mapfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridnav/gridnav/internal/source"
	"github.com/gridnav/gridnav/internal/tiled"
	"github.com/gridnav/gridnav/nav"
)

// The most cells to decode, over all layers. Compression hides any number of them
// in a small file.
const maxTiles = 4 * nav.MaxCells

// readsTiles reports whether tilesets have a say, and so every layer matters.
func (opt *Options) readsTiles() bool {
	return opt.Collisions || opt.WallProperty != "" || opt.CostProperty != ""
}

func inspectTiled(f *file) (*Info, error) {
	m, err := tiled.Parse(f.files, f.name, f.data)
	if err != nil {
		return nil, err
	}
	info, missing := describeTiled(m)
	for _, err := range missing {
		info.Warnings = append(info.Warnings, source.Printable(err.Error()))
	}
	return info, nil
}

func describeTiled(m *tiled.Map) (info *Info, missing []error) {
	info = sizeInfo(m.Bounds.Dx(), m.Bounds.Dy())
	for _, l := range m.Layers {
		layer := Layer{Name: strings.Join(l.Path, "/"), Kind: "objects"}
		if l.IsTiles {
			layer.Kind = "tiles"
		}
		info.Levels[0].Layers = append(info.Levels[0].Layers, layer)
	}
	info.Properties, info.Collisions, missing = m.Survey()
	return info, missing
}

func readTiled(f *file, opt Options) (*Map, error) {
	m, err := tiled.Parse(f.files, f.name, f.data)
	if err != nil {
		return nil, err
	}
	if err := checkTiledChoice(m, opt); err != nil {
		return nil, err
	}
	p := &tiledPainter{level: m, opt: opt, rules: map[*tiled.Tile]tileRule{}}
	var layers []*tiled.Layer
	var area int64
	for _, l := range m.Layers {
		if opt.readsTiles() || isNamed(l, opt.Layers...) {
			layers, area = append(layers, l), area+l.Area()
		}
	}
	if area > maxTiles {
		return nil, source.TooLarge("the layers to read have more than %d cells in all", maxTiles)
	}
	p.offset = gridOffset(layers, opt.Layers)
	size := nav.Vec(m.TileSize)
	if m.Isometric {
		size = nav.Vec{X: 1, Y: 1}
	}
	origin := nav.Vec{X: (float64(m.Bounds.Min.X) + p.offset.X) * size.X, Y: (float64(m.Bounds.Min.Y) + p.offset.Y) * size.Y}
	if p.canvas, err = newCanvas(nav.Config{Cols: m.Bounds.Dx(), Rows: m.Bounds.Dy(), CellSize: size, Origin: origin}, 1); err != nil {
		return nil, err
	}
	for _, l := range layers {
		if err := p.paintLayer(l); err != nil {
			return nil, fmt.Errorf("layer %q: %w", strings.Join(l.Path, "/"), err)
		}
	}
	return p.finish(), nil
}

// isNamed reports whether one of names is a layer's or one of its groups', alone or
// with the groups above it.
func isNamed(l *tiled.Layer, names ...string) bool {
	path := strings.Join(l.Path, "/") + "/"
	return slices.ContainsFunc(names, func(name string) bool {
		name = source.Printable(name)
		return slices.Contains(l.Path, name) || strings.HasPrefix(path, name+"/")
	})
}

// checkTiledChoice refuses options that choose nothing, or what is not there.
func checkTiledChoice(m *tiled.Map, opt Options) error {
	if len(m.Layers) == 0 {
		return source.Invalid("the map has no layer of tiles or objects")
	}
	info, missing := describeTiled(m)
	layers := layerNames(info.Levels[0].Layers)
	for _, name := range opt.Layers {
		if !slices.ContainsFunc(m.Layers, func(l *tiled.Layer) bool { return isNamed(l, name) }) {
			return choose("no layer of tiles or objects is named %q; there are %s", name, layers)
		}
	}
	if len(opt.Costs) > 0 && opt.CostProperty == "" {
		return choose("name the tile property whose values the costs are for: %s", list(info.Properties))
	}
	if !opt.readsTiles() {
		if len(opt.Layers) > 0 {
			return nil
		}
		ways := "name the layers that are walls: " + layers
		if len(info.Properties) > 0 {
			ways += "; or a tile property for walls or for costs: " + list(info.Properties)
		}
		if info.Collisions {
			ways += "; or ask for the tiles' collision shapes"
		}
		return choose("the map does not say what is solid; %s", ways)
	}
	if len(missing) > 0 {
		return missing[0]
	}
	for _, name := range []string{opt.WallProperty, opt.CostProperty} {
		if name != "" && !slices.Contains(info.Properties, source.Printable(name)) {
			return choose("no tile has the property %q; they have %s", name, list(info.Properties))
		}
	}
	if opt.Collisions && !info.Collisions {
		return choose("no tile has collision shapes; the layers are %s", layers)
	}
	return nil
}

// gridOffset returns the offset that lines the grid up with the tiles: that of the
// lowest named tile layer, or else the one that all tile layers share.
func gridOffset(layers []*tiled.Layer, names []string) tiled.Point {
	var offsets []tiled.Point
	for _, l := range layers {
		if l.IsTiles && isNamed(l, names...) {
			return l.Offset
		}
		if l.IsTiles {
			offsets = append(offsets, l.Offset)
		}
	}
	if offsets = slices.Compact(offsets); len(offsets) == 1 {
		return offsets[0]
	}
	return tiled.Point{}
}
