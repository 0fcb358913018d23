package landmarks

import (
	"image"

	"github.com/gridnav/gridnav/internal/board"
)

// highest leaves room to add a step to any height.
const highest = 1<<16 - 2

// Update follows a change to the board's cells. It does nothing unless a cell is
// cheaper than it has ever been.
func (s *Set) Update(b *board.Board, changed image.Rectangle) {
	cheapened := false
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		for c, end := b.Cell(changed.Min.X, y), b.Cell(changed.Max.X, y); c < end; c++ {
			if b.Cost[c]-1 >= s.known[c]-1 { // a wall wraps round to the dearest
				continue
			}
			cheapened = true
			if s.known[c] != 0 {
				s.known[c] = b.Cost[c]
				s.check(b, c)
			} else if s.known[c-1]|s.known[c+1]|s.known[c+b.Step[board.North]]|s.known[c+b.Step[board.South]] != 0 {
				s.attach(b, c)
			}
		}
	}
	if cheapened {
		for i := range s.flat {
			s.flat[i].recount()
		}
	}
}

// legal reports whether a move exists on the known map.
func (s *Set) legal(b *board.Board, c board.Cell, d board.Dir) bool {
	if b.Allowed>>d&1 == 0 || s.known[c] == 0 || s.known[c+b.Step[d]] == 0 {
		return false
	}
	left, right := d.Sides()
	return !d.Diagonal() || s.known[c+b.Step[left]] != 0 && s.known[c+b.Step[right]] != 0
}

// climb returns how many whole steps of height a move can pay for.
func (s *Set) climb(b *board.Board, c board.Cell, d board.Dir) int {
	return int(min(board.StepCost(d, s.known[c], s.known[c+b.Step[d]])>>s.shift, highest))
}

// attach gives heights to the open cells without any that are joined to c. They get
// the lowest that their neighbours allow, as if the flood had reached them.
func (s *Set) attach(b *board.Board, c board.Cell) {
	s.fresh = append(s.fresh[:0], c)
	s.known[c] = b.Cost[c]
	for i := 0; i < len(s.fresh); i++ {
		s.heights[s.fresh[i]] = unset
		for _, step := range b.Step[:4] {
			if next := s.fresh[i] + step; s.known[next] == 0 && b.Cost[next] != 0 {
				s.known[next] = b.Cost[next]
				s.fresh = append(s.fresh, next)
			}
		}
	}

	// Sweeps out and back settle any simple shape. What they leave is checked.
	for pass := range min(len(s.fresh), 3) {
		for i := range s.fresh {
			if pass == 1 {
				i = len(s.fresh) - 1 - i
			}
			s.lower(b, s.fresh[i])
		}
	}
	for _, c := range s.fresh {
		s.check(b, c)
	}
}

var unset = func() (h Heights) {
	for i := range h {
		h[i] = highest
	}
	return h
}()

func (s *Set) lower(b *board.Board, c board.Cell) {
	here := &s.heights[c]
	for d := range board.Nowhere {
		if s.legal(b, c, d) {
			climb := max(s.climb(b, c, d)-1, 0)
			for i, h := range &s.heights[c+b.Step[d]] {
				here[i] = uint16(min(int(here[i]), int(h)+climb))
			}
		}
	}
}

// check flattens what is too steep among the moves that c takes part in, as an end
// or as a side cell.
func (s *Set) check(b *board.Board, c board.Cell) {
	for d := range board.Nowhere {
		s.checkMove(b, c, d)
		if d.Diagonal() {
			left, _ := d.Sides()
			s.checkMove(b, c+b.Step[left], board.SouthEast+(d+1)&3)
		}
	}
}

func (s *Set) checkMove(b *board.Board, c board.Cell, d board.Dir) {
	if !s.legal(b, c, d) {
		return
	}
	climb, there := s.climb(b, c, d), &s.heights[c+b.Step[d]]
	for i, h := range &s.heights[c] {
		// Each true height is up to a step above the stored one.
		if lo, hi := int(min(h, there[i])), int(max(h, there[i])); hi-lo >= climb {
			s.flat[i].flatten(lo+climb, hi)
			s.flattened = true
		}
	}
}
