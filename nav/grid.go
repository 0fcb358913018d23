package nav

import (
	"fmt"
	"image"
	"math"
	"sync"
	"sync/atomic"

	"github.com/gridnav/gridnav/internal/board"
)

// Limits on a Grid and on a body, in cells.
const (
	MaxSide  = board.MaxSide
	MaxCells = board.MaxCells
	MaxBody  = 64
)

// Every error wraps one of these.
var (
	ErrInvalid     = board.ErrInvalid
	ErrOutOfBounds = board.ErrOutOfBounds
	ErrTooLarge    = board.ErrTooLarge
	ErrStaleHandle = fmt.Errorf("%w: the handle was removed, or never issued here", ErrInvalid)
)

// Config describes a Grid.
type Config struct {
	Cols, Rows int
	CellSize   Vec   // in world units; zero is 1x1
	Origin     Vec   // the top left corner of cell (0, 0)
	Moves      Moves // for queries that name no Profile
}

// Grid is a map in the world. Each cell holds a byte, which is its cost, or with
// a Profile stands for one. 0 is a wall.
//
// A Grid takes many readers or one writer at a time. Edits, Optimize and the
// methods that add things write. Queries only read.
type Grid struct {
	config    Config
	id        uint32 // tells this grid's handles from another's
	edits     uint64 // counts the calls that may have changed a layer
	values    []uint8
	filler    []uint8 // one row, for Fill
	profiles  []ProfileConfig
	obstacles obstacles

	// A query may add a layer, so the list is replaced and never changed.
	layers   atomic.Pointer[[]*layer]
	building sync.Mutex
	scratch  []uint8
}

var lastID atomic.Uint32

// NewGrid returns a grid whose cells all cost 1. Its search tables are built by an edit of
// the whole grid, by Optimize, or else by the first query.
func NewGrid(config Config) (*Grid, error) {
	if err := board.CheckSize(config.Cols, config.Rows); err != nil {
		return nil, err
	}
	if config.CellSize == (Vec{}) {
		config.CellSize = Vec{1, 1}
	}
	size, origin := config.CellSize, config.Origin
	if !size.sane() || min(size.X, size.Y) < 1e-9 || max(size.X, size.Y) > 1e9 {
		return nil, fmt.Errorf("%w: cell size %v is not from 1e-9 to 1e9", ErrInvalid, size)
	}
	if !origin.sane() || max(math.Abs(origin.X/size.X), math.Abs(origin.Y/size.Y)) > 1e9 {
		return nil, fmt.Errorf("%w: origin %v is not within 1e9 cells of zero", ErrInvalid, origin)
	}
	if config.Moves > FourWay {
		return nil, fmt.Errorf("%w: unknown move rule %d", ErrInvalid, config.Moves)
	}
	g := &Grid{config: config, id: lastID.Add(1), values: make([]uint8, config.Cols*config.Rows), filler: make([]uint8, config.Cols)}
	fill(g.values, 1)
	plain := ProfileConfig{Moves: config.Moves}
	for value := range plain.Costs {
		plain.Costs[value] = uint8(value)
	}
	g.profiles = append(g.profiles, plain)
	g.layers.Store(new([]*layer))
	return g, nil
}

func fill(values []uint8, value uint8) {
	for i := range values {
		values[i] = value
	}
}

// Config returns the grid's description, with its cell size filled in.
func (g *Grid) Config() Config { return g.config }

// Bounds returns the rectangle of all cells. It starts at (0, 0).
func (g *Grid) Bounds() image.Rectangle {
	return image.Rectangle{Max: image.Pt(g.config.Cols, g.config.Rows)}
}

// CellAt returns the cell that holds a position, or would if the map went that far,
// and whether that is on the map.
func (g *Grid) CellAt(p Vec) (cell image.Point, ok bool) {
	if !p.sane() {
		return image.Point{}, false
	}
	cell = cellOf(g.toCells(p))
	return cell, cell.In(g.Bounds())
}

// Center returns the middle of a cell.
func (g *Grid) Center(cell image.Point) Vec { return g.toWorld(centerOf(cell)) }

func (g *Grid) toCells(p Vec) Vec { return p.Sub(g.config.Origin).div(g.config.CellSize) }
func (g *Grid) toWorld(p Vec) Vec { return p.mul(g.config.CellSize).Add(g.config.Origin) }

func centerOf(cell image.Point) Vec { return Vec{float64(cell.X) + 0.5, float64(cell.Y) + 0.5} }

func cellOf(p Vec) image.Point { return image.Point{X: floor(p.X), Y: floor(p.Y)} }

// floor rounds down, and brings a number that is far off any map into range.
func floor(v float64) int {
	const limit = 1 << 29
	switch {
	case v > limit:
		return limit
	case v < -limit:
		return -limit
	}
	return int(math.Floor(v))
}

// Cost returns what SetCost last gave a cell, or 0 off the map.
func (g *Grid) Cost(cell image.Point) uint8 {
	if !cell.In(g.Bounds()) {
		return 0
	}
	return g.values[g.index(cell)]
}

// SetCost sets one cell. 0 is a wall.
func (g *Grid) SetCost(cell image.Point, cost uint8) error {
	if !cell.In(g.Bounds()) {
		return fmt.Errorf("%w: cell %v on a %dx%d map", ErrOutOfBounds, cell, g.config.Cols, g.config.Rows)
	}
	return g.Fill(board.Square(cell), cost)
}

// SetCosts sets a rectangle of cells, row by row.
func (g *Grid) SetCosts(r image.Rectangle, costs []uint8) error {
	if err := board.CheckCosts(r, g.Bounds(), len(costs)); err != nil {
		return err
	}
	g.store(r, costs, r.Dx())
	return nil
}

// Fill gives every cell of a rectangle one cost. Like the other edits, it refuses to
// go off the map.
func (g *Grid) Fill(r image.Rectangle, cost uint8) error {
	if err := board.CheckRect(r, g.Bounds()); err != nil {
		return err
	}
	fill(g.filler[:r.Dx()], cost)
	g.store(r, g.filler, 0)
	return nil
}

// store writes the values of r, whose rows begin pitch apart; a pitch of 0 repeats one row.
func (g *Grid) store(r image.Rectangle, values []uint8, pitch int) {
	var hidden image.Rectangle
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := values[(y-r.Min.Y)*pitch:][:r.Dx()]
		hidden = hidden.Union(g.hiddenChange(image.Pt(r.Min.X, y), row))
		copy(g.row(r, y), row)
	}
	g.refresh(r)
	g.announce(hidden)
}

func (g *Grid) index(cell image.Point) int { return cell.Y*g.config.Cols + cell.X }

func (g *Grid) row(r image.Rectangle, y int) []uint8 {
	return g.values[y*g.config.Cols+r.Min.X:][:r.Dx()]
}
