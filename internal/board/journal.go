package board

import (
	"image"
	"iter"
)

// Change is an entry in a board's journal of edits.
type Change struct {
	x0, y0, x1, y1 int16

	Dearer bool // some cell became a wall, or costs more
}

// Rect returns a rectangle that holds the cells that changed.
func (c Change) Rect() image.Rectangle {
	return image.Rectangle{Min: image.Pt(int(c.x0), int(c.y0)), Max: image.Pt(int(c.x1), int(c.y1))}
}

func newChange(r image.Rectangle, dearer bool) Change {
	return Change{int16(r.Min.X), int16(r.Min.Y), int16(r.Max.X), int16(r.Max.Y), dearer}
}

// Since yields the changes that were made after the board had a Version. The
// journal is short. To a reader that fell behind, the whole board has changed.
func (b *Board) Since(version uint64) iter.Seq[Change] {
	return func(yield func(Change) bool) {
		if b.Version-version > uint64(len(b.journal)) {
			yield(newChange(b.Bounds(), true))
			return
		}
		for version < b.Version && yield(b.journal[version%uint64(len(b.journal))]) {
			version++
		}
	}
}

// Touch has the journal's readers look at some cells again, though no cost changed.
func (b *Board) Touch(r image.Rectangle) { b.record(newChange(r, true)) }

func (b *Board) record(c Change) {
	b.journal[b.Version%uint64(len(b.journal))] = c
	b.Version++
}
