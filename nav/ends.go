package nav

import (
	"image"
	"slices"
)

// An endList holds the cells of a body's layer where a path to some goals may end. Of an
// area those are the rim, since a way in must cross it. No cell is listed twice, so however
// many goals overlap, the list is no longer than the map.
type endList struct {
	cells  []image.Point
	owners []int // the goal of each

	listed  []uint64 // a bit for each cell of the map, all clear once the list is whole
	regions []uint32
}

// nowhere is the start of a path that may come from any region.
var nowhere = image.Pt(-1, -1)

func (l *endList) clear() { l.cells, l.owners = l.cells[:0], l.owners[:0] }

// fill lists the cells that add appends for each goal.
func (l *endList) fill(g *Grid, goals []Goal, add func(*Goal)) {
	l.clear()
	for i := range goals {
		add(&goals[i])
		l.claim(g, i, len(goals))
	}
}

// claim gives the newest cells to one of some goals. Call it for each in turn.
func (l *endList) claim(g *Grid, goal, goals int) {
	if goals > 1 {
		l.sift(g)
	}
	for len(l.owners) < len(l.cells) {
		l.owners = append(l.owners, goal)
	}
	if goals > 1 && goal == goals-1 {
		for _, cell := range l.cells {
			l.listed[g.index(cell)/64] = 0
		}
	}
}

// sift drops the cells without an owner that are in the list already.
func (l *endList) sift(g *Grid) {
	if l.listed == nil {
		l.listed = make([]uint64, len(g.values)/64+1)
	}
	kept := l.cells[:len(l.owners)]
	for _, cell := range l.cells[len(kept):] {
		if i := g.index(cell); l.listed[i/64]>>(i%64)&1 == 0 {
			l.listed[i/64] |= 1 << (i % 64)
			kept = append(kept, cell)
		}
	}
	l.cells = kept
}

// add appends the ends of one goal, for a path from start.
func (l *endList) add(g *Grid, b *body, goal *Goal, start image.Point, allowBlocked bool) {
	if goal.isPoint() {
		p := g.toCells(goal.At)
		if cell, ok := b.standing(p); ok || !allowBlocked {
			l.cells = append(l.cells, b.onMap(cell))
		} else {
			l.cells = g.appendExits(l.cells, b, p)
		}
		return
	}
	if goal.Beside {
		l.cells = g.appendBeside(l.cells, b, goal)
	}
	if goal.Range == 0 {
		return
	}
	first, area := len(l.cells), g.areaOf(b, goal)
	if area.contains(start) {
		l.cells = append(l.cells, start)
		return
	}
	l.cells = area.appendRim(l.cells)
	if !goal.Beside && !b.joins(start, l.cells[first:]) {
		l.addFringe(g, b, goal, l.cells[first:])
	}
}

// addFringe serves the regions that have none of the centres in range. It appends their
// cells that have some other point in range.
func (l *endList) addFringe(g *Grid, b *body, goal *Goal, centers []image.Point) {
	l.regions = append(l.regions[:0], 0)
	for _, cell := range centers {
		if region := b.layer.Region(cell); region != l.regions[len(l.regions)-1] {
			l.regions = append(l.regions, region)
		}
	}
	slices.Sort(l.regions)

	first, grown := len(l.cells), g.areaOf(b, &Goal{At: goal.At, Range: goal.Range, Size: goal.Size.Add(g.config.CellSize)})
	l.cells = grown.appendRim(l.cells)
	fringe := slices.DeleteFunc(l.cells[first:], func(cell image.Point) bool {
		if _, served := slices.BinarySearch(l.regions, b.layer.Region(cell)); served {
			return true
		}
		_, ok := g.pointInRange(b, goal, cell)
		return !ok
	})
	l.cells = l.cells[:first+len(fringe)]
}

// pointInRange returns a cell's centre if that is in range of a goal, or else its nearest
// free point if that is. A body that keeps to centres can do no better than the target's own.
func (g *Grid) pointInRange(b *body, goal *Goal, cell image.Point) (p Vec, ok bool) {
	if area := g.areaOf(b, goal); area.contains(cell) {
		return b.center(cell), true
	}
	if b.aligned {
		return b.center(cell), cell == b.cell(g.toCells(goal.At))
	}
	if p = b.fit(cell, g.toCells(goal.At)); goal.inRange(g.toWorld(p)) {
		return p, true
	}
	return b.center(cell), false
}

func (g *Grid) appendBeside(dst []image.Point, b *body, goal *Goal) []image.Point {
	const hair = 1e-6 // a box that ends on a cell's border does not cover that cell
	at, half := g.toCells(goal.At), goal.Size.div(g.config.CellSize).Scale(0.5)
	half = Vec{max(half.X-hair, 0), max(half.Y-hair, 0)}

	// The cells of the layer from first to last overlap the target.
	first, last := cellOf(at.Sub(half)).Sub(b.layer.size).Add(image.Pt(1, 1)), cellOf(at.Add(half))
	add := func(x, y int) {
		if cell := image.Pt(x, y); cell.In(g.Bounds()) {
			dst = append(dst, cell)
		}
	}
	for x := max(first.X, 0); x <= min(last.X, g.config.Cols-1); x++ {
		add(x, first.Y-1)
		add(x, last.Y+1)
	}
	for y := max(first.Y, 0); y <= min(last.Y, g.config.Rows-1); y++ {
		add(first.X-1, y)
		add(last.X+1, y)
	}
	return dst
}
