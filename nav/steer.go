package nav

// How far, in cells, a game's own physics may leave an agent from a point that it
// has reached, and from the leg that it is on.
const (
	reachedWithin = 0.25
	onCourse      = 1.0
)

// settled is how near a unit that eases toward a point gets, in cells. If the point is on the very
// edge of a range, that has to do.
const settled = 1.0 / 4096

// SetPosition is for games that move agents themselves, steering at Next. It passes
// the points that the agent has come within a quarter of a cell of, or gone beyond,
// and asks for a new path if the agent is off course. One that has Arrived walks back
// if it is pushed over half a cell or out of range, unless it was told to Stop.
func (h Agent) SetPosition(at Vec) error {
	a := h.current()
	if a == nil {
		return ErrStaleHandle
	}
	n, w := h.navigator, &h.navigator.walkers[h.id]
	if _, ok := n.grid.CellAt(at); !ok {
		return n.grid.explain(at, a.opt)
	}
	if at == w.at {
		return nil
	}
	moved := n.grid.cellsBetween(at, w.at)
	w.at, w.left, w.unchecked = at, 0, true
	switch p := n.grid.toCells(at); {
	case a.body.buried(p) && (a.state != Moving || !a.opt.AllowBlockedStart):
		n.bury(h.id)
	case a.state == Moving:
		n.steer(h.id, p, moved)
	case a.state == Buried:
		n.resume(h.id)
	case a.state == Arrived && n.grid.cellsBetween(at, a.path[0]) <= onCourse/2 && !a.fallsShort(at, a.path[0]):
	case a.state == Arrived:
		n.strayed(h.id)
	default:
		n.halt(h.id, a.state)
		n.watch.opened = n.watch.opened || a.state == Unreachable // it may be in another region
	}
	return nil
}

// steer brings the leg of a moving agent up to date with its position p, to which it
// has just moved some way. Both are in cells.
func (n *Navigator) steer(id uint32, p Vec, moved float64) {
	g, a := n.grid, &n.agents[id]
	for {
		end := g.toCells(a.point(a.next))
		leg, rest := end.Sub(g.toCells(a.path[max(a.next-1, 0)])), end.Sub(p)
		near := rest.Length() <= reachedWithin
		there := rest == Vec{} || max(moved, rest.Length()) < settled
		if a.next == a.last && (there || near && !a.fallsShort(n.walkers[id].at, a.stop)) {
			n.passPoint(id)
			n.walkers[id].unchecked = true
			return
		}
		if a.next < a.last && (rest == Vec{} || a.canTurn(p, g.toCells(a.point(a.next+1)), near, rest.dot(leg) <= 0)) {
			a.next++
			continue
		}
		along := 0.0
		if leg.dot(leg) > 1e-12 {
			along = min(max(rest.dot(leg)/leg.dot(leg), 0), 1)
		}
		if rest.Sub(leg.Scale(along)).Length() > onCourse || !a.headsClear(p, end) && !a.escaping() {
			n.strayed(id)
		}
		return
	}
}

// canTurn reports whether an agent at p, near to a bend or beyond it, can head for the next
// point q. Before the bend it cuts no corner, unless it is pressed to a wall already.
func (a *agent) canTurn(p, q Vec, near, beyond bool) bool {
	if near && !beyond && a.body.fits(p) {
		return a.body.passes(p, q)
	}
	return (near || beyond) && a.headsClear(p, q)
}

// fallsShort reports whether a position is out of the agent's goal's range, though the point
// that it stands for is not.
func (a *agent) fallsShort(at, point Vec) bool {
	goals := a.goals
	if a.field != nil {
		goals = a.field.wanted
	}
	if a.status != Found || !a.upToDate(point) {
		return false
	}
	goal, lax := &goals[a.goal], goals[a.goal]
	lax.Range *= 1 + 1e-9 // a centre on the very edge may round either way
	return goal.ranged() && lax.inRange(point) && !goal.inRange(at)
}

// headsClear reports whether the first two cells of the way from p to q are free,
// give or take the little that physics lets a body sink into a wall.
func (a *agent) headsClear(p, q Vec) bool {
	if length := q.Sub(p).Length(); length > 2 {
		q = p.toward(q, 2/length)
	}
	slim := a.body
	slim.radius.X, slim.radius.Y = float64(0.9*slim.radius.X), float64(0.9*slim.radius.Y)
	return slim.passes(p, q)
}

// strayed asks for a new path for an agent that is off its old one.
func (n *Navigator) strayed(id uint32) {
	n.halt(id, Planning)
	n.agents[id].news = EventRerouted
	n.plan.request(id)
}
