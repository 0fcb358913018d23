package board

import "image"

// Snapshot copies a board a few rows at a time, so that work which is spread over
// many frames can go on while the board itself is edited.
type Snapshot struct {
	// Board is like the source was at Version, once Step has reported so.
	*Board
	source *Board
	rows   int
}

// Restart begins a new copy, unless a few edits bring the old one up to date.
func (s *Snapshot) Restart(src *Board) {
	if s.source != src {
		s.Board, s.source, s.rows = New(src.Cols, src.Rows, src.FourWay), src, 0
	}
	edited := 0
	for change := range src.Since(s.Version) {
		if edited += change.Rect().Dx() * change.Rect().Dy(); edited > len(src.Cost)/8 {
			s.rows = 0
			break
		}
	}
	if s.rows == 0 {
		s.Version = src.Version
	}
}

// copiedPerWork is how many cells are copied in the time that a search expands a node.
const copiedPerWork = 256

// Step copies the edits since the last step, and more rows for about budget work. It
// returns the work that it did and whether the copy is whole.
func (s *Snapshot) Step(src *Board, budget int) (work int, done bool) {
	if src.levelled() {
		s.allowLevels()
	}
	for change := range src.Since(s.Version) {
		s.copy(src, src.Around(change.Rect(), 1).Intersect(image.Rect(0, 0, s.Cols, s.rows)))
	}
	rows := min(min(budget, MaxCells/copiedPerWork)*copiedPerWork/s.Cols+1, s.Rows-s.rows)
	s.copy(src, image.Rect(0, s.rows, s.Cols, s.rows+rows))
	s.rows += rows
	s.count, s.Cheapest, s.Dearest, s.Mixed, s.Version = src.count, src.Cheapest, src.Dearest, src.Mixed, src.Version
	return rows*s.Cols/copiedPerWork + 1, s.rows == s.Rows
}

func (s *Snapshot) copy(src *Board, r image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		lo, hi := s.Cell(r.Min.X, y), s.Cell(r.Max.X, y)
		copy(s.Cost[lo:hi], src.Cost[lo:hi])
		copy(s.Moves[lo:hi], src.Moves[lo:hi])
		copy(s.Level[lo:hi], src.Level[lo:hi])
	}
}
