// Package board holds a map's cells and the rules for moving between them.
package board

import (
	"errors"
	"fmt"
	"image"
	"math/bits"
	"slices"
)

// The largest board.
const (
	MaxSide  = 1 << 14
	MaxCells = 1 << 26
)

// The kinds of bad input. The public packages export them.
var (
	ErrInvalid     = errors.New("invalid argument")
	ErrOutOfBounds = errors.New("out of bounds")
	ErrTooLarge    = errors.New("too large")
)

// Cell indexes a board's arrays, which have a border of wall all round so that
// no search checks a range.
type Cell uint32

// Board is a rectangle of cells. Only Set and a Snapshot write to it.
type Board struct {
	Cols, Rows int
	Stride     int
	Step       [8]Cell // added to a Cell, moves it in each direction
	FourWay    bool
	Allowed    uint8 // the directions that the move rule has

	// Of all equally short paths, Pruning keeps the one that goes diagonally, or with four
	// moves horizontally, as early as it can. Unseen drops only the moves to cells that the
	// previous one could move to itself.
	Pruning, Unseen *Pruning

	Cost  []uint8 // 0 is a wall
	Moves []uint8 // bit d is set if the 8-way move in direction d is legal

	// Level is Moves without those that end on, or pass beside, ground of another
	// cost. Until the board has had two costs it is the same slice.
	Level []uint8

	Cheapest uint8 // the lowest cost of an open cell, or 1 if there is none
	Dearest  uint8 // the highest, likewise
	Mixed    bool  // open cells do not all cost the same

	Version uint64 // counts the edits that changed anything
	journal []Change

	count     [256]int32 // cells of each cost
	sidestep  int64      // what a move to the side adds to a move ahead
	perStride uint64     // 2^42 / Stride, rounded up
}

// CheckSize refuses a size that no board can have.
func CheckSize(cols, rows int) error {
	if cols < 1 || rows < 1 {
		return fmt.Errorf("%w: a %dx%d map has no cells", ErrInvalid, cols, rows)
	}
	if cols > MaxSide || rows > MaxSide || cols*rows > MaxCells {
		return fmt.Errorf("%w: %dx%d is past the limit of %d cells a side and %d in all", ErrTooLarge, cols, rows, MaxSide, MaxCells)
	}
	return nil
}

// CheckRect refuses a rectangle that is inverted or not inside bounds.
func CheckRect(r, bounds image.Rectangle) error {
	if r != r.Canon() {
		return fmt.Errorf("%w: rectangle %v is inverted", ErrInvalid, r)
	}
	if r.Min.X < 0 || r.Min.Y < 0 || r.Max.X > bounds.Max.X || r.Max.Y > bounds.Max.Y {
		return fmt.Errorf("%w: cells %v on a %dx%d map", ErrOutOfBounds, r, bounds.Max.X, bounds.Max.Y)
	}
	return nil
}

// CheckCosts is CheckRect for a rectangle that comes with n costs.
func CheckCosts(r, bounds image.Rectangle, n int) error {
	if err := CheckRect(r, bounds); err != nil {
		return err
	}
	if n != r.Dx()*r.Dy() {
		return fmt.Errorf("%w: %d costs for %dx%d cells", ErrInvalid, n, r.Dx(), r.Dy())
	}
	return nil
}

// Square returns the rectangle that holds just p.
func Square(p image.Point) image.Rectangle {
	return image.Rectangle{Min: p, Max: image.Pt(p.X+1, p.Y+1)}
}

// New returns a board of walls, of a size that CheckSize accepts.
func New(cols, rows int, four bool) *Board {
	stride := (cols + 2) | 1 // a power of two would put a whole column in one cache set
	n := stride * (rows + 2)
	b := &Board{
		Cols: cols, Rows: rows, Stride: stride,
		FourWay: four, Allowed: allowed(four), Pruning: eightWay, Unseen: unseenEightWay,
		Cost: make([]uint8, n), Moves: make([]uint8, n),
		journal:  make([]Change, min(64+n/64, 4096)),
		Cheapest: 1, Dearest: 1, sidestep: 2 * (Diagonal - Straight), perStride: 1<<42/uint64(stride) + 1,
	}
	b.Level = b.Moves
	if four {
		b.Pruning, b.Unseen, b.sidestep = fourWay, unseenFourWay, Unit
	}
	for d, to := range Delta {
		b.Step[d] = Cell(to.Y*stride + to.X)
	}
	b.count[0] = int32(cols * rows)
	return b
}

// Bounds returns the rectangle of all cells.
func (b *Board) Bounds() image.Rectangle { return image.Rectangle{Max: image.Pt(b.Cols, b.Rows)} }

// Contains reports whether p is on the board.
func (b *Board) Contains(p image.Point) bool {
	return uint(p.X) < uint(b.Cols) && uint(p.Y) < uint(b.Rows)
}

// Cell returns the index of (x, y), which may lie in the border.
func (b *Board) Cell(x, y int) Cell { return Cell((y+1)*b.Stride + x + 1) }

// Point is the inverse of Cell.
func (b *Board) Point(c Cell) image.Point {
	y := int(uint64(c) * b.perStride >> 42)
	return image.Point{X: int(c) - y*b.Stride - 1, Y: y - 1}
}

// Span returns a power of two that is well above the cost of any path that does
// not visit a cell twice.
func (b *Board) Span() uint64 {
	return 2 << bits.Len64(uint64(len(b.Cost))*uint64(b.DearestStep()))
}

// DearestStep returns the most that one move can cost.
func (b *Board) DearestStep() int64 { return StepCost(SouthEast, b.Dearest, b.Dearest) }

// Around returns r grown by n cells and clipped to the board.
func (b *Board) Around(r image.Rectangle, n int) image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(max(r.Min.X-n, 0), max(r.Min.Y-n, 0)),
		Max: image.Pt(min(r.Max.X+n, b.Cols), min(r.Max.Y+n, b.Rows)),
	}
}

// CostOfOpen returns the cost of an open cell, without a look at it if all cost the same.
func (b *Board) CostOfOpen(c Cell) uint8 {
	if b.Mixed {
		return b.Cost[c]
	}
	return b.Cheapest
}

// Rough reports whether a cell has a move that touches ground of another cost.
func (b *Board) Rough(c Cell) bool { return b.Level[c] != b.Moves[c] }

// Onward returns the moves worth trying from a cell reached in direction d. A move
// is pruned only for another way that is all on the cell's own level.
func (b *Board) Onward(pruning *Pruning, c Cell, d Dir) uint8 {
	level := b.Level[c]
	if level>>(d.Reverse()&15)&1 == 0 {
		d = Nowhere
	}
	return pruning[d&15][level] | b.Moves[c]&^level&b.Allowed
}

func (b *Board) levelled() bool { return &b.Level[0] != &b.Moves[0] }

// allowLevels gives Level memory of its own.
func (b *Board) allowLevels() {
	if !b.levelled() {
		b.Level = slices.Clone(b.Moves)
	}
}
