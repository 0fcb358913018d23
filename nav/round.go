package nav

import "slices"

// A task is one slice of one agent's search.
type task struct {
	id     uint32
	place  int64
	search *Finder // if it was paused, or is now
	work   int
	path   []Vec
	result Result
}

// runRound gives the first few searches of the queue a slice each, and returns the
// work that they did.
func (p *planner) runRound(budget int, stats *UpdateStats) (work int) {
	p.round = p.round[:0]
	for size := min(budget/leastSlice+1, mostInRound); len(p.round) < size && p.queued > 0 && work < budget; {
		id, place := p.queue.Pop()
		a := &p.n.agents[id]
		if a.place != place {
			continue
		}
		a.place, p.queued = 0, p.queued-1
		if a.field != nil {
			p.n.takeStretch(id)
			work += fieldStretch
			continue
		}
		p.round = slices.Grow(p.round, 1)[:len(p.round)+1]
		t := &p.round[len(p.round)-1]
		if t.id, t.place, t.search = id, place, a.search; a.search == nil {
			a.askedAt, a.planned = p.n.walkers[id].at, a.goals[0].At
		}
	}
	if len(p.round) == 0 {
		return work
	}

	// A node costs about two units, with the successors that it opens.
	p.slice = max(budget/len(p.round)/2, 1)
	p.taken.Store(0)
	p.crew.run(min(len(p.workers), len(p.round)), p)
	for i := range p.round {
		t := &p.round[i]
		if work += t.work; t.result.Status == Searching {
			p.pause(t)
			continue
		}
		p.cancel(&p.n.agents[t.id])
		p.n.deliver(t.id, t.path, t.result)
		stats.Finished++
	}
	return work
}

// work runs tasks on one worker. It reads the Navigator and writes only to them.
func (p *planner) work(index int) {
	w := p.workers[index]
	for i := int(p.taken.Add(1)) - 1; i < len(p.round); i = int(p.taken.Add(1)) - 1 {
		t := &p.round[i]
		f, before := t.search, Stats{}
		if f == nil {
			f = w.finder
			f.searcher.Use(&w.memory)
			f.Begin(p.n.origin(t.id), p.n.agents[t.id].goals, p.n.agents[t.id].opt)
		} else {
			memory := &w.memory
			if large := p.largeOf(f); large != nil {
				memory = &large.Memory
			}
			f.searcher.Use(memory)
			before = f.searcher.Stats()
		}
		f.Step(p.slice)
		t.path, t.result = f.AppendResult(t.path[:0])
		t.work = 8 + max(t.result.Stats.Expanded-before.Expanded+(t.result.Stats.Generated-before.Generated)/3, 0) + 2*len(t.path)
		for j := 1; j < len(t.path); j++ {
			t.work += int(p.n.grid.cellsBetween(t.path[j-1], t.path[j])) / 8 // for the smoothing
		}
		if t.result.Status == Searching && f == w.finder {
			t.search, w.finder = f, p.finders.Finder()
		}
	}
}

func (p *planner) largeOf(user *Finder) *lentMemory {
	for i := range p.large {
		if p.large[i].user == user {
			return &p.large[i]
		}
	}
	return nil
}

// pause puts an unfinished search back in the queue.
func (p *planner) pause(t *task) {
	a := &p.n.agents[t.id]
	if a.search == nil {
		a.search = t.search
		p.paused++
	}
	if t.result.Stats.Expanded >= longSearch && p.paused <= mostPaused {
		t.place += 2 * placesInFrame // a long search lets later ones by, but keeps most of its wait
	}
	p.enqueueAt(t.id, t.place)
	if a.body.aligned {
		p.n.holdStill(t.id)
	}
	if t.result.Stats.Generated >= largeSearch && p.largeOf(a.search) == nil {
		if free := p.largeOf(nil); free != nil {
			free.user = a.search
		}
	}
}
