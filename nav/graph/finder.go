package graph

import (
	"cmp"
	"math"
	"slices"
)

// rounding is the share by which two sums of the same costs may differ.
const rounding = 1e-12

// Finder is search memory, reused from one search to the next. The zero value
// is ready. It serves one search at a time, and must not be copied once used.
type Finder[S comparable] struct {
	problem Problem[S]
	opt     Options
	stats   Stats

	ids       map[S]uint32 // indexes nodes and estimates; the start is 0
	nodes     []node[S]
	estimates []float64
	open      openList
	edges     []Edge[S]
}

// node is a state and the best known way to it.
type node[S comparable] struct {
	state  S
	cost   float64 // from the start
	step   float64 // from the parent
	parent uint32
	moves  uint32
	open   bool
	again  bool // it has been expanded before
}

// AppendPath searches from start and appends the states of a path to dst, both
// ends included. Unless the status is Found, dst comes back as it was.
//
// Memory grows with the states seen, so set MaxWork if they may have no end.
func (f *Finder[S]) AppendPath(dst []S, p Problem[S], start S, opt Options) ([]S, Result) {
	if !p.valid() || !opt.valid() {
		return dst, Result{Status: InvalidOptions}
	}
	f.reset(p, opt)
	goal, status := f.search(start)
	result := Result{Status: status, Stats: f.stats}
	if status != Found {
		return dst, result
	}

	// A state on the path may have got cheaper since the goal was reached, so
	// add up the steps afresh.
	first := len(dst)
	for id := goal; id != 0; id = f.nodes[id].parent {
		dst = append(dst, f.nodes[id].state)
		result.Cost += f.nodes[id].step
	}
	dst = append(dst, start)
	slices.Reverse(dst[first:])
	return dst, result
}

func (f *Finder[S]) reset(p Problem[S], opt Options) {
	switch {
	case f.ids == nil:
		f.ids = map[S]uint32{}
	case len(f.nodes) < cap(f.nodes)/64:
		// Clearing takes as long as the largest search so far was large.
		for i := range f.nodes {
			delete(f.ids, f.nodes[i].state)
		}
	default:
		clear(f.ids)
	}
	clear(f.nodes) // states may hold pointers
	f.nodes, f.estimates = f.nodes[:0], f.estimates[:0]
	f.open.reset()

	opt.Weight = min(cmp.Or(opt.Weight, DefaultWeight), math.MaxFloat64) // +Inf times 0 is NaN
	if opt.Algorithm == Dijkstra || opt.Algorithm == BFS {
		p.Estimate = nil
	}
	f.problem, f.opt, f.stats = p, opt, Stats{}
}

func (f *Finder[S]) search(start S) (goal uint32, status Status) {
	status = f.offer(node[S]{state: start})
	for status == Unset && f.open.len() > 0 {
		id := f.open.pop(f.estimates)
		n := &f.nodes[id]
		if !n.open {
			continue // a cheaper entry came out first
		}
		n.open, n.again = false, true
		if f.problem.IsGoal(n.state) {
			return id, Found
		}
		if f.opt.MaxWork > 0 && f.stats.Expanded == f.opt.MaxWork {
			return 0, OutOfBudget
		}
		status = f.expand(id)
	}
	return 0, cmp.Or(status, NoPath)
}

// expand offers a node's neighbours. It returns Unset if the search may go on.
func (f *Finder[S]) expand(id uint32) Status {
	from := f.nodes[id]
	f.stats.Expanded++
	f.edges = f.problem.AppendEdges(f.edges[:0], from.state)
	for _, e := range f.edges {
		if math.IsInf(e.Cost, 1) {
			continue
		}
		cost := from.cost + e.Cost
		if !nonNegative(e.Cost) || math.IsInf(cost, 1) {
			return InvalidCost
		}
		if status := f.offer(node[S]{state: e.To, cost: cost, step: e.Cost, parent: id, moves: from.moves + 1}); status != Unset {
			return status
		}
	}
	return Unset
}

// offer opens a state if n is the first way to it or a better one. It returns
// Unset if the search may go on.
func (f *Finder[S]) offer(n node[S]) Status {
	id, seen := f.ids[n.state]
	if !seen {
		estimate := f.problem.estimate(n.state)
		if !nonNegative(estimate) {
			return InvalidEstimate
		}
		if math.IsInf(estimate, 1) {
			return Unset
		}
		id = uint32(len(f.nodes))
		f.ids[n.state] = id
		if len(f.nodes) == cap(f.nodes) { // append's small steps would copy each node five times
			f.nodes = slices.Grow(f.nodes, len(f.nodes))
		}
		f.nodes, f.estimates = append(f.nodes, n), append(f.estimates, estimate)
	} else if !f.improves(n.cost, &f.nodes[id]) {
		return Unset
	}

	n.open, n.again = true, f.nodes[id].again
	f.nodes[id] = n
	f.stats.Generated++
	f.open.push(id, f.priority(&n, f.estimates[id]), f.estimates[id])
	f.stats.PeakOpen = max(f.stats.PeakOpen, f.open.len())
	return Unset
}

func (f *Finder[S]) improves(cost float64, known *node[S]) bool {
	switch {
	case f.opt.Algorithm == Greedy || f.opt.Algorithm == BFS:
		return false // neither promises anything about cost
	case known.open:
		return cost < known.cost
	}
	// An inconsistent estimate can close a state too early. Reopening it means
	// searching again from there, which a rounding error is not worth.
	return cost < known.cost*(1-rounding)
}

func (f *Finder[S]) priority(n *node[S], estimate float64) float64 {
	switch f.opt.Algorithm {
	case WeightedAStar:
		if n.again {
			// The weight closes states too early all the time. Put off searching again
			// from this one until the promise about cost cannot be kept without it.
			return f.opt.Weight * (n.cost + estimate)
		}
		return n.cost + float64(f.opt.Weight*estimate) // rounded, or arm64 would fuse it
	case Greedy:
		return estimate
	case BFS:
		return float64(n.moves)
	}
	return n.cost + estimate
}

func (p Problem[S]) estimate(s S) float64 {
	if p.Estimate == nil {
		return 0
	}
	return p.Estimate(s)
}

// nonNegative is false of NaN too.
func nonNegative(v float64) bool { return v >= 0 }
