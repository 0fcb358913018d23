// Package mapfile reads levels into a nav.Grid: Moving AI maps, Tiled maps, LDtk
// projects, CSV tables of costs, PNG masks and ASCII drawings.
//
//   - Read a level: [Read], then [Map.Grid].
//   - List a file's layers and levels: [Inspect].
//   - Read a benchmark's queries: [ReadScenario].
//   - Write a map as text: [Map.WriteMovingAI].
//
// Files come from any fs.FS, such as an embed.FS, or from [Disk]. An error names
// the file, holds no control characters, and wraps nav.ErrInvalid,
// nav.ErrTooLarge, [ErrChoose] or the file system's own error. Every function is
// safe for concurrent use.
package mapfile

import (
	"errors"
	"io/fs"

	"github.com/gridnav/gridnav/internal/source"
	"github.com/gridnav/gridnav/nav"
)

// ErrChoose means that a file does not say what is solid, or which level to read,
// and that Options does not either, or names something that is not there. The message
// lists the choices.
var ErrChoose = errors.New("choose what to read")

// Options says what to take from a file. Tiled and LDtk files need some; the other
// formats need none. An option that the format has no use for is an error.
type Options struct {
	// Layers names the Tiled or LDtk layers whose non-empty cells are walls, by
	// name or as "group/name". A group stands for every layer in it.
	Layers []string

	// Level names an LDtk level, by name or as "world/name". A project with one
	// level needs none.
	Level string

	// Collisions makes walls of the collision shapes of Tiled tiles.
	Collisions bool

	// WallProperty makes walls of the Tiled tiles in which this property is set
	// to anything but false, 0 or nothing.
	WallProperty string

	// CostProperty gives a cell the cost in this property of its topmost Tiled
	// tile that has it.
	CostProperty string

	// Costs says what things cost, where 0 is a wall. A key is a letter of a
	// Moving AI map or a drawing, the number or name of an LDtk IntGrid value, a
	// value of CostProperty or of a CSV cell, or a PNG colour such as "#3366ff".
	// The key "*" stands for all that are not listed, except for the letters
	// . @ # and space, and for the empty cells of an IntGrid.
	Costs map[string]uint8
}

// Map is a level's cells and their place in the world.
type Map struct {
	nav.Config
	Costs []uint8 // row by row; 0 is a wall
}

// Grid returns a new grid that holds the map.
func (m *Map) Grid() (*nav.Grid, error) {
	g, err := nav.NewGrid(m.Config)
	if err != nil {
		return nil, err
	}
	if err := g.SetCosts(g.Bounds(), m.Costs); err != nil {
		return nil, err
	}
	return g, nil
}

// Info says what a file offers to Options. Its strings hold no control characters.
type Info struct {
	Format     string   `json:"format"`               // "Moving AI", "Tiled", "LDtk", "CSV", "PNG" or "ASCII"
	Levels     []Level  `json:"levels"`               // one, with no name, in every format but LDtk
	Properties []string `json:"properties,omitempty"` // of Tiled tiles, sorted
	Collisions bool     `json:"collisions,omitempty"` // some Tiled tile has collision shapes
	Letters    []string `json:"letters,omitempty"`    // in a Moving AI map or a drawing, sorted
	Warnings   []string `json:"warnings,omitempty"`   // about tilesets that are not there
}

// Level describes one map in a file.
type Level struct {
	Name   string  `json:"name,omitempty"` // for Options.Level
	Cols   int     `json:"cols"`
	Rows   int     `json:"rows"`
	Layers []Layer `json:"layers,omitempty"`
}

// Layer describes a layer that can be named in Options.Layers.
type Layer struct {
	Name   string   `json:"name"`
	Kind   string   `json:"kind"`             // "tiles", "objects", "intgrid" or "entities"
	Values []string `json:"values,omitempty"` // of an IntGrid, as keys for Options.Costs
}

// Read reads a level. The name's extension, in any case, gives the format.
func Read(fsys fs.FS, name string, opt Options) (*Map, error) {
	var m *Map
	f, err := open(fsys, name)
	if err == nil {
		err = f.format.check(opt)
	}
	if err == nil {
		m, err = f.format.read(f, opt)
	}
	return m, source.Named(name, err)
}

// Inspect lists what is in a file, without a choice of what is solid. It does not
// decode layers, so Read may yet find a fault in one.
func Inspect(fsys fs.FS, name string) (*Info, error) {
	var info *Info
	f, err := open(fsys, name)
	if err == nil {
		info, err = f.format.inspect(f)
	}
	if err != nil {
		return nil, source.Named(name, err)
	}
	info.Format = f.format.name
	return info, nil
}
