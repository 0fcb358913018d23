package regions

import (
	"image"
	"math/bits"
)

// Nearest collects the cells nearest to some points, in a straight line.
type Nearest struct {
	Cells    []image.Point
	Distance int // squared; set it to the most that is wanted before searching
}

// Search adds the cells of a region that are as near to p as those collected so far,
// and drops any that they beat. It looks at rings of tiles around p.
func (n *Nearest) Search(r *Regions, p image.Point, label Label) {
	tiles := image.Rect(0, 0, (r.board.Cols+7)/8, (r.board.Rows+7)/8)
	cx, cy := p.X>>3, p.Y>>3
	for ring := range max(tiles.Max.X, tiles.Max.Y) {
		if gap := 8*ring - 7; gap > 0 && gap*gap > n.Distance {
			break
		}
		for ty := max(cy-ring, 0); ty <= min(cy+ring, tiles.Max.Y-1); ty++ {
			tx, last, step := cx-ring, cx+ring, 2*ring
			if ty == cy-ring || ty == cy+ring {
				tx, last, step = max(tx, 0), min(last, tiles.Max.X-1), 1
			}
			for ; tx <= last; tx += step {
				if image.Pt(tx, ty).In(tiles) {
					n.searchTile(r, tx, ty, p, label)
				}
			}
		}
	}
}

func (n *Nearest) searchTile(r *Regions, tx, ty int, p image.Point, label Label) {
	tile := r.tile(tx, ty)
	for patch := range r.patches(tile, r.open[tile]) {
		if r.labels[patch.slot()] != label {
			continue
		}
		for cells := patch.cells; cells != 0; cells &= cells - 1 {
			bit := bits.TrailingZeros64(cells)
			q := image.Pt(8*tx+bit&7, 8*ty+bit>>3)
			d := (q.X-p.X)*(q.X-p.X) + (q.Y-p.Y)*(q.Y-p.Y)
			if d < n.Distance {
				n.Cells, n.Distance = n.Cells[:0], d
			}
			if d == n.Distance {
				n.Cells = append(n.Cells, q)
			}
		}
	}
}
