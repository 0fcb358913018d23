package nav

import (
	"image"
	"slices"

	"github.com/gridnav/gridnav/smoothing"
)

// fieldStretch is how many cells of a field a follower takes at a time, and the work that is.
const fieldStretch = 32

// takeStretch gives an agent that follows a field the next stretch of its way.
func (n *Navigator) takeStretch(id uint32) {
	a := &n.agents[id]
	n.plan.cancel(a)
	points, result := a.field.appendStretch(n.plan.points[:0], n.plan.spare, n.origin(id), a.opt)
	n.plan.points, a.status, a.goal = points, result.Status, int32(result.Goal)
	a.aims, a.repairs = uint32(a.field.aims), uint16(a.field.repairs)
	arrivedAt := a.planned
	if len(points) > 0 {
		a.planned = points[len(points)-1]
	}
	switch {
	case a.status == Found && a.state == Arrived && (len(points) == 1 || a.planned == arrivedAt):
		n.list(id)
	case a.status.HasPath():
		a.status = Found
		n.setOut(id, points, result.Status == Found)
	case a.status == NoPath && a.field.Stale() && a.state != Unreachable:
		n.halt(id, Planning)
		n.wait(id)
		a.news = EventRerouted
	default:
		n.fail(id, a.state == Unreachable)
	}
}

// stillWanted reports whether the goal that a follower's path leads to is still one of its
// field's, or has moved too little to matter to a unit at some position.
func (a *agent) stillWanted(at Vec) bool {
	f := a.field
	if int(a.goal) >= len(f.wanted) {
		return false
	}
	goal := &f.wanted[a.goal]
	return a.aims == uint32(f.aims) && *goal == f.goals[a.goal] || goal.inRange(at) || goal.isPoint() && goal.At == a.planned
}

// renewStretches goes round the agents after a field was repaired, and turns its followers
// onto any new way. It returns the work that it did.
func (n *Navigator) renewStretches(budget int) (work int) {
	const passedPerWork = 8
	p, passed := &n.plan, 0
	for ; p.unrenewed > 0 && work+passed/passedPerWork < budget; p.unrenewed, passed = p.unrenewed-1, passed+1 {
		p.renewed = (p.renewed + 1) % uint32(len(n.agents))
		if a := &n.agents[p.renewed]; a.field != nil && a.state == Moving && a.repairs != uint16(a.field.repairs) {
			work += fieldStretch / 4
			if a.repairs = uint16(a.field.repairs); n.detours(p.renewed) {
				n.takeStretch(p.renewed)
				work += fieldStretch
			}
		}
	}
	return work + passed/passedPerWork
}

// detours reports whether the rest of a follower's stretch is clearly worse than its field's way.
func (n *Navigator) detours(id uint32) bool {
	g, a, at := n.grid, &n.agents[id], n.walkers[id].at
	best, known := a.field.Cost(at)
	cost, leadsOn := a.field.Cost(a.stop)
	terrain, from := a.body.layer.Terrain(), a.body.inLayer(g.toCells(at))
	slack := float64(2 * int(terrain.Cost(cellOf(Vec(from))))) // a field's costs are from cell centres
	for i := a.next; i <= a.last; i++ {
		to := a.body.inLayer(g.toCells(a.point(i)))
		cost, from = cost+smoothing.Cost(terrain, []smoothing.Vec{from, to}), to
	}
	return known && (!leadsOn || cost > best+slack)
}

// appendStretch appends the next stretch of the way, shaped by a Finder's options.
// The status is Partial if that ends short of a goal.
func (f *Field) appendStretch(dst []Vec, finder *Finder, from Vec, opt Options) ([]Vec, Result) {
	p, cell, ok := f.standing(from)
	finder.from, finder.opt, finder.body, finder.status = from, opt, f.grid.bodyFor(&opt), Unset
	if !ok && opt.AllowBlockedStart {
		cell, ok = finder.chooseExit(p, f.ends.cells)
	}
	if !ok {
		return dst, Result{Status: StartBlocked}
	}
	cells := append(finder.cells[:0], cell)
	for ok && len(cells) < fieldStretch && !f.atGoal(cell) {
		if cell, ok = f.downhill(cell); ok {
			cells = append(cells, cell)
		}
	}
	finder.cells, _ = f.body.layer.board().Tidy(cells)
	goal := -1
	if ok && f.atGoal(cell) {
		goal = f.goalAt(cell)
	}
	switch {
	case goal >= 0 && finder.mayStay(&f.goals[goal]):
		return append(dst, from), Result{Status: Found, Goal: goal}
	case goal >= 0 && finder.endsInRange(&f.goals[goal]): // as it may not, in a stale field
		return finder.appendShaped(dst, &f.goals[goal]), Result{Status: Found, Goal: goal}
	case len(cells) > 1:
		return finder.appendShaped(dst, nil), Result{Status: Partial}
	}
	if goal = slices.IndexFunc(f.goals, func(goal Goal) bool { return goal.inRange(from) }); goal >= 0 {
		return append(dst, from), Result{Status: Found, Goal: goal}
	}
	return dst, Result{Status: NoPath}
}

// goalAt returns the goal that a cell with no cost belongs to.
func (f *Field) goalAt(cell image.Point) int {
	if i := slices.Index(f.ends.cells, cell); i >= 0 {
		return f.ends.owners[i]
	}
	return slices.IndexFunc(f.goals, func(goal Goal) bool {
		area := f.grid.areaOf(&f.body, &goal)
		return goal.Range > 0 && area.contains(cell)
	})
}
