package jps

import (
	"image"
	"math"
	"slices"
)

// chooseEnds lists the cells where the path may end, and returns Searching or
// why there are none.
func (s *Searcher) chooseEnds() Status {
	b := s.m.board
	if !s.opt.Valid() {
		return InvalidOptions
	}
	if !b.Contains(s.from) || slices.ContainsFunc(s.goals, func(p image.Point) bool { return !b.Contains(p) }) {
		return OutOfBounds
	}
	region := s.m.regions.At(s.from)
	if region == 0 {
		return StartBlocked
	}
	s.ends.Cells, s.endGoals, s.aim = s.ends.Cells[:0], s.endGoals[:0], Found
	failure := GoalBlocked
	for i, goal := range s.goals {
		if label := s.m.regions.At(goal); label == region {
			s.ends.Cells, s.endGoals = append(s.ends.Cells, goal), append(s.endGoals, i)
		} else if label != 0 {
			failure = NoPath
		}
	}
	if len(s.ends.Cells) == 0 && s.opt.AllowPartial {
		s.aim, s.ends.Distance = Partial, math.MaxInt
		for i, goal := range s.goals {
			before := s.ends.Distance
			s.ends.Search(s.m.regions, goal, region)
			if s.ends.Distance < before {
				s.endGoals = s.endGoals[:0]
			}
			for len(s.endGoals) < len(s.ends.Cells) {
				s.endGoals = append(s.endGoals, i)
			}
		}
	}
	if len(s.ends.Cells) == 0 {
		return failure
	}
	return Searching
}

// WouldDisconnect reports whether no path would join a and b if a rectangle became
// wall. It changes neither the map nor a search under way.
func (s *Searcher) WouldDisconnect(m *Map, walls image.Rectangle, a, b image.Point) bool {
	walls = walls.Intersect(m.Bounds())
	return !m.Reachable(a, b) || a.In(walls) || b.In(walls) || !walls.Empty() && s.probe.Splits(m.regions, walls, a, b)
}
