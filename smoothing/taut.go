package smoothing

import (
	"fmt"
	"image"
	"slices"

	"github.com/gridnav/gridnav/internal/board"
)

// Gap is how far, in cells, a smoothed path keeps even a point from walls, apart
// from a leg whose end is itself nearer. It is 16 times what rounding to float32
// can lose on the largest map.
const Gap = 1.0 / 128

// ErrInvalid is wrapped by every error of this package.
var ErrInvalid = board.ErrInvalid

// Route is a path to smooth.
type Route struct {
	// Cells is a legal 8-way or 4-way grid path: every cell of it, or just
	// its ends and turns. A diagonal move needs both side cells open.
	Cells []image.Point

	// From lies in the first cell and To in the last.
	From, To Vec

	// Radius is that of the body on each axis, from 0 to half a cell. For a
	// wider body, pass a Terrain whose walls are grown to match.
	Radius Vec
}

func (r *Route) check(t *Terrain) error {
	if t == nil {
		return fmt.Errorf("%w: no terrain", ErrInvalid)
	}
	b, bounds := board.Of(t), t.Bounds()
	if !r.Radius.finite() || r.Radius.X < 0 || r.Radius.Y < 0 || r.Radius.X > 0.5 || r.Radius.Y > 0.5 {
		return fmt.Errorf("%w: radius %v is not from 0 to half a cell", ErrInvalid, r.Radius)
	}
	if len(r.Cells) == 0 || !r.From.on(bounds) || !r.To.on(bounds) || r.From.cell() != r.Cells[0] || r.To.cell() != r.Cells[len(r.Cells)-1] {
		return fmt.Errorf("%w: %v and %v are not in the path's first and last cell", ErrInvalid, r.From, r.To)
	}
	for i, p := range r.Cells {
		if previous := r.Cells[max(i-1, 0)]; !p.In(bounds) || !b.Walkable(previous, p) {
			return fmt.Errorf("%w: %v to %v is no straight or 45° run that is clear of walls and their corners", ErrInvalid, previous, p)
		}
	}
	return nil
}

// Smoother holds working memory, so that a warm call allocates nothing. Its zero
// value is ready to use, by one goroutine at a time.
type Smoother struct {
	corridor corridor
	radius   Vec // the body's, or Gap if that is more
	box      Vec // what bends keep clear: a little more, so that rounding is harmless

	path, piece, spare []Vec
	knots              []knot
}

// AppendTaut appends the route pulled taut: straight legs that bend only round
// wall corners and where the ground's cost changes. It costs no more than walking
// from From through the cells' centres to To, and takes time linear in that walk.
//
// The path starts at From and ends at To. If the body overlaps a wall at From,
// the first leg leads out; if at To, the path ends at the nearest point that fits.
func (s *Smoother) AppendTaut(dst []Vec, t *Terrain, r Route) ([]Vec, error) {
	if err := r.check(t); err != nil {
		return dst, err
	}
	s.pull(t, &r)
	return append(dst, s.path...), nil
}

// pull leaves the taut path in s.path.
func (s *Smoother) pull(t *Terrain, r *Route) {
	s.path = append(s.path[:0], r.From)
	if r.From == r.To {
		return
	}
	s.radius = Vec{greater(r.Radius.X, Gap), greater(r.Radius.Y, Gap)}
	s.box = Vec{lesser(s.radius.X+Gap/8, 0.5), lesser(s.radius.Y+Gap/8, 0.5)}
	s.corridor.setMargin(s.box)

	from, to := Fit(t, r.From, r.Radius), Fit(t, r.To, r.Radius)
	s.extend(from)
	start := len(s.path) - 1
	if len(r.Cells) == 1 && Visible(t, from, to, r.Radius) {
		s.extend(to)
		return
	}
	s.pullPieces(t, r.Cells, from, to)
	s.extend(to)
	if !t.Uniform() {
		s.shortcut(ground{Terrain: t}, start)
		if s.slide(t, s.path[start:]) {
			s.shortcut(ground{Terrain: t}, start)
		}
	}
	s.trim(t, start, start+1, r.Radius)
	s.trim(t, len(s.path)-1, len(s.path)-2, r.Radius)
	s.path = slices.Compact(s.path)
}

// trim drops the berth beside an end, if the body itself can do without.
func (s *Smoother) trim(t *Terrain, end, berth int, radius Vec) {
	if berth < 1 || berth > len(s.path)-2 || s.path[end].cell() != s.path[berth].cell() {
		return
	}
	if at := s.path[end]; Fit(t, at, s.radius) == at {
		radius = s.radius // a point keeps its gap unless it starts with less
	}
	if skips(ground{Terrain: t}, s.path[berth-1:berth+2], radius) {
		s.path = slices.Delete(s.path, berth, berth+1)
	}
}

func (s *Smoother) extend(p Vec) {
	if p != s.path[len(s.path)-1] {
		s.path = append(s.path, p)
	}
}

// pullPieces cuts a path where the ground's cost changes, and pulls each piece
// as if all other ground were wall.
func (s *Smoother) pullPieces(t *Terrain, cells []image.Point, from, to Vec) {
	p := cells[0]
	g := ground{t, t.Cost(p)}
	s.piece = append(s.piece[:0], berth(g, from, s.box), center(p))
	for _, next := range cells[1:] {
		for p != next && !t.Uniform() {
			step := board.Delta[board.Toward(next.X-p.X, next.Y-p.Y)&7]
			if p = g.follow(p, next, step); p != next {
				s.piece = append(s.piece, center(p))
				s.pullPiece(g)
				p = p.Add(step)
				g.only, s.piece = t.Cost(p), append(s.piece[:0], center(p))
			}
		}
		p, s.piece = next, append(s.piece, center(next))
	}
	s.piece = append(s.piece, berth(g, to, s.box))
	s.pullPiece(g)
}

// follow returns how far a run from p to end is clear, side cells and all.
func (g ground) follow(p, end, step image.Point) image.Point {
	for ; p != end; p = p.Add(step) {
		if q := p.Add(step); g.wall(q) || g.wall(image.Pt(p.X, q.Y)) || g.wall(image.Pt(q.X, p.Y)) {
			break
		}
	}
	return p
}

// pullPiece adds s.piece to the path, taut.
func (s *Smoother) pullPiece(g ground) {
	s.extend(s.piece[0])
	start := len(s.path) - 1
	s.path = s.corridor.pull(s.path[:start], g, s.piece)

	// That keeps to the side of each obstacle that the search chose. After a
	// shortcut past the other side, the string is slack again.
	before := len(s.path)
	s.shortcut(g, start)
	if len(s.path) < before && len(s.path) > start+2 {
		if s.spare = s.corridor.pull(s.spare[:0], g, s.path[start:]); length(s.spare) < length(s.path[start:]) {
			s.path = append(s.path[:start], s.spare...)
		}
	}
	if s.corridor.snug != (fixed{}) {
		s.clearHairs(g, start)
	}
}

func length(path []Vec) (sum float64) {
	for i, p := range path[1:] {
		sum += p.sub(path[i]).length()
	}
	return sum
}
