package nav

import "github.com/gridnav/gridnav/smoothing"

// appendShaped turns the grid path in f.cells into points in the world.
func (f *Finder) appendShaped(dst []Vec, goal *Goal, result *Result) []Vec {
	g, b := f.grid, &f.body
	last := f.cells[len(f.cells)-1]
	if f.opt.Smoothing == GridAligned || b.layer.board().FourWay {
		for _, cell := range f.cells {
			dst = append(dst, g.toWorld(b.center(cell)))
		}
		return dst
	}
	dst = append(dst, f.from)
	exact := goal.isPoint() && result.Status == Found
	from, to := g.toCells(f.from), b.center(last)
	there := len(f.cells) == 1 && b.cell(from) == last && (goal.Range == 0 || goal.inRange(f.from))
	if exact && goal.At == f.from && !b.buried(from) || !exact && there {
		return dst
	}
	if exact {
		to = g.toCells(goal.At)
	}
	if exact && len(f.cells) == 1 && b.wide() && b.passes(from, to) {
		return append(dst, goal.At) // even in a nook that the body fits but its block does not
	}
	route := smoothing.Route{Cells: f.cells, From: b.within(f.cells[0], from), To: b.within(last, to), Radius: b.inner}
	if f.opt.Smoothing == Curved {
		spacing := f.opt.Spacing / max(g.config.CellSize.X, g.config.CellSize.Y)
		f.points, _ = f.smoother.AppendCurved(f.points[:0], b.layer.Terrain(), route, spacing) // the route is sound
	} else {
		f.points, _ = f.smoother.AppendTaut(f.points[:0], b.layer.Terrain(), route)
	}

	// Ends that are in their cells are the caller's own numbers. Others are
	// joined to the path by one more leg.
	points, reached := f.points[1:], f.points[len(f.points)-1] == smoothing.Vec(to.sub(b.offset))
	if route.From != smoothing.Vec(from.sub(b.offset)) {
		dst = append(dst, g.toWorld(b.fit(f.cells[0], from)))
	}
	if reached && len(points) > 0 {
		points = points[:len(points)-1]
	}
	for _, p := range points {
		dst = extend(dst, g.toWorld(Vec(p).add(b.offset)))
	}
	switch {
	case !exact:
		return extend(dst, g.toWorld(to))
	case reached || b.wide() && b.passes(g.toCells(dst[len(dst)-1]), to):
		return extend(dst, goal.At)
	}
	return dst
}

func extend(path []Vec, p Vec) []Vec {
	if p == path[len(path)-1] {
		return path
	}
	return append(path, p)
}
