package jps

// Bidirectional A* with each side's key raised by its error so far: what the way to
// a cell cost, less what the opposite side estimates for it. A cell's two keys then
// add up to twice the cost of the path through it, so the search is over once the two
// lowest keys add up to twice the best path. That needs the sides to go half way
// each, where two plain A* searches would pass through each other (Sadhukhan,
// "Bidirectional Heuristic Search Based on Error Estimate", 2013).

import "math"

// elsewhere is the last node of a frontier whose opposite found the best path.
const elsewhere = math.MaxUint32

// meet notes any path that a link closes with the opposite side, and returns its error.
func (f *frontier) meet(l *link) int64 {
	o := f.opposite
	if o.current(o.marks[l.cell]) {
		f.arrive(uint32(len(f.nodes)), l.cost+o.costTo(l.cell))
	}
	return max(l.cost-f.estimate(f.m.board.Point(l.cell), o.target), 0)
}

// tighten sets the bound from the best path and the opposite side's lowest key.
func (f *frontier) tighten() {
	if o := f.opposite; f.best != never && o.open.Len() > 0 {
		f.bound = 2*f.best - o.open.Floor()
	}
}

// runBoth is run for a frontier and its opposite. Each turn goes to the side with
// fewer open nodes.
func (f *frontier) runBoth(budget int) (done bool) {
	for budget > 0 && !done {
		side := f
		if o := f.opposite; o.turnEnds != 0 || f.turnEnds == 0 && o.open.Len() < f.open.Len() {
			side = o
		}
		if side.turnEnds == 0 {
			side.turnEnds = never
			side.tighten()
		}
		before := side.expanded
		done = side.run(budget)
		budget -= side.expanded - before
	}
	return done
}

// yields ends a side's turn once its keys have risen by two steps, so that one
// which is getting nearer is not interrupted.
func (f *frontier) yields(key int64) bool {
	if f.turnEnds = min(f.turnEnds, key+2*f.long); key >= f.turnEnds {
		f.turnEnds = 0
	}
	return f.turnEnds == 0
}
