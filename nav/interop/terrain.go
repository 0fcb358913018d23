package interop

import (
	"fmt"
	"image"

	"github.com/gridnav/gridnav/nav"
)

// CostGrid is a *pathing.Grid, and L is its GridLayer.
type CostGrid[C XY, L any] interface {
	NumCols() int
	NumRows() int
	GetCellCost(C, L) uint8
	CoordToPos(C) (x, y float64)
}

// A sync edits one square of cells at a time. Changes far apart then stay small
// edits, and a whole new level is a few hundred edits and not one for each cell.
const patchSide = 32

// Terrain keeps a Grid's cells equal to those of a pathing grid, as one layer
// reads them.
type Terrain struct {
	grid   *nav.Grid
	config func() nav.Config
	cost   func(x, y int) uint8
	patch  [patchSide * patchSide]uint8
}

// NewTerrain builds a Grid with the size, the cell size and the costs of a pathing
// grid, blocked bits included. pathing's own paths are nav.FourWay.
func NewTerrain[C XY, L any](source CostGrid[C, L], layer L, moves nav.Moves) (*Terrain, error) {
	if isNil(source) {
		return nil, fmt.Errorf("%w: the pathing grid is nil", nav.ErrInvalid)
	}
	t := &Terrain{
		cost: func(x, y int) uint8 { return source.GetCellCost(C{X: x, Y: y}, layer) },
		config: func() nav.Config {
			// pathing rounds the centre of an odd cell down, so only the step
			// between two centres gives the size. Its origin is always zero.
			x0, y0 := source.CoordToPos(C{})
			x1, y1 := source.CoordToPos(C{X: 1, Y: 1})
			return nav.Config{Cols: source.NumCols(), Rows: source.NumRows(), CellSize: nav.Vec{X: x1 - x0, Y: y1 - y0}, Moves: moves}
		},
	}
	var err error
	if t.grid, err = nav.NewGrid(t.config()); err != nil {
		return nil, fmt.Errorf("pathing grid: %w", err)
	}
	all := t.grid.Bounds()
	if _, err = t.copyCells(all, make([]uint8, all.Dx()*all.Dy())); err != nil {
		return nil, err
	}
	return t, nil
}

// Grid returns the Grid. Sync overwrites its cells and leaves its obstacles alone.
func (t *Terrain) Grid() *nav.Grid { return t.grid }

// Sync copies the cells that differ, and returns how many did. pathing reports no
// changes, so Sync compares every cell: call it after edits, not every frame.
func (t *Terrain) Sync() (changed int, err error) {
	if t.config() != t.grid.Config() {
		return 0, fmt.Errorf("%w: the pathing grid changed its size or cell size, and needs a new Terrain", nav.ErrInvalid)
	}
	all := t.grid.Bounds()
	for y := 0; y < all.Max.Y; y += patchSide {
		for x := 0; x < all.Max.X; x += patchSide {
			n, err := t.copyCells(image.Rect(x, y, x+patchSide, y+patchSide).Intersect(all), t.patch[:])
			if err != nil {
				return changed, err
			}
			changed += n
		}
	}
	return changed, nil
}

// copyCells makes at most one edit, by way of a buffer with room for r.
func (t *Terrain) copyCells(r image.Rectangle, buffer []uint8) (changed int, err error) {
	costs := buffer[:0]
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			cost := t.cost(x, y)
			if cost != t.grid.Cost(image.Pt(x, y)) {
				changed++
			}
			costs = append(costs, cost)
		}
	}
	if changed == 0 {
		return 0, nil
	}
	return changed, t.grid.SetCosts(r, costs)
}
