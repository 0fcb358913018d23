package smoothing

import (
	"math"
	"slices"
)

// A body of half a cell fills a gap of one, and a funnel needs some room. So it is pulled
// as a hair thinner, which shows on a leg that runs almost along a wall.

// clearHairs adds the bends that the whole body needs to s.path, from start on.
func (s *Smoother) clearHairs(g ground, start int) {
	for i := len(s.path) - 1; i > start; i-- {
		a, b := s.path[i-1], s.path[i]
		dx, dy := math.Abs(b.X-a.X), math.Abs(b.Y-a.Y)
		if 256*lesser(dx, dy) > greater(dx, dy) || dx*dy == 0 && a == center(a.cell()) {
			continue
		}
		if bend := s.firstBend(g, a, b); bend != b {
			s.path, a = slices.Insert(s.path, i, bend), bend
		}
		if bend := s.firstBend(g, b, a); bend != a {
			s.path = slices.Insert(s.path, i+slices.Index(s.path[i:], b), bend)
		}
	}
}

// firstBend returns where a leg from a toward b draws level with the first wall that it
// brushes, in the middle of the row or column beside that. It is b if there is none ahead.
func (s *Smoother) firstBend(g ground, a, b Vec) Vec {
	for hit := g.cast(a, b, s.radius); hit.Blocked; hit = g.cast(a, b, s.radius) {
		way, wall := b.sub(a), center(hit.Cell)
		bend := center(a.toward(b, hit.Fraction).cell())
		if math.Abs(way.X) > math.Abs(way.Y) {
			bend.X = wall.X - math.Copysign(0.5+s.box.X, way.X)
		} else {
			bend.Y = wall.Y - math.Copysign(0.5+s.box.Y, way.Y)
		}
		if hit.Fraction == 0 || bend == a || bend.sub(a).dot(way) < -tolerance || b.sub(bend).dot(way) <= 0 {
			break
		}
		b = bend
	}
	return b
}
