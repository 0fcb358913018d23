package board

import (
	"bytes"
	"image"
)

// Set writes the costs of r, whose rows begin pitch apart in costs; a pitch of
// 0 repeats one row. It returns the smallest rectangle that holds every change.
func (b *Board) Set(r image.Rectangle, costs []uint8, pitch int) (changed image.Rectangle) {
	recount, dearer := false, false
	for y := r.Min.Y; y < r.Max.Y; y++ {
		src := costs[(y-r.Min.Y)*pitch:][:r.Dx()]
		dst := b.Cost[b.Cell(r.Min.X, y):][:len(src)]
		if bytes.Equal(src, dst) {
			continue
		}
		first, last := len(src), 0
		for x, cost := range src {
			if old := dst[x]; old != cost {
				first, last = min(first, x), x
				b.count[old]--
				b.count[cost]++
				recount = recount || old != 0 && b.count[old] == 0 || cost != 0 && b.count[cost] == 1
				dearer = dearer || cost-1 > old-1 // a wall wraps round
				dst[x] = cost
			}
		}
		changed = changed.Union(image.Rect(r.Min.X+first, y, r.Min.X+last+1, y+1))
	}
	if changed.Empty() {
		return changed
	}
	b.record(newChange(changed, dearer))
	if recount {
		b.summarize()
	}
	if b.Mixed {
		b.allowLevels()
	}
	near := b.Around(changed, 1)
	for y := near.Min.Y; y < near.Max.Y; y++ {
		lo, hi := int(b.Cell(near.Min.X, y)), int(b.Cell(near.Max.X, y))
		b.updateMoves(lo, hi)
		if b.levelled() {
			b.updateLevel(lo, hi)
		}
	}
	return changed
}

func (b *Board) summarize() {
	b.Cheapest, b.Dearest = 1, 1
	for cost := 255; cost > 0; cost-- {
		if b.count[cost] > 0 {
			b.Cheapest, b.Dearest = uint8(cost), max(b.Dearest, uint8(cost))
		}
	}
	b.Mixed = b.Cheapest != b.Dearest
}

// rows returns the costs above, at and below cells lo to hi, and of one more
// cell at each end.
func (b *Board) rows(lo, hi int) (above, at, below []uint8) {
	n := hi - lo + 2
	return b.Cost[lo-1-b.Stride:][:n], b.Cost[lo-1:][:n], b.Cost[lo-1+b.Stride:][:n]
}

func (b *Board) updateMoves(lo, hi int) {
	above, at, below := b.rows(lo, hi)
	open := func(cost uint8) uint { return (uint(cost) + 255) >> 8 }
	moves := b.Moves[lo:hi]
	window := uint(0)
	for i := range at {
		window = window<<3 | open(above[i])<<2 | open(at[i])<<1 | open(below[i])
		if i >= 2 {
			moves[i-2] = legal[window&511]
		}
	}
}

func (b *Board) updateLevel(lo, hi int) {
	above, at, below := b.rows(lo, hi)
	level := b.Level[lo:hi]
	for i := range level {
		cost := at[i+1]
		same := func(other uint8) uint { return (uint(other^cost) - 1) >> 8 & 1 }
		column := func(i int) uint { return same(above[i])<<2 | same(at[i])<<1 | same(below[i]) }
		level[i] = legal[(column(i)<<6|column(i+1)<<3|column(i+2))&511] & b.Moves[lo+i]
	}
}
