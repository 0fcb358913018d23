package main

import (
	"errors"
	"fmt"
	"image"
	"io/fs"

	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/mapfile"
)

// levelFlags say what to take from a file. They are mapfile.Options with tags.
type levelFlags struct {
	Layers       []string         `name:"layer" sep:"none" placeholder:"NAME" help:"A Tiled or LDtk layer whose non-empty cells are walls. Repeat it for more."`
	Level        string           `placeholder:"NAME" help:"The LDtk level, if there are several."`
	Collisions   bool             `help:"The collision shapes of Tiled tiles are walls."`
	WallProperty string           `placeholder:"NAME" help:"Tiled tiles with this property are walls."`
	CostProperty string           `placeholder:"NAME" help:"This property of a Tiled tile is its cost."`
	Costs        map[string]uint8 `mapsep:"," placeholder:"KEY=N,..." help:"Costs of letters, values or colours, from 0 (a wall) to 255. The key * is all others."`
}

func (f *levelFlags) given() bool {
	return len(f.Layers)+len(f.Level)+len(f.WallProperty)+len(f.CostProperty)+len(f.Costs) > 0 || f.Collisions
}

const howToChoose = "choose with --layer, --level, --collisions, --wall-property, --cost-property or --costs"

func (f *levelFlags) read(fsys fs.FS, name string) (*mapfile.Map, error) {
	level, err := mapfile.Read(fsys, name, mapfile.Options(*f))
	if errors.Is(err, mapfile.ErrChoose) {
		err = fmt.Errorf("%w (%s)", err, howToChoose)
	}
	return level, err
}

func (f *levelFlags) grid(fsys fs.FS, name string, moves nav.Moves) (*nav.Grid, error) {
	level, err := f.read(fsys, name)
	if err != nil {
		return nil, err
	}
	level.Moves = moves
	return level.Grid()
}

// inCells converts a position in world units.
func inCells(grid *nav.Grid, p nav.Vec) nav.Vec {
	c := grid.Config()
	return nav.Vec{X: (p.X - c.Origin.X) / c.CellSize.X, Y: (p.Y - c.Origin.Y) / c.CellSize.Y}
}

// isWide reports whether a body is over a cell across, and so has regions of its own.
func isWide(grid *nav.Grid, opt nav.Options) bool {
	ground, err := grid.Ground(opt)
	return err == nil && ground.Body() != image.Pt(1, 1)
}

// pair is a Vec as JSON has it.
func pair(v nav.Vec) [2]float64 { return [2]float64{v.X, v.Y} }
