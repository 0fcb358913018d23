package regions

import "image"

// Probe asks what new walls would do, without touching the labels. Its zero value
// is ready to use.
type Probe struct {
	regions *Regions
	walls   image.Rectangle
	floods  [2]probeFlood
}

type probeFlood struct {
	seen    []uint64 // by tile
	touched []int32  // the tiles where seen is not empty
	queue   []patch  // cells to spread from
	next    int
}

// Splits reports whether walls on a rectangle would part two cells, which are in
// one region and outside it.
func (p *Probe) Splits(r *Regions, walls image.Rectangle, a, b image.Point) bool {
	p.regions, p.walls = r, walls
	if p.bypassed(r.At(a)) {
		return false
	}

	// Flood from both cells in turn, until they meet or the smaller part is full.
	everywhere := r.board.Bounds()
	p.start(0, a)
	p.start(1, b)
	for turn := 0; ; turn ^= 1 {
		reached, ok := p.advance(turn, everywhere)
		if !ok {
			return true
		}
		if p.floods[turn^1].seen[reached.tile]&reached.cells != 0 || p.has(0, b) {
			return false
		}
	}
}

// bypassed reports whether the region's cells next to the walls would still be
// joined close by, which is the usual case.
func (p *Probe) bypassed(label Label) bool {
	b, started := p.regions.board, false
	rim, near := b.Around(p.walls, 1), b.Around(p.walls, 16)
	for y := rim.Min.Y; y < rim.Max.Y; y++ {
		for x := rim.Min.X; x < rim.Max.X; x++ {
			cell := image.Pt(x, y)
			if cell.In(p.walls) {
				x = p.walls.Max.X - 1
				continue
			}
			if p.regions.At(cell) != label {
				continue
			}
			if !started {
				p.start(0, cell)
				started = true
			}
			for !p.has(0, cell) {
				if _, ok := p.advance(0, near); !ok {
					return false
				}
			}
		}
	}
	return true
}

func (p *Probe) has(side int, cell image.Point) bool {
	at := p.regions.cell(cell)
	return p.floods[side].seen[at.tile]&at.cells != 0
}

func (p *Probe) start(side int, cell image.Point) {
	f := &p.floods[side]
	for _, tile := range f.touched {
		f.seen[tile] = 0
	}
	if len(f.seen) < len(p.regions.open) {
		f.seen = make([]uint64, len(p.regions.open))
	}
	f.touched, f.queue, f.next = f.touched[:0], append(f.queue[:0], p.regions.cell(cell)), 0
}

// advance floods some more cells of a tile that overlaps an area, and returns them.
func (p *Probe) advance(side int, area image.Rectangle) (reached patch, ok bool) {
	r, f := p.regions, &p.floods[side]
	for f.next < len(f.queue) {
		from := f.queue[f.next]
		f.next++
		if from.cells &= r.open[from.tile] &^ f.seen[from.tile]; from.cells == 0 {
			continue
		}
		corner := image.Pt(8*(from.tile%r.stride-1), 8*(from.tile/r.stride-1))
		open := r.open[from.tile] &^ cellsIn(p.walls.Sub(corner))
		if from.cells&open == 0 || cellsIn(area.Sub(corner)) == 0 {
			continue
		}
		reached = patch{from.tile, grow(from.cells&open, open)}
		if f.seen[from.tile] == 0 {
			f.touched = append(f.touched, int32(from.tile))
		}
		f.seen[from.tile] |= reached.cells
		sides := r.beside(reached)
		f.queue = append(f.queue, sides[:]...)
		return reached, true
	}
	return patch{}, false
}

// cellsIn returns the cells of the tile at (0, 0) that are in a rectangle.
func cellsIn(r image.Rectangle) uint64 {
	if r = r.Intersect(image.Rect(0, 0, 8, 8)); r.Empty() {
		return 0
	}
	return (1<<r.Max.X - 1<<r.Min.X) * westEdge & (1<<(8*r.Max.Y) - 1<<(8*r.Min.Y))
}
