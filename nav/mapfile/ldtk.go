package mapfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridnav/gridnav/internal/source"
)

const maxListing = 8 << 20 // bytes of names in an Info

// The fields are those of docs/JSON_DOC.md in LDtk's repository.

// ldtkProject is a project, or else a level's own file.
type ldtkProject struct {
	ldtkLevel
	Levels      []ldtkLevel
	WorldLayout string
	Worlds      []struct {
		Identifier, WorldLayout string
		Levels                  []ldtkLevel
	}
	Defs struct{ Layers []ldtkLayerDef }
}

type ldtkLevel struct {
	Identifier      string
	WorldX, WorldY  float64
	PxWid, PxHei    int32
	ExternalRelPath string
	LayerInstances  json.RawMessage // decoded for one level only

	name string // with its world's
}

type ldtkLayerDef struct {
	Identifier    string
	Type          string `json:"__type"`
	GridSize      int32
	IntGridValues []struct {
		Value      uint32
		Identifier string
	}
}

// parseLDtk reads a project, with the levels of all its worlds in Levels.
func parseLDtk(f *file) (*ldtkProject, error) {
	p := &ldtkProject{}
	if err := f.files.JSON(f.data, p, "layerInstances", "fieldInstances", "autoRuleGroups"); err != nil {
		return nil, err
	}
	if p.LayerInstances != nil && p.Levels == nil {
		layers, err := p.layers(f)
		if err != nil {
			return nil, err
		}
		for _, l := range layers {
			p.Defs.Layers = append(p.Defs.Layers, ldtkLayerDef{Identifier: l.Identifier, Type: l.Type, GridSize: l.GridSize})
		}
		p.Levels = []ldtkLevel{p.ldtkLevel}
	}
	placeLevels(p.Levels, "", p.WorldLayout)
	for _, world := range p.Worlds {
		placeLevels(world.Levels, fmt.Sprintf("%.200s/", world.Identifier), world.WorldLayout)
		p.Levels = append(p.Levels, world.Levels...)
	}
	if len(p.Levels) == 0 {
		return nil, source.Invalid("not an LDtk project: it has no levels")
	}
	return p, nil
}

func placeLevels(levels []ldtkLevel, world, layout string) {
	for i := range levels {
		l := &levels[i]
		l.name = source.Printable(world + l.Identifier)
		// Levels in a row or a column have no position, and -1 says so.
		if l.WorldX == -1 && l.WorldY == -1 && layout != "Free" && layout != "GridVania" {
			l.WorldX, l.WorldY = 0, 0
		}
	}
}

func inspectLDtk(f *file) (*Info, error) {
	p, err := parseLDtk(f)
	if err != nil {
		return nil, err
	}
	// Layers may differ in cell size. The first IntGrid is the likeliest choice.
	layers, size := p.describeLayers(), int32(1)
	if len(layers) > 0 {
		first := slices.IndexFunc(layers, func(l Layer) bool { return l.Kind == "intgrid" })
		size = max(p.Defs.Layers[max(first, 0)].GridSize, 1)
	}
	// Every level lists every layer, which a caller will print.
	if len(fmt.Sprint(layers)) > maxListing/len(p.Levels) {
		return nil, source.TooLarge("%d levels of %d layers each are too many to list", len(p.Levels), len(layers))
	}
	info := &Info{}
	for _, l := range p.Levels {
		info.Levels = append(info.Levels, Level{l.name, cellsIn(l.PxWid, size), cellsIn(l.PxHei, size), layers})
	}
	return info, nil
}

func cellsIn(pixels, size int32) int { return int((int64(pixels) + int64(size) - 1) / int64(size)) }

func (p *ldtkProject) describeLayers() (layers []Layer) {
	for _, def := range p.Defs.Layers {
		layer := Layer{Name: source.Printable(def.Identifier), Kind: "tiles"}
		if def.Type == "IntGrid" || def.Type == "Entities" {
			layer.Kind = strings.ToLower(def.Type)
		}
		if def.Type == "IntGrid" {
			for _, v := range def.IntGridValues {
				layer.Values = append(layer.Values, cmp.Or(source.Printable(v.Identifier), decimal(v.Value)))
			}
		}
		layers = append(layers, layer)
	}
	return layers
}

func decimal(value uint32) string { return strconv.FormatUint(uint64(value), 10) }

func readLDtk(f *file, opt Options) (*Map, error) {
	p, err := parseLDtk(f)
	if err != nil {
		return nil, err
	}
	level, err := p.chooseLevel(opt)
	if err != nil {
		return nil, err
	}
	chosen, err := p.chooseLayers(opt)
	if err != nil {
		return nil, err
	}
	m, err := level.paint(f, chosen, opt.Costs)
	if err != nil {
		return nil, fmt.Errorf("level %.80q: %w", level.name, err)
	}
	return m, nil
}

func (p *ldtkProject) chooseLevel(opt Options) (*ldtkLevel, error) {
	var all, matching []string
	var level *ldtkLevel
	name := source.Printable(opt.Level)
	for i, l := range p.Levels {
		if all = append(all, l.name); name == "" || name == l.name || name == source.Printable(l.Identifier) {
			level, matching = &p.Levels[i], append(matching, l.name)
		}
	}
	switch {
	case level == nil:
		return nil, choose("no level is named %q; there are %s", name, list(all))
	case len(matching) == 1:
		return level, nil
	case len(opt.Layers) == 0:
		return nil, choose("name a level: %s; and the layers that are walls: %s", list(matching), layerNames(p.describeLayers()))
	}
	return nil, choose("name a level: %s", list(matching))
}

// valueCosts holds the costs given to one layer's IntGrid values.
type valueCosts map[uint32]uint8

// chooseLayers returns the layers to read, by name.
func (p *ldtkProject) chooseLayers(opt Options) (map[string]valueCosts, error) {
	layers, names := p.describeLayers(), opt.Layers
	if len(names) == 0 {
		// Costs can only be for an IntGrid, so with one of those nothing is in doubt.
		grids := slices.DeleteFunc(slices.Clone(layers), func(l Layer) bool { return l.Kind != "intgrid" })
		if len(opt.Costs) == 0 || len(grids) != 1 {
			return nil, choose("the project does not say what is solid; name the layers that are walls or hold costs: %s", layerNames(layers))
		}
		names = []string{grids[0].Name}
	}
	chosen, known := map[string]valueCosts{}, []string(nil)
	for _, name := range names {
		i := slices.IndexFunc(layers, func(l Layer) bool { return l.Name == source.Printable(name) })
		if i < 0 {
			return nil, choose("no layer is named %q; there are %s", name, layerNames(layers))
		}
		def, costs := p.Defs.Layers[i], valueCosts{}
		for j, key := range layers[i].Values {
			if cost, ok := opt.Costs[key]; ok {
				costs[def.IntGridValues[j].Value] = cost
			}
		}
		chosen[def.Identifier], known = costs, append(known, layers[i].Values...)
	}
	return chosen, addNumberedCosts(chosen, known, opt.Costs)
}

// addNumberedCosts applies the keys that are numbers, and refuses a name that no
// value has, since a misspelt one would leave a wall.
func addNumberedCosts(chosen map[string]valueCosts, names []string, costs map[string]uint8) error {
	for _, key := range slices.Sorted(maps.Keys(costs)) {
		value, err := strconv.ParseUint(key, 10, 32)
		if err == nil {
			for _, layer := range chosen {
				layer[uint32(value)] = costs[key]
			}
		} else if key != "*" && !slices.Contains(names, key) {
			return choose("no IntGrid value in those layers is named %q; there are %s", key, list(names))
		}
	}
	return nil
}
