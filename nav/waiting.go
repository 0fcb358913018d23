package nav

// Agents that are buried or have no path wait here until an edit frees them.

func (n *Navigator) bury(id uint32) {
	a := &n.agents[id]
	if a.state != Buried {
		n.send(id, EventBuried)
	}
	n.plan.cancel(a)
	n.halt(id, Buried)
	n.wait(id)
	if !a.ordered() {
		return
	}
	a.status = StartBlocked
	if a.opt.AllowBlockedStart {
		n.plan.request(id)
	}
}

// wait has an agent try again when a way opens.
func (n *Navigator) wait(id uint32) {
	n.agents[id].news = EventReachable
	n.list(id)
}

func (n *Navigator) list(id uint32) {
	if a := &n.agents[id]; !a.waiting {
		a.waiting, n.watch.waiting = true, append(n.watch.waiting, id)
	}
}

// resume lets an agent that was stuck go on with its order, if it has one.
func (n *Navigator) resume(id uint32) {
	a := &n.agents[id]
	if !a.ordered() {
		n.halt(id, Idle)
		return
	}
	if a.state == Buried {
		n.halt(id, Planning)
	}
	n.plan.request(id)
}

// wake asks up to budget waiting agents whether they have a way now, which takes
// no search. It returns how many it asked.
func (n *Navigator) wake(budget int) (asked int) {
	w := &n.watch
	if w.round == 0 && w.opened {
		w.round, w.opened = len(w.waiting), false
	}
	for ; w.round > 0 && asked < budget; asked++ {
		w.round--
		id := w.waiting[w.round]
		if a := &n.agents[id]; !n.stillStuck(id) {
			w.waiting[w.round], a.waiting = w.waiting[len(w.waiting)-1], false
			pop(&w.waiting)
		}
	}
	return asked
}

// stillStuck resumes an agent if it can go on.
func (n *Navigator) stillStuck(id uint32) bool {
	a, at := &n.agents[id], n.walkers[id].at
	switch {
	case a.state == Buried:
		if a.body.buried(n.grid.toCells(at)) {
			return true
		}
	case a.state == Removed || !a.ordered():
		return false
	case a.field != nil:
		if a.state == Moving {
			return false
		}
		if a.state == Arrived && a.upToDate(at) {
			return true
		}
	case a.status == Found || a.status == Unset:
		return false
	case !n.plan.spare.connected(at, a.goals, a.opt):
		return true
	}
	n.resume(id)
	return false
}
