package smoothing

import (
	"image"
	"math"
	"slices"
)

// A shortcut gives up after lookAhead bends that it cannot skip, and skips at
// most longestSkip, which keeps the time linear in the path.
const (
	lookAhead   = 2
	longestSkip = 16
)

// shortcut drops the bends of s.path, from start on, that a straight leg can skip.
func (s *Smoother) shortcut(g ground, start int) {
	path, kept := s.path[start:], 0
	for i := 0; i < len(path)-1; kept++ {
		// On mixed terrain the start tries hardest. A unit that is part of the way along
		// a shortcut must find it again, or it would turn back.
		next, stubborn := i+1, i == 0 && g.only == 0
		for j := i + 2; j < len(path) && (stubborn || j <= next+lookAhead) && j <= i+longestSkip; j++ {
			if stretch := path[i : j+1]; !g.obstructs(stretch) && skips(g, stretch, s.radius) {
				next = j
			} else if !stubborn && j+1 < len(path) && (turn(path[j-2:]) > 0) != (turn(path[j-1:]) > 0) {
				break // the next wall is on the other side, so this one stays in the way
			}
		}
		path[kept], i = path[i], next
	}
	path[kept] = path[len(path)-1]
	s.path = s.path[:start+len(slices.Compact(path[:kept+1]))] // a skipped loop leaves its point twice
}

// turn returns which way a path bends at its second point.
func turn(path []Vec) float64 { return path[1].sub(path[0]).cross(path[2].sub(path[1])) }

// obstructs is a quick way to rule out most shortcuts. A taut path bends round a
// wall, and unless that is small, it reaches the straight line between the ends
// of the stretch, most likely in its own row or column.
func (g ground) obstructs(stretch []Vec) bool {
	a, way := stretch[0], stretch[len(stretch)-1].sub(stretch[0])
	for i, bend := range stretch[1 : len(stretch)-1] {
		in, out := bend.sub(stretch[i]), stretch[i+2].sub(bend)
		side := math.Copysign(1, in.cross(out))
		x := math.Floor(bend.X) + 0.5 - math.Copysign(1, float64(side*(in.Y+out.Y)))
		y := math.Floor(bend.Y) + 0.5 + math.Copysign(1, float64(side*(in.X+out.X)))
		if dx := x - a.X; float64(dx*(way.X-dx)) > 0 && g.wall(image.Pt(int(x), int(a.Y+float64(way.Y*dx)/way.X))) {
			return true
		}
		if dy := y - a.Y; float64(dy*(way.Y-dy)) > 0 && g.wall(image.Pt(int(a.X+float64(way.X*dy)/way.Y), int(y))) {
			return true
		}
	}
	return false
}

// skips reports whether one leg can stand for a stretch of path.
func skips(g ground, stretch []Vec, radius Vec) bool {
	n := len(stretch)
	a, b := stretch[0], stretch[n-1]
	if math.Abs(a.Y-stretch[1].Y) > math.Abs(b.Y-stretch[n-2].Y) {
		a, b = b, a // a wall is likely near a bend, so start nearest to one
	}
	if g.cast(a, b, radius).Blocked {
		return false
	}
	return g.only != 0 || g.Uniform() || legCost(g.Terrain, a, b) <= Cost(g.Terrain, stretch)+tolerance
}

// slide moves each bend that is still at a cell's centre, where two pieces were joined,
// to the corner of that cell on the inside of the turn, if that is cheaper. It reports
// whether it moved any.
func (s *Smoother) slide(t *Terrain, path []Vec) (moved bool) {
	for i := 1; i < len(path)-1; i++ {
		bend := path[i]
		if bend != center(bend.cell()) {
			continue
		}
		inside := unit(path[i-1].sub(bend)).add(unit(path[i+1].sub(bend)))
		least := Cost(t, path[i-1:i+2]) - tolerance
		for _, way := range [4]Vec{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			corner := bend.add(Vec{float64(way.X * (0.5 - s.box.X)), float64(way.Y * (0.5 - s.box.Y))})
			if way.dot(inside) <= 0 || corner == path[i-1] || corner == path[i+1] {
				continue
			}
			cost := legCost(t, path[i-1], corner) + legCost(t, corner, path[i+1])
			if cost < least && Visible(t, path[i-1], corner, s.radius) && Visible(t, corner, path[i+1], s.radius) {
				path[i], least, moved = corner, cost, true
			}
		}
	}
	return moved
}
