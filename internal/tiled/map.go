// Package tiled reads Tiled's maps, tilesets and templates, in XML and in JSON, and
// says where their tiles and shapes lie. One set of structs serves both forms.
//
// It follows docs/reference/tmx-map-format.rst and json-map-format.rst in Tiled's
// repository, and places shapes where Tiled's renderers draw them.
package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"image"
	"math"

	"github.com/gridnav/gridnav/internal/source"
	"github.com/klauspost/compress/zstd"
)

const (
	maxLayers = 1 << 12
	maxPath   = 1 << 10 // bytes in a template's name, or a layer's with its groups'
	maxPlace  = 1 << 29 // of a chunk or an offset, so that sums fit 32 bits
)

var errLongName = source.TooLarge("a name of more than %d bytes", maxPath)

// Map is a map file.
type Map struct {
	Layers []*Layer        // bottom first, with groups flattened
	Bounds image.Rectangle // in tiles; of all chunks, if the map is infinite
	Projection

	name      string
	infinite  bool
	files     *source.Files
	sets      []tilesetRef
	tilesets  map[string]*tileset
	templates map[string]*template
	zstd      *zstd.Decoder
}

// Layer is a layer of tiles or of objects.
type Layer struct {
	Path    []string // the names of its groups, then its own
	IsTiles bool
	Offset  Point // in cells, with its groups' offsets

	chunks                []chunk
	encoding, compression string
	objects               []object
}

// document is a map, a tileset or a template.
type document interface{ kind() string }

// root tells JSON documents apart.
type root struct {
	Type string `xml:"-"`
}

func (r *root) kind() string { return r.Type }

type mapFile struct {
	root
	Orientation string       `xml:"orientation,attr"`
	Width       int          `xml:"width,attr"`
	Height      int          `xml:"height,attr"`
	TileWidth   int32        `xml:"tilewidth,attr"`
	TileHeight  int32        `xml:"tileheight,attr"`
	Infinite    bool         `xml:"infinite,attr"`
	Tilesets    []tilesetRef `xml:"tileset"`
	Layers      []layerNode  `xml:",any"` // one list keeps the kinds in order
}

type layerNode struct {
	XMLName xml.Name    `json:"-"`
	Type    string      `xml:"-"`
	Name    string      `xml:"name,attr"`
	X       float64     `xml:"x,attr"`
	Y       float64     `xml:"y,attr"`
	Width   int         `xml:"width,attr"`
	Height  int         `xml:"height,attr"`
	OffsetX float64     `xml:"offsetx,attr"`
	OffsetY float64     `xml:"offsety,attr"`
	Objects []object    `xml:"object"`
	Layers  []layerNode `xml:",any"`

	XMLData *struct {
		cells
		Encoding    string  `xml:"encoding,attr"`
		Compression string  `xml:"compression,attr"`
		Chunks      []chunk `xml:"chunk"`
	} `xml:"data" json:"-"`

	Data                  json.RawMessage `xml:"-"`
	Chunks                []chunk         `xml:"-"`
	Encoding, Compression string          `xml:"-"`
}

func (n *layerNode) kind() string { return cmp.Or(n.XMLName.Local, n.Type) }

// Parse reads a map and its tilesets. Layer data and templates wait until they are
// asked for, and so does the error about a tileset that is not there.
func Parse(files *source.Files, name string, data []byte) (*Map, error) {
	m := &Map{name: name, files: files, tilesets: map[string]*tileset{}, templates: map[string]*template{}}
	var file mapFile
	if err := m.decode(data, "map", &file); err != nil {
		return nil, err
	}
	switch file.Orientation {
	case "orthogonal", "isometric":
	case "":
		return nil, source.Invalid("not a Tiled map: it has no orientation")
	default:
		return nil, source.Invalid("%.20s maps are not supported, only orthogonal and isometric ones", file.Orientation)
	}
	if min(file.TileWidth, file.TileHeight) < 1 {
		return nil, source.Invalid("the tile size is %dx%d", file.TileWidth, file.TileHeight)
	}
	m.Projection = Projection{Point{X: float64(file.TileWidth), Y: float64(file.TileHeight)}, file.Orientation == "isometric"}
	m.infinite = file.Infinite
	size := image.Pt(file.Width, file.Height)
	if err := m.addLayers(file.Layers, &Layer{}, size); err != nil {
		return nil, err
	}
	if m.Bounds.Empty() {
		m.Bounds.Max = size
	}
	if err := source.CheckSize(m.Bounds.Dx(), m.Bounds.Dy()); err != nil {
		if m.Bounds.Size() != size {
			err = fmt.Errorf("chunks reach from %v to %v: %w", m.Bounds.Min, m.Bounds.Max, err)
		}
		return nil, err
	}
	m.sets = file.Tilesets
	return m, m.link(m.sets, name)
}

