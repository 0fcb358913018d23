package nav

import "github.com/gridnav/gridnav/smoothing"

// appendShaped turns the grid path in f.cells into points in the world. The goal is nil
// if any point of the last cell will do.
func (f *Finder) appendShaped(dst []Vec, goal *Goal) []Vec {
	g, b := f.grid, &f.body
	if b.aligned {
		for _, cell := range f.cells {
			dst = append(dst, g.toWorld(b.center(cell)))
		}
		return dst
	}
	dst = append(dst, f.from)
	from := g.toCells(f.from)
	to, end := f.destination(from, goal)
	switch {
	case end == f.from && !b.buried(from):
		return dst
	case len(f.cells) == 1 && b.wide() && b.passes(from, to):
		return append(dst, end) // even in a nook that the body fits but its block does not
	}

	// The path's ends are the caller's own numbers. One that is outside its cell is
	// joined to the smoothed part by one more leg.
	points := f.smooth(from, to)
	if points[0] != b.inLayer(from) {
		dst = append(dst, g.toWorld(b.fit(f.cells[0], from)))
	}
	reached := points[len(points)-1] == b.inLayer(to)
	if points = points[1:]; reached {
		points = points[:max(len(points)-1, 0)]
	}
	for _, p := range points {
		dst = extend(dst, g.toWorld(Vec(p).Add(b.offset)))
	}
	if reached || b.wide() && b.passes(g.toCells(dst[len(dst)-1]), to) {
		return extend(dst, end)
	}
	return dst
}

// destination returns where the path should end, in cells and in the world.
func (f *Finder) destination(from Vec, goal *Goal) (to, end Vec) {
	g, b, last := f.grid, &f.body, f.cells[len(f.cells)-1]
	switch to = b.center(last); {
	case goal != nil && goal.isPoint():
		return g.toCells(goal.At), goal.At
	case goal != nil && f.staysInRange(goal):
		return from, f.from
	case len(f.cells) == 1 && (goal == nil || goal.Range == 0) && b.cell(from) == last:
		return from, f.from
	case goal.ranged():
		to, _ = g.pointInRange(b, goal, last)
	}
	return to, g.toWorld(to)
}

// mayStay reports whether the unit has reached a goal's range where it stands.
func (f *Finder) mayStay(goal *Goal) bool {
	return !f.body.aligned && goal.inRange(f.from) && !f.body.buried(f.grid.toCells(f.from))
}

func (f *Finder) staysInRange(goal *Goal) bool { return len(f.cells) == 1 && f.mayStay(goal) }

// endsInRange reports whether the grid path in f.cells can end in range, if its goal has one.
func (f *Finder) endsInRange(goal *Goal) bool {
	if !goal.ranged() {
		return true
	}
	_, ok := f.grid.pointInRange(&f.body, goal, f.cells[len(f.cells)-1])
	return ok || f.staysInRange(goal)
}

// smooth returns the path between two positions, in the body's layer.
func (f *Finder) smooth(from, to Vec) []smoothing.Vec {
	b, size := &f.body, f.grid.config.CellSize
	route := smoothing.Route{Cells: f.cells, From: b.within(f.cells[0], from), To: b.within(f.cells[len(f.cells)-1], to), Radius: b.inner}
	if f.opt.Smoothing == Curved {
		f.points, _ = f.smoother.AppendCurved(f.points[:0], b.layer.Terrain(), route, f.opt.Spacing/max(size.X, size.Y)) // the route is sound
	} else {
		f.points, _ = f.smoother.AppendTaut(f.points[:0], b.layer.Terrain(), route)
	}
	return f.points
}

func extend(path []Vec, p Vec) []Vec {
	if p == path[len(path)-1] {
		return path
	}
	return append(path, p)
}
