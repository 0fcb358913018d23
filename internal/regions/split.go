package regions

// A race finds out whether new walls split a region. A runner sets out from
// every patch beside them, and the runners take turns at a breadth-first flood.
// Two that meet become one. One that runs out of patches has found a region
// of its own. The race ends when a single runner is left in each old region, so
// the largest part is never flooded.
type race struct {
	walls   []patch // the cells just closed
	runners []runner
	visits  []visit
	turns   []int32 // the runners that are still going
	going   []int32 // how many those are, by label
}

type runner struct {
	label      Label // of the region that it set out in, until renameFinished
	leader     int32 // the runner that it joined, or itself
	head, tail int32 // its queue of visits; head is -1 when that is empty
}

type visit struct {
	patch
	runner, next int32
}

// claimed marks a slot that holds a runner's number in place of a label.
const claimed Label = 1 << 31

func (r *Regions) split() {
	c := &r.race
	r.stack = r.stack[:0]
	for _, w := range c.walls {
		for p := range r.patches(w.tile, spread(w.cells)) {
			r.stack = append(r.stack, p)
		}
		r.stack = r.appendBeside(r.stack, w)
	}
	c.walls = c.walls[:0]
	if len(r.stack) < 2 {
		return
	}

	c.runners, c.visits, c.turns = c.runners[:0], c.visits[:0], c.turns[:0]
	for len(c.going) < len(r.sizes) {
		c.going = append(c.going, 0)
	}
	for _, p := range r.stack {
		if label := r.labels[p.slot()]; label&claimed == 0 {
			id := int32(len(c.runners))
			c.runners = append(c.runners, runner{label: label, leader: id, head: -1})
			c.turns = append(c.turns, id)
			c.going[label]++
			r.claim(p, id)
		}
	}
	for len(c.turns) > 0 {
		still := c.turns[:0]
		for _, id := range c.turns {
			if r.takeTurn(id) {
				still = append(still, id)
			}
		}
		c.turns = still
	}
	for _, v := range c.visits {
		r.labels[v.slot()] = c.runners[v.runner].label
	}
	r.renameFinished()
}

func (r *Regions) claim(p patch, id int32) {
	c := &r.race
	r.labels[p.slot()] = claimed | Label(id)
	at := int32(len(c.visits))
	c.visits = append(c.visits, visit{p, id, -1})
	c.enqueue(id, at, at)
}

// enqueue adds a chain of visits to a runner's queue.
func (c *race) enqueue(id, head, tail int32) {
	if me := &c.runners[id]; me.head < 0 {
		me.head, me.tail = head, tail
	} else {
		c.visits[me.tail].next, me.tail = head, tail
	}
}

func (c *race) leader(id int32) int32 {
	for c.runners[id].leader != id {
		c.runners[id].leader = c.runners[c.runners[id].leader].leader
		id = c.runners[id].leader
	}
	return id
}

// takeTurn floods one patch for a runner and reports whether it goes on.
func (r *Regions) takeTurn(id int32) bool {
	c := &r.race
	me := &c.runners[id]
	if me.leader != id {
		return false
	}
	if c.going[me.label] == 1 {
		c.going[me.label] = 0
		return false
	}
	v := c.visits[me.head]
	me.head = v.next
	r.stack = r.appendBeside(r.stack[:0], v.patch)
	for _, p := range r.stack {
		label := r.labels[p.slot()]
		if label&claimed == 0 {
			r.claim(p, id)
		} else if other := c.leader(int32(label &^ claimed)); other != id {
			c.runners[other].leader = id
			c.enqueue(id, c.runners[other].head, c.runners[other].tail)
			c.going[me.label]--
		}
	}
	if me.head < 0 {
		c.going[me.label]--
	}
	return me.head >= 0
}

// renameFinished gives a new label to each part that a runner flooded whole.
func (r *Regions) renameFinished() {
	c := &r.race
	for id := range c.runners {
		if me := &c.runners[id]; me.leader == int32(id) && me.head < 0 {
			me.label = r.newLabel()
		}
	}
	for _, v := range c.visits {
		if leader := c.runners[c.leader(v.runner)]; leader.head < 0 {
			r.relabel(v.slot(), leader.label)
		}
	}
}
