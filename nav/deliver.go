package nav

import (
	"math"
	"slices"
)

// origin returns where an agent's next search starts. One that keeps to the grid
// starts at the cell centre ahead of it, so that it never has to turn back.
func (n *Navigator) origin(id uint32) Vec {
	g, a, at := n.grid, &n.agents[id], n.walkers[id].at
	if a.state != Moving || !a.body.aligned {
		return at
	}
	p := g.toCells(at)
	way, center := g.toCells(a.point(a.next)).Sub(p), a.body.center(a.body.cell(p))
	if center.Sub(p).dot(way) < -1e-9 {
		step := way.div(Vec{1, 1}.Scale(max(way.X, -way.X, way.Y, -way.Y)))
		center = center.Add(Vec{math.Round(step.X), math.Round(step.Y)})
		if a.body.open(a.body.cell(center)) && a.body.passes(p, center) {
			return g.toWorld(center)
		}
	}
	return at
}

// deliver takes the result of a search.
func (n *Navigator) deliver(id uint32, path []Vec, result Result) {
	a, at := &n.agents[id], n.walkers[id].at
	if at != a.askedAt || result.Stale && n.cutOff(a, at, path) {
		// The agent has walked on meanwhile, or a wall is in between. If it cannot
		// cut across to the path, it searches again from here, and this time waits.
		if path = n.join(a, at, path); path == nil {
			n.holdStill(id)
			n.plan.request(id)
			return
		}
	}
	failedBefore := a.state == Unreachable || a.status == Partial
	a.status, a.goal = result.Status, int32(result.Goal)
	if result.Status != Found {
		n.fail(id, failedBefore)
		n.watch.opened = n.watch.opened || result.Stale // a way may have opened during the search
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

// cutOff reports whether a path starts at a cell ahead that the agent can no longer reach.
func (n *Navigator) cutOff(a *agent, at Vec, path []Vec) bool {
	if len(path) == 0 || path[0] == at {
		return false
	}
	p, start := n.grid.toCells(at), n.grid.toCells(path[0])
	own, ok := a.body.standing(p)
	return ok && own != a.body.cell(start) && !a.body.passes(p, start)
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
	if len(a.goals) > 0 && a.planned != a.goals[0].At {
		n.plan.request(id)
	}
}

// join returns a path from a position to one of the first few points of another, and
// on along that, or nil.
func (n *Navigator) join(a *agent, at Vec, path []Vec) []Vec {
	for i := 1; i < min(len(path), 8) && !a.body.aligned; i++ {
		leg := path[i].Sub(path[i-1])
		behind := path[i].Sub(at).dot(leg) < 0 && i < len(path)-1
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
		path = n.ontoGrid(id, path)
	}
	for len(path) > 1 && path[1] == at {
		path = path[1:] // a unit that steers at Next would never leave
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

// ontoGrid joins a position to a grid-aligned path, which starts at a cell's centre.
func (n *Navigator) ontoGrid(id uint32, path []Vec) []Vec {
	a, at := &n.agents[id], n.walkers[id].at
	g, b, lead := n.grid, &a.body, []Vec{at, {}}[:1]
	if p, center := g.toCells(at), g.toCells(path[0]); !b.passes(p, center) {
		if fit := g.toWorld(b.fit(b.cell(center), p)); g.cellsBetween(fit, path[0]) > 1e-9 {
			lead = append(lead, fit)
		}
	} else if len(path) > 1 {
		onLeg := g.cellsBetween(path[0], at)+g.cellsBetween(at, path[1]) < g.cellsBetween(path[0], path[1])+1e-12
		steered := a.state == Moving && n.walkers[id].unchecked // and so never quite on it
		if onLeg || steered && a.canTurn(p, g.toCells(path[1]), center.Sub(p).Length() <= reachedWithin, false) {
			path = path[1:] // the centre is behind
		}
	}
	n.plan.points = slices.Insert(append(n.plan.points[:0], path...), 0, lead...)
	return n.plan.points
}
