package tiled

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sort"

	"github.com/gridnav/gridnav/internal/source"
)

// tilesetRef is a tileset in a map or a template, embedded or in another file.
type tilesetRef struct {
	tileset
	FirstGID GID `xml:"firstgid,attr"`
	set      *tileset
}

type tileset struct {
	root
	Source          string  `xml:"source,attr"`
	TileWidth       float64 `xml:"tilewidth,attr"`
	TileHeight      float64 `xml:"tileheight,attr"`
	ObjectAlignment string  `xml:"objectalignment,attr"`
	TileRenderSize  string  `xml:"tilerendersize,attr"`
	FillMode        string  `xml:"fillmode,attr"`
	TileOffset      struct {
		X float64 `xml:"x,attr"`
		Y float64 `xml:"y,attr"`
	} `xml:"tileoffset"`
	Grid struct {
		extent
		Orientation string `xml:"orientation,attr"`
	} `xml:"grid"`
	Tiles []Tile `xml:"tile"`

	name    string // of the file that holds it
	missing error
	byID    map[GID]*Tile
}

type extent struct {
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
}

func (e extent) size() Point { return Point{X: e.Width, Y: e.Height} }

// Tile is what a tileset says about one tile.
type Tile struct {
	extent                             // of the part of its own image that it uses
	ID                      GID        `xml:"id,attr"`
	Image                   extent     `xml:"image" json:"-"`
	ImageWidth, ImageHeight float64    `xml:"-"`
	Properties              []property `xml:"properties>property"`
	ObjectGroup             struct {
		Objects []object `xml:"object"`
	} `xml:"objectgroup"`
}

type property struct {
	Name  string `xml:"name,attr"`
	Value value  `xml:"value,attr"`
}

// value is a property's value as XML spells it.
type value string

func (v *value) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(v))
	case '{', '[', 'n': // a class, a list or null
	default:
		*v = value(data)
	}
	return nil
}

// Property returns a property's value, and whether the tile has it.
func (t *Tile) Property(name string) (string, bool) {
	for _, p := range t.Properties {
		if name != "" && source.Printable(p.Name) == source.Printable(name) {
			return string(p.Value), true
		}
	}
	return "", false
}

// HasShapes reports whether the tile has collision shapes.
func (t *Tile) HasShapes() bool { return len(t.ObjectGroup.Objects) > 0 }

// link finds the tilesets that the file from refers to, and sorts them for find.
func (m *Map) link(refs []tilesetRef, from string) error {
	slices.SortStableFunc(refs, func(a, b tilesetRef) int { return cmp.Compare(a.FirstGID, b.FirstGID) })
	for i := range refs {
		ref := &refs[i]
		if ref.Source == "" {
			ref.set = &ref.tileset
			ref.set.index(from)
			continue
		}
		name := source.Resolve(from, ref.Source)
		if ref.set = m.tilesets[name]; ref.set != nil {
			continue
		}
		ref.set = &tileset{}
		m.tilesets[name] = ref.set
		err := m.load(name, "tileset", ref.set)
		if err == nil && ref.set.Source != "" {
			err = circular("tileset", name)
		}
		if errors.Is(err, fs.ErrNotExist) {
			ref.set.missing = err
		} else if err != nil {
			return err
		}
		ref.set.index(name)
	}
	return nil
}

func (m *Map) load(name, kind string, v document) error {
	data, err := m.files.Referred(name)
	if err == nil {
		err = m.decode(data, kind, v)
	}
	if err != nil {
		return fmt.Errorf("%s %.300q: %w", kind, name, err)
	}
	return nil
}

// circular refuses a chain of references, which Tiled never writes.
func circular(kind, name string) error {
	return source.Invalid("%s %.300q refers to a %s in its turn, which may be circular", kind, name, kind)
}

func (s *tileset) index(name string) {
	s.name = name
	if len(s.Tiles) > 0 {
		s.byID = make(map[GID]*Tile, len(s.Tiles))
	}
	for i := range s.Tiles {
		s.byID[s.Tiles[i].ID] = &s.Tiles[i]
	}
}

// Placed is a tile as a cell or an object uses it.
type Placed struct {
	*Tile // nil if the tileset says nothing about it
	set   *tileset
	flips GID
}

// Tile returns the tile that a GID in a tile layer names.
func (m *Map) Tile(gid GID) (Placed, error) { return find(m.sets, gid) }

func find(refs []tilesetRef, gid GID) (Placed, error) {
	id := gid.ID()
	i := sort.Search(len(refs), func(i int) bool { return refs[i].FirstGID > id }) - 1
	if i < 0 {
		return Placed{}, source.Invalid("tile %d is in no tileset", id)
	}
	set := refs[i].set
	return Placed{set.byID[id-refs[i].FirstGID], set, gid - id}, set.missing
}

// Survey returns the names of all tile properties, sorted, whether any tile has
// collision shapes, and an error for each tileset that is not there to say.
func (m *Map) Survey() (properties []string, shapes bool, missing []error) {
	names, seen := map[string]bool{}, map[*tileset]bool{}
	for i := range m.sets {
		set := m.sets[i].set
		if seen[set] {
			continue
		}
		seen[set] = true
		if set.missing != nil {
			missing = append(missing, set.missing)
		}
		for _, tile := range set.byID {
			shapes = shapes || tile.HasShapes()
			for _, p := range tile.Properties {
				names[source.Printable(p.Name)] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(names)), shapes, missing
}
