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
		if p := n.grid.toCells(w.at); !a.body.passes(p, n.grid.toCells(a.point(a.next))) && (!a.escaping() || a.body.fits(p)) {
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
	case a.whole && a.upToDate(n.walkers[id].at):
		n.plan.cancel(a)
		n.halt(id, Arrived)
		n.send(id, EventArrived)
		if a.field != nil {
			n.list(id) // the field's goals may move
		}
	case a.field != nil && a.whole && a.aims == uint32(a.field.aims):
		n.halt(id, Planning) // the field has yet to learn of its new goals
		n.list(id)
	case a.field != nil:
		reached := a.stop
		if n.takeStretch(id); a.state == Moving && a.whole && a.stop == reached && !a.fallsShort(n.walkers[id].at, reached) {
			a.next = a.last // the new goals lead here too
			n.passPoint(id)
		}
	case a.status == Partial && a.place == 0 && a.search == nil && a.planned == a.goals[0].At:
		n.halt(id, Unreachable)
	default:
		n.halt(id, Planning)
		n.plan.request(id)
	}
}

// upToDate reports whether an agent's path was made for its goal as that is now.
func (a *agent) upToDate(at Vec) bool {
	if a.field != nil {
		return a.stillWanted(at)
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
