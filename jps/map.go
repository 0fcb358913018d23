package jps

import (
	"cmp"
	"fmt"
	"image"

	"github.com/gridnav/gridnav/internal/board"
	"github.com/gridnav/gridnav/internal/regions"
)

// The largest Map.
const (
	MaxSide  = board.MaxSide
	MaxCells = board.MaxCells
)

// Every error wraps one of these.
var (
	ErrInvalid     = board.ErrInvalid
	ErrOutOfBounds = board.ErrOutOfBounds
	ErrTooLarge    = board.ErrTooLarge
)

// Map is a rectangle of cells, each a wall (cost 0) or open at a cost from 1 to
// 255. It takes many readers or one writer at a time. Edits and Optimize write;
// searches only read.
type Map struct {
	board   *board.Board
	jumps   jumpTable
	terrain *board.Terrain
	regions *regions.Regions

	index     *index
	indexes   uint64 // counts those that were made
	optimizer optimizer

	row []uint8
}

// NewMap returns a map whose cells all cost 1.
func NewMap(cols, rows int, moves Moves) (*Map, error) {
	m, err := newWalls(cols, rows, moves)
	if err != nil {
		return nil, err
	}
	return m, m.Fill(m.Bounds(), 1)
}

// LoadMap is NewMap and then SetCosts for all of it, in half the time.
func LoadMap(cols, rows int, moves Moves, costs []uint8) (*Map, error) {
	bounds := image.Rect(0, 0, cols, rows)
	if err := cmp.Or(board.CheckSize(cols, rows), board.CheckCosts(bounds, bounds, len(costs))); err != nil {
		return nil, err
	}
	m, err := newWalls(cols, rows, moves)
	if err == nil {
		m.set(bounds, costs, cols)
	}
	return m, err
}

func newWalls(cols, rows int, moves Moves) (*Map, error) {
	if err := board.CheckSize(cols, rows); err != nil {
		return nil, err
	}
	if moves > FourWay {
		return nil, fmt.Errorf("%w: unknown move rule %d", ErrInvalid, moves)
	}
	b := board.New(cols, rows, moves == FourWay)
	return &Map{board: b, jumps: newJumpTable(b), terrain: board.NewTerrain(b), regions: regions.New(b), row: make([]uint8, cols)}, nil
}

// Bounds returns the rectangle of all cells. It starts at (0, 0).
func (m *Map) Bounds() image.Rectangle { return m.board.Bounds() }

// Cost returns the cost of a cell, or 0 off the map.
func (m *Map) Cost(p image.Point) uint8 { return m.terrain.Cost(p) }

// Terrain returns the map as package smoothing takes it. It follows all edits.
func (m *Map) Terrain() *board.Terrain { return m.terrain }

// SetCost sets the cost of one cell.
func (m *Map) SetCost(p image.Point, cost uint8) error {
	if !m.board.Contains(p) {
		return fmt.Errorf("%w: cell %v on a %dx%d map", ErrOutOfBounds, p, m.board.Cols, m.board.Rows)
	}
	return m.Fill(board.Square(p), cost)
}

// SetCosts sets the costs of a rectangle, row by row.
func (m *Map) SetCosts(r image.Rectangle, costs []uint8) error {
	if err := board.CheckCosts(r, m.Bounds(), len(costs)); err != nil {
		return err
	}
	m.set(r, costs, r.Dx())
	return nil
}

// Fill gives every cell of a rectangle one cost.
func (m *Map) Fill(r image.Rectangle, cost uint8) error {
	if err := board.CheckRect(r, m.Bounds()); err != nil {
		return err
	}
	for x := range r.Dx() {
		m.row[x] = cost
	}
	m.set(r, m.row, 0)
	return nil
}

func (m *Map) set(r image.Rectangle, costs []uint8, pitch int) {
	changed := m.board.Set(r, costs, pitch)
	if changed.Empty() {
		return
	}
	m.jumps.update(m.board, changed)
	board.UpdateTerrain(m.terrain, changed)
	m.regions.Update(changed)
	m.updateIndexes(changed)
}

// Region returns a number that two cells share exactly if a path joins them, or
// 0 for a wall or a cell off the map. An edit may renumber the regions.
func (m *Map) Region(p image.Point) uint32 {
	if !m.board.Contains(p) {
		return 0
	}
	return uint32(m.regions.At(p))
}

// Reachable reports, in constant time, whether a path joins two cells.
func (m *Map) Reachable(a, b image.Point) bool {
	region := m.Region(a)
	return region != 0 && region == m.Region(b)
}
