package nav

import "slices"

// deliver takes the result of a search that set out from a position.
func (n *Navigator) deliver(id uint32, from Vec, path []Vec, result Result) {
	a, at := &n.agents[id], n.walkers[id].at
	a.hold = false
	if at != from {
		// The agent has walked on meanwhile. If it cannot cut across to the
		// path, it searches again from here, and this time waits.
		if path = n.join(a, at, path); path == nil {
			n.holdStill(id)
			n.plan.request(id)
			return
		}
	}
	failedBefore := a.state == Unreachable || a.status == Partial
	a.status, a.goal = result.Status, result.Goal
	if result.Status != Found {
		n.fail(id, failedBefore)
	}
	if !result.Status.HasPath() {
		return
	}
	a.calm = n.plan.frame + int64(min(longestCalm, n.grid.cellsBetween(at, path[len(path)-1])/4))
	n.setOut(id, path, result.Status == Found)
	if a.planned != a.goals[0].At && a.state == Moving {
		n.renewSoon(id)
	}
}

// fail leaves an agent that has no whole path waiting for one.
func (n *Navigator) fail(id uint32, again bool) {
	a := &n.agents[id]
	if a.body.buried(n.grid.toCells(n.walkers[id].at)) && !a.opt.AllowBlockedStart {
		n.bury(id)
		return
	}
	if !again {
		n.send(id, EventUnreachable)
	}
	n.halt(id, Unreachable)
	n.wait(id)
	if len(a.goals) > 0 && a.planned != a.goals[0].At && a.planned.sane() {
		n.plan.request(id)
	}
}

// join returns a path from a position to one of the first few points of another, and
// on along that, or nil.
func (n *Navigator) join(a *agent, at Vec, path []Vec) []Vec {
	for i := 1; i < min(len(path), 8) && !a.gridAligned(); i++ {
		leg := path[i].sub(path[i-1])
		behind := path[i].sub(at).dot(leg) < 0 && i < len(path)-1
		if !behind && a.body.passes(n.grid.toCells(at), n.grid.toCells(path[i])) {
			path[i-1] = at
			return path[i-1:]
		}
	}
	return nil
}

func (n *Navigator) holdStill(id uint32) { n.agents[id].hold, n.walkers[id].left = true, 0 }

// setOut starts an agent on a path that was found for where it is.
func (n *Navigator) setOut(id uint32, path []Vec, found bool) {
	a, at := &n.agents[id], n.walkers[id].at
	if path[0] != at {
		// A grid-aligned path starts at a cell's centre, which may be behind.
		g := n.grid
		if len(path) > 1 && g.cellsBetween(path[0], at)+g.cellsBetween(at, path[1]) < g.cellsBetween(path[0], path[1])+1e-12 {
			path = path[1:]
		}
		n.plan.points = slices.Insert(append(n.plan.points[:0], path...), 0, at)
		path = n.plan.points
	}
	n.setPath(id, path, found)
	if a.news != 0 && (found || a.field != nil) {
		n.send(id, a.news)
		a.news = 0
	}
	if len(path) == 1 {
		n.passPoint(id)
	}
}

// takeStretch gives an agent that follows a field the next stretch of its way.
func (n *Navigator) takeStretch(id uint32) {
	a := &n.agents[id]
	n.plan.cancel(a)
	n.plan.points, a.status = a.field.appendStretch(n.plan.points[:0], n.plan.spare, n.walkers[id].at, a.opt)
	switch {
	case a.status.HasPath():
		whole := a.status == Found
		a.status = Found
		n.setOut(id, n.plan.points, whole)
	case a.status == NoPath && a.field.Stale() && a.state != Unreachable:
		n.halt(id, Planning)
		n.wait(id)
		a.news = EventRerouted
	default:
		n.fail(id, a.state == Unreachable)
	}
}