func (m *Map) decode(data []byte, kind string, v document) error {
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("<")) {
		return m.files.XML(data, kind, v, func(parent, name string) bool {
			return name == "tile" && (parent == "data" || parent == "chunk")
		})
	}
	err := m.files.JSON(data, v, "data")
	if err == nil && v.kind() != kind && v.kind() != "" {
		return source.Invalid("expected a Tiled %s, but the file holds a %.20q", kind, v.kind())
	}
	return err
}

func (m *Map) addLayers(nodes []layerNode, group *Layer, size image.Point) error {
	for i := range nodes {
		node := &nodes[i]
		layer := &Layer{objects: node.Objects}
		switch node.kind() {
		case "layer", "tilelayer":
			layer.IsTiles = true
		case "objectgroup", "group":
		default:
			continue
		}
		if err := m.addLayer(layer, node, group, size); err != nil {
			return fmt.Errorf("layer %.40q: %w", node.Name, err)
		}
		if node.kind() == "group" {
			if err := m.addLayers(node.Layers, layer, size); err != nil {
				return err
			}
		}
	}
	return nil
}

func (m *Map) addLayer(layer *Layer, node *layerNode, group *Layer, size image.Point) error {
	layer.Path = append(append(layer.Path, group.Path...), source.Printable(node.Name))
	length := 0
	for _, name := range layer.Path {
		length += len(name)
	}
	if length > maxPath {
		return errLongName
	}
	layer.Offset = add(group.Offset, m.toCells(Point{X: node.OffsetX, Y: node.OffsetY}))
	if layer.IsTiles {
		layer.Offset = add(layer.Offset, Point{X: node.X, Y: node.Y})
	}
	if near := math.Abs(layer.Offset.X)+math.Abs(layer.Offset.Y) <= maxPlace; !near {
		return source.Invalid("the offset is out of range")
	}
	if node.kind() == "group" {
		return nil
	}
	if m.Layers = append(m.Layers, layer); len(m.Layers) > maxLayers {
		return source.TooLarge("more than %d layers", maxLayers)
	}
	if !layer.IsTiles {
		return nil
	}
	return m.addChunks(layer, node, size)
}

// addChunks gives a tile layer its data, as one chunk if the map is finite.
func (m *Map) addChunks(layer *Layer, node *layerNode, size image.Point) error {
	whole := chunk{Width: cmp.Or(node.Width, size.X), Height: cmp.Or(node.Height, size.Y), cells: cells{Data: node.Data}}
	layer.chunks, layer.encoding, layer.compression = node.Chunks, cmp.Or(node.Encoding, "csv"), node.Compression
	if data := node.XMLData; data != nil {
		whole.cells, layer.chunks, layer.encoding, layer.compression = data.cells, data.Chunks, data.Encoding, data.Compression
	}
	if !m.infinite {
		layer.chunks = []chunk{whole}
	}
	for _, c := range layer.chunks {
		if err := source.CheckSize(c.Width, c.Height); err != nil {
			return err
		}
		if max(c.X, c.Y) > maxPlace || min(c.X, c.Y) < -maxPlace {
			return source.TooLarge("a chunk is as far off as (%d,%d)", c.X, c.Y)
		}
		if m.infinite {
			m.Bounds = m.Bounds.Union(image.Rect(c.X, c.Y, c.X+c.Width, c.Y+c.Height))
		}
	}
	return nil
}
