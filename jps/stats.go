package jps

import (
	"image"
	"slices"
)

// Visit is one node that a search put on its open list.
type Visit struct {
	Cell   image.Point
	Parent image.Point // where it was reached from; Cell itself at a source
	Closed bool        // it was expanded
}

// AppendTrace appends the nodes of the current or last search, in the order in
// which they were opened. For JPS these are the jump points. A cell is listed
// again each time that a cheaper way to it was found. A search holds its nodes
// anyway, so being able to ask costs nothing.
func (s *Searcher) AppendTrace(dst []Visit) []Visit {
	dst = slices.Grow(dst, len(s.sides[0].nodes)+len(s.sides[1].nodes))
	for i := range max(len(s.sides[0].nodes), len(s.sides[1].nodes)) {
		for side := range s.sides {
			if nodes := s.sides[side].nodes; i < len(nodes) {
				n, b := nodes[i], s.m.board
				dst = append(dst, Visit{b.Point(n.cell), b.Point(nodes[n.parent].cell), n.closed})
			}
		}
	}
	return dst
}

// Stats returns the work that the current or last search has done.
func (s *Searcher) Stats() Stats {
	stats := s.result.Stats
	stats.Expanded = s.expanded()
	stats.Generated += len(s.sides[0].nodes) + len(s.sides[1].nodes)
	stats.PeakOpen = max(stats.PeakOpen, s.sides[0].peak+s.sides[1].peak)
	return stats
}

func (s *Searcher) expanded() int {
	return s.result.Stats.Expanded + s.sides[0].expanded + s.sides[1].expanded
}

// tally moves the frontiers' counts to the result, so that they can start anew.
func (s *Searcher) tally() {
	s.result.Stats = s.Stats()
	s.sides[0].forget()
	s.sides[1].forget()
}

func (f *frontier) forget() { f.nodes, f.expanded, f.peak = f.nodes[:0], 0, 0 }
