package nav

import (
	"github.com/gridnav/gridnav/smoothing"
)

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
	if exact && goal.At == f.from || !exact && len(f.cells) == 1 && b.cell(g.toCells(f.from)) == last && !goal.inRangeOnlyAtCenter(f.from) {
		return dst
	}
	from, to := g.toCells(f.from), b.center(last)
	if exact {
		to = g.toCells(goal.At)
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

// inRangeOnlyAtCenter reports whether a unit in a cell whose centre satisfies the
// goal must still walk to that centre.
func (goal *Goal) inRangeOnlyAtCenter(p Vec) bool {
	way := p.sub(goal.At)
	way = Vec{max(way.X, -way.X), max(way.Y, -way.Y)}.sub(goal.Size.scale(0.5))
	return goal.Range > 0 && (Vec{max(way.X, 0), max(way.Y, 0)}).length() > goal.Range
}
