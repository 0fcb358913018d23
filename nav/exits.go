package nav

import (
	"image"
	"slices"

	"github.com/gridnav/gridnav/internal/board"
)

// appendExits appends the open cells of a body's layer that are nearest to p, which
// is in a wall. If an obstacle makes that wall, the way out crosses no wall of the
// terrain: a cart does not push a unit through the side of a house.
func (g *Grid) appendExits(dst []image.Point, b *body, p Vec) []image.Point {
	costs := &g.profiles[b.layer.profile].Costs
	solid := func(cell image.Point) bool { return costs[g.Cost(cell)] == 0 }
	inTerrain := solid(cellOf(p))
	return b.appendNearest(dst, p, 2*MaxSide, func(q Vec) bool { return inTerrain || !crosses(p, q, solid) })
}

// isExit reports whether a body that overlaps a wall at p should get clear of it in q's cell.
func (g *Grid) isExit(b *body, p, q Vec, allowBlocked bool) bool {
	if cell, ok := b.standing(p); ok {
		return cell == b.cell(q)
	}
	var exits [8]image.Point
	return allowBlocked && slices.Contains(g.appendExits(exits[:0], b, p), b.cell(q))
}

// hiddenChange returns the cells under obstacles that new values for a row would change.
func (g *Grid) hiddenChange(first image.Point, values []uint8) (changed image.Rectangle) {
	if len(g.obstacles.slots) == 0 {
		return changed
	}
	for x, value := range values {
		if i := g.index(first) + x; value != g.values[i] && g.obstacles.covers.Hides(i) {
			changed = changed.Union(board.Square(image.Pt(first.X+x, first.Y)))
		}
	}
	return changed
}

// announce tells agents and fields of an edit under obstacles. No layer may show it, but it
// can move the exits.
func (g *Grid) announce(hidden image.Rectangle) {
	for _, l := range *g.layers.Load() {
		if l.narrow == l && !hidden.Empty() {
			l.board().Touch(hidden)
		}
	}
}

// crosses reports whether the line from p to q goes through a cell of some kind. The cells
// that it tries in one row and the next share a column, so it slips through no seam.
func crosses(p, q Vec, kind func(image.Point) bool) bool {
	from, to := cellOf(p), cellOf(q)
	for way := board.Sign(to.Y - from.Y); ; from.Y += way {
		leaves := to.X
		if from.Y != to.Y {
			leaves = floor(p.toward(q, (float64(from.Y+max(way, 0))-p.Y)/(q.Y-p.Y)).X)
		}
		for x := min(from.X, leaves); x <= max(from.X, leaves); x++ {
			if kind(image.Pt(x, from.Y)) {
				return true
			}
		}
		if from.X = leaves; from.Y == to.Y {
			return false
		}
	}
}

// appendNearest appends the open cells that tie for the nearest accepted position
// to p, up to a limit in cells. It looks at rows further and further from p, and
// in each at the nearest open cell to either side.
func (b *body) appendNearest(dst []image.Point, p Vec, limit float64, accept func(Vec) bool) []image.Point {
	const tie = 1e-9
	own, terrain, found := b.onMap(b.cell(p)), b.layer.Terrain(), len(dst)
	slack := float64(b.layer.size.Y) // how far p can be from the row of own
	for i := 0; float64(i/2)-slack <= limit && i <= 2*terrain.Bounds().Max.Y; i++ {
		y := own.Y + (i+1)/2*(1-i&1*2)
		if y < 0 || y >= terrain.Bounds().Max.Y {
			continue
		}
		columns := []int{own.X, -1}
		if terrain.Cost(image.Pt(own.X, y)) == 0 {
			wall := terrain.Run(own.X, y)
			columns[0], columns[1] = int(wall.Lo)-1, int(wall.Hi)
		}
		for _, x := range columns {
			if cell := image.Pt(x, y); terrain.Cost(cell) != 0 {
				q := b.fit(cell, p)
				if distance := q.Sub(p).Length(); distance <= limit+tie && accept(q) {
					if distance < limit-tie {
						dst, limit = dst[:found], distance
					}
					dst = append(dst, cell)
				}
			}
		}
	}
	return dst
}
