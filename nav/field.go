package nav

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/gridnav/gridnav/internal/board"
	"github.com/gridnav/gridnav/internal/flood"
)

// Field knows the way to the nearest of some goals from every cell, for a crowd
// with one destination. It takes 8 bytes a cell, and 19 once it has been repaired.
//
// After an edit it is Stale until repaired. A stale field still never leads into a
// wall or round in circles, but its costs are old and it may have no way to offer.
// A Navigator repairs the fields that its agents follow.
//
// A Field reads its Grid. Repair and SetGoals write to the Field; the rest only read.
type Field struct {
	grid   *Grid
	opt    Options
	body   body
	wanted []Goal // the goals of the next repair

	fieldState        // what answers come from
	edition    uint64 // of the goals
	repairs    uint64
	builder    fieldBuilder
}

type fieldState struct {
	costs   flood.Costs
	goals   []Goal
	ends    endList
	version uint64 // of the layer
	narrow  uint64 // and of its narrow one when the listing of the ends began
	aims    uint64 // the edition of the goals
}

// NewField measures a whole field. Of the Options it reads the Profile, the Radius,
// AllowBlockedGoal and, for a goal with a Range, whether paths are GridAligned.
func NewField(g *Grid, goals []Goal, opt Options) (*Field, error) {
	if g == nil {
		return nil, fmt.Errorf("%w: no grid", ErrInvalid)
	}
	if err := g.Check(opt); err != nil {
		return nil, err
	}
	f := &Field{grid: g, opt: opt, body: g.bodyFor(&opt)}
	if err := f.SetGoals(goals); err != nil {
		return nil, err
	}
	f.Repair(math.MaxInt)
	return f, nil
}

// SetGoals replaces the goals, which leaves the field Stale.
func (f *Field) SetGoals(goals []Goal) error {
	if len(goals) == 0 {
		return fmt.Errorf("%w: a field needs a goal", ErrInvalid)
	}
	for i := range goals {
		switch f.grid.checkGoal(&goals[i]) {
		case OutOfBounds:
			return fmt.Errorf("%w: goal %d at %v", ErrOutOfBounds, i, goals[i].At)
		case InvalidOptions:
			return fmt.Errorf("%w: the range or size of goal %d", ErrInvalid, i)
		}
	}
	if !slices.Equal(f.wanted, goals) {
		f.wanted = append(f.wanted[:0], goals...)
		f.edition++
	}
	return nil
}

// Stale reports whether the grid or the goals have changed since the field was measured.
func (f *Field) Stale() bool {
	return f.narrow != f.body.layer.narrow.board().Version || f.aims != f.edition
}

// standing returns a position in cells and the cell that it belongs to.
func (f *Field) standing(at Vec) (p Vec, cell image.Point, ok bool) {
	if _, ok = f.grid.CellAt(at); ok {
		p = f.grid.toCells(at)
		cell, ok = f.body.standing(p)
	}
	return p, cell, ok
}

// Cost returns the cost, in cells, of the grid path from a position to the nearest
// goal. ok is false where there is none.
func (f *Field) Cost(at Vec) (cost float64, ok bool) {
	if _, cell, ok := f.standing(at); ok {
		if cost, ok := f.costs.At(f.body.layer.board().Cell(cell.X, cell.Y)); ok {
			return float64(cost) / board.Unit, true
		}
	}
	return 0, false
}

// Direction returns the way to go from a position, as a vector of length 1, or
// zero in a goal's cell. ok is false where the field has no way.
func (f *Field) Direction(at Vec) (way Vec, ok bool) {
	p, cell, ok := f.standing(at)
	if !ok || f.atGoal(cell) {
		return Vec{}, ok
	}
	next, ok := f.downhill(cell)
	if !ok {
		return Vec{}, false
	}
	if f.body.radius.X > 0 && !f.body.passes(p, f.body.center(next)) && f.body.center(cell).Sub(p).Length() > 1e-6 {
		next = cell // to get clear of a corner
	}
	way = f.body.center(next).Sub(p).mul(f.grid.config.CellSize)
	return way.Scale(1 / way.Length()), true
}

func (f *Field) atGoal(cell image.Point) bool {
	cost, ok := f.costs.At(f.body.layer.board().Cell(cell.X, cell.Y))
	return ok && cost == 0
}

// downhill returns the best move that is legal now and lowers the cost.
func (f *Field) downhill(cell image.Point) (next image.Point, ok bool) {
	b := f.body.layer.board()
	c, best := b.Cell(cell.X, cell.Y), int64(math.MaxInt64)
	here, known := f.costs.At(c)
	for neighbour, step := range b.Neighbours(c) {
		if there, reached := f.costs.At(neighbour); reached && (there < here || !known) && there+step < best {
			next, best, ok = b.Point(neighbour), there+step, true
		}
	}
	return next, ok
}
