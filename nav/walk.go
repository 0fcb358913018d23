package nav

// A walker is an agent's place on its current leg.
type walker struct {
	at, end    Vec
	heading    Vec     // of length 1
	left       float64 // to the end, or 0 if the next step must take the long way
	generation uint32  // odd while in use
	unchecked  bool    // it was pushed, or overlaps a wall, so the way to end may not be clear
}

// Move walks the agent along its path by a distance in world units, and returns its
// new position. It never walks into a wall, however lately that was built. To go
// slower on costly ground, divide the distance by max(1, Grid.CostAt). A distance that
// is negative or not finite is no move.
func (h Agent) Move(distance float64) Vec {
	if !h.live() {
		return Vec{}
	}
	n := h.navigator
	w := &n.walkers[h.id]
	if n.watch.edits == n.grid.edits && distance > 0 && distance < w.left-n.hair {
		w.advance(distance)
	} else if a := h.current(); distance >= 0 && sane(distance) && a.state == Moving {
		n.walk(h.id, distance)
	}
	return w.at
}

// advance measures from the end of the leg, so that rounding does not add up.
func (w *walker) advance(distance float64) {
	w.left -= distance
	w.at = w.end.Sub(w.heading.Scale(w.left))
}

func (n *Navigator) walk(id uint32, distance float64) {
	w, a := &n.walkers[id], &n.agents[id]
	if w.unchecked {
		w.unchecked = false
		if p := n.grid.toCells(w.at); !a.body.passes(p, n.grid.toCells(a.point(a.next))) && (!a.leadsOut || a.next > 1 || a.body.fits(p)) {
			n.strayed(id)
		}
	}
	for a.state == Moving && !a.hold {
		if w.left == 0 {
			w.end = a.point(a.next)
			if w.left = w.end.Sub(w.at).Length(); w.left > 0 {
				w.heading = w.end.Sub(w.at).div(Vec{w.left, w.left})
			}
		}
		if distance < w.left-n.hair {
			if distance > 0 {
				w.advance(distance)
			}
			return
		}
		distance -= w.left
		w.at, w.left = w.end, 0
		n.passPoint(id)
	}
}

// passPoint moves on from the end of a leg.
func (n *Navigator) passPoint(id uint32) {
	switch a := &n.agents[id]; {
	case a.next < a.last:
		a.next++
	case a.whole && a.upToDate():
		n.plan.cancel(a)
		n.halt(id, Arrived)
		n.send(id, EventArrived)
		if a.field != nil {
			n.list(id) // the field's goals may move
		}
	case a.field != nil:
		n.takeStretch(id)
	case a.status == Partial && a.place == 0 && a.search == nil && a.planned == a.goals[0].At:
		n.halt(id, Unreachable)
	default:
		n.halt(id, Planning)
		n.plan.request(id)
	}
}

// upToDate reports whether an agent's path was made for its goal as that is now.
func (a *agent) upToDate() bool {
	if a.field != nil {
		return a.aims == uint32(a.field.aims)
	}
	return a.planned == a.goals[0].At
}

// halt leaves an agent standing in some state, with no path.
func (n *Navigator) halt(id uint32, state State) {
	n.setPath(id, []Vec{n.walkers[id].at}, false)
	n.agents[id].state = state
}

// setPath gives an agent a path that starts where it is.
func (n *Navigator) setPath(id uint32, path []Vec, whole bool) {
	w, a := &n.walkers[id], &n.agents[id]
	n.watch.mark(id, a, false)
	a.path = n.paths.swap(a.path, path)
	n.watch.mark(id, a, true)
	a.next, a.last, a.stop = min(1, len(path)-1), len(path)-1, path[len(path)-1]
	a.leadsOut = len(path) > 1 && !a.body.fits(n.grid.toCells(path[0]))
	a.state, a.whole, w.left, w.unchecked = Moving, whole, 0, a.leadsOut
}

// How far, in cells, a game's own physics may leave an agent from a point that it
// has reached, and from the leg that it is on.
const (
	reachedWithin = 0.25
	onCourse      = 1.0
)

// SetPosition is for games that move agents themselves, steering at Next. It passes
// the points that the agent has come within a quarter of a cell of, or gone beyond,
// and asks for a new path if the agent is off course. One that has Arrived walks back
// if it is pushed over half a cell, unless it was told to Stop.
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
	w.at, w.left, w.unchecked = at, 0, true
	switch p := n.grid.toCells(at); {
	case a.body.buried(p) && (a.state != Moving || !a.opt.AllowBlockedStart):
		n.bury(h.id)
	case a.state == Moving:
		n.steer(h.id, p)
	case a.state == Buried:
		n.resume(h.id)
	case a.state == Arrived && n.grid.cellsBetween(at, a.path[0]) <= onCourse/2:
	case a.state == Arrived:
		n.strayed(h.id)
	default:
		n.halt(h.id, a.state)
		n.watch.opened = n.watch.opened || a.state == Unreachable // it may be in another region
	}
	return nil
}

// steer brings the leg of a moving agent up to date with its position, p in cells.
func (n *Navigator) steer(id uint32, p Vec) {
	g, a := n.grid, &n.agents[id]
	for {
		end := g.toCells(a.point(a.next))
		leg, rest := end.Sub(g.toCells(a.path[max(a.next-1, 0)])), end.Sub(p)
		near := rest.Length() <= reachedWithin
		if a.next == a.last && near {
			n.passPoint(id)
			n.walkers[id].unchecked = true
			return
		}
		if a.next < a.last && (rest == Vec{} || (near || rest.dot(leg) <= 0) && a.headsClear(p, g.toCells(a.point(a.next+1)))) {
			a.next++
			continue
		}
		along := 0.0
		if leg.dot(leg) > 1e-12 {
			along = min(max(rest.dot(leg)/leg.dot(leg), 0), 1)
		}
		if rest.Sub(leg.Scale(along)).Length() > onCourse || !a.headsClear(p, end) && (!a.leadsOut || a.next > 1) {
			n.strayed(id)
		}
		return
	}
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
