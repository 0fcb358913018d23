package regions

import "image"

// Update follows a change to the board's cells. New walls can only split
// regions and new floor can only join them, so it takes the two in turn.
func (r *Regions) Update(changed image.Rectangle) {
	opened := false
	r.eachTile(changed, func(tile int, now uint64) {
		opened = opened || now&^r.open[tile] != 0
		if r.open[tile]&^now != 0 {
			r.closeCells(tile, r.open[tile]&^now)
		}
	})
	r.split()
	if opened {
		r.eachTile(changed, func(tile int, now uint64) {
			if now != r.open[tile] {
				r.openCells(tile, now&^r.open[tile])
			}
		})
	}
}

// eachTile calls visit with the open cells that each tile of changed now has.
func (r *Regions) eachTile(changed image.Rectangle, visit func(tile int, now uint64)) {
	for ty := changed.Min.Y >> 3; ty<<3 < changed.Max.Y; ty++ {
		for tx := changed.Min.X >> 3; tx<<3 < changed.Max.X; tx++ {
			tile := r.tile(tx, ty)
			now := r.open[tile]
			x0, x1 := max(tx<<3, changed.Min.X), min(tx<<3+8, changed.Max.X)
			for y := max(ty<<3, changed.Min.Y); y < min(ty<<3+8, changed.Max.Y); y++ {
				row := uint64(0)
				for i, cost := range r.board.Cost[r.board.Cell(x0, y):r.board.Cell(x1, y)] {
					row |= (uint64(cost) + 255) >> 8 << (i & 7)
				}
				at := y&7<<3 | x0&7
				now = now&^((1<<(x1-x0)-1)<<at) | row<<at
			}
			visit(tile, now)
			open := r.open[tile]
			r.divided[tile] = r.patchOf(tile, open&-open).cells != open
		}
	}
}

// closeCells walls up cells of one tile. What is left of each patch keeps its
// label, and split will look at whether it should.
func (r *Regions) closeCells(tile int, cells uint64) {
	for cells != 0 {
		old := r.patchOf(tile, cells&-cells)
		gone := patch{tile, old.cells & cells}
		cells &^= gone.cells
		label := r.labels[old.slot()]
		r.labels[old.slot()] = 0
		r.open[tile] &^= gone.cells
		for p := range r.patches(tile, old.cells) {
			r.relabel(p.slot(), label)
		}
		if r.sizes[label]--; r.sizes[label] == 0 {
			r.unused = append(r.unused, label)
		}
		r.race.walls = append(r.race.walls, gone)
	}
}

// openCells clears cells of one tile and joins the regions that now touch,
// each time under the label of the largest.
func (r *Regions) openCells(tile int, cells uint64) {
	var near [48]patch
	for cells != 0 {
		before := r.open[tile]
		r.open[tile] |= cells
		whole := r.patchOf(tile, cells&-cells)
		r.open[tile] = before
		cells &^= whole.cells

		touching := r.appendBeside(near[:0], whole)
		outside := len(touching)
		for p := range r.patches(tile, whole.cells) {
			touching = append(touching, p)
		}
		largest := Label(0)
		for _, p := range touching {
			if label := r.labels[p.slot()]; largest == 0 || r.sizes[label] > r.sizes[largest] {
				largest = label
			}
		}
		if largest == 0 {
			largest = r.newLabel()
		}
		for _, p := range touching {
			r.flood(p, largest)
		}

		for _, p := range touching[outside:] {
			r.labels[p.slot()] = 0
			r.sizes[largest]--
		}
		r.open[tile] |= whole.cells
		r.relabel(whole.slot(), largest)
	}
}

// flood gives the whole region of p a label.
func (r *Regions) flood(p patch, label Label) {
	for r.stack = append(r.stack[:0], p); len(r.stack) > 0; {
		p = r.stack[len(r.stack)-1]
		r.stack = r.stack[:len(r.stack)-1]
		if r.labels[p.slot()] != label {
			r.relabel(p.slot(), label)
			r.stack = r.appendBeside(r.stack, p)
		}
	}
}
