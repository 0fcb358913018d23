package nav

import (
	"slices"
	"sync/atomic"

	"github.com/gridnav/gridnav/internal/queue"
	"github.com/gridnav/gridnav/jps"
)

// DefaultBudget is the work that Update does when given 0. A unit is about what it
// takes to expand one node, which makes this roughly 0.3 ms on a desktop.
const DefaultBudget = 3000

const (
	mostInRound   = 32      // searches that are shared out among the workers at once
	leastSlice    = 256     // the budget that is set aside for each
	longSearch    = 2048    // nodes, after which a search moves back in the queue with each slice
	mostPaused    = 64      // after which long searches too keep their place
	largeSearch   = 1 << 14 // nodes, which are too many to mark afresh in each frame
	placesInFrame = 1 << 24 // of the queue, whose keys grow with time
	longestCalm   = 30      // frames
)

// UpdateStats says what one Update did.
type UpdateStats struct {
	Work     int // spent on edits, searches and fields; the rest went to Optimize
	Finished int // searches
	Waiting  int // agents that still wait for a search
}

// A planner shares a budget among the agents that want a path.
//
// Which searches run, and for how long, is settled before any worker starts, and
// their results are taken in that order. So workers cannot change the outcome.
type planner struct {
	n       *Navigator
	frame   int64
	tickets int64
	queue   queue.Queue
	queued  int
	later   [longestCalm + 1][]uint32 // agents to queue, by frame

	fields    []followedField
	unrenewed int    // agents that renewStretches has yet to look at
	renewed   uint32 // the last that it did

	round  []task
	slice  int
	taken  atomic.Int32
	crew   crew
	paused int

	finders Pool // for paused searches
	workers []*worker
	large   [4]lentMemory
	spare   *Finder // for work that is no search
	points  []Vec
}

// A worker keeps its Finder until a search has to pause, and its memory for good.
type worker struct {
	finder *Finder
	memory jps.Memory
}

// A lentMemory is kept for one large search while that is paused.
type lentMemory struct {
	jps.Memory
	user *Finder
}

type followedField struct {
	*Field
	followers int
	repairs   uint64
}

func (p *planner) begin(n *Navigator) {
	p.n, p.spare, p.finders.grid = n, NewFinder(n.grid), n.grid
	n.SetWorkers(1)
	p.queue.Reset(0, 0)
}

// SetWorkers sets how many goroutines Update searches on, the caller's included, from
// 1 to 64. Each takes 8 bytes a cell. Results are the same for any number.
func (n *Navigator) SetWorkers(workers int) {
	p := &n.plan
	for workers = min(max(workers, 1), maxWorkers); len(p.workers) < workers; {
		p.workers = append(p.workers, &worker{finder: NewFinder(n.grid)})
	}
	p.workers = slices.Delete(p.workers, workers, len(p.workers))
}

// Update is called once a frame. It spends a budget of work, or DefaultBudget if that
// is 0, on the searches that agents wait for and the fields that they follow. What
// is left goes to keeping the Grid optimized.
func (n *Navigator) Update(budget int) UpdateStats {
	if n.grid == nil {
		return UpdateStats{}
	}
	if budget <= 0 {
		budget = DefaultBudget
	}
	p, stats := &n.plan, UpdateStats{}
	n.catchUp()
	p.startFrame()

	// Edits are always heard in full, but never crowd out all searching.
	left := budget - min(n.watch.work, budget/2)
	n.watch.work = 0
	left -= p.repairFields(left / 2)
	left -= 2 * n.wake(left/8+1)
	for first := true; p.queued > 0 && (left > 0 || first); first = false {
		left -= p.runRound(max(left, 1), &stats)
	}
	left -= n.renewStretches(left / 2)
	left -= p.repairFields(left)
	n.grid.OptimizeStep(left)
	stats.Work, stats.Waiting = budget-left, p.queued
	return stats
}

func (p *planner) startFrame() {
	p.frame++
	due := &p.later[p.frame%int64(len(p.later))]
	for _, id := range *due {
		a := &p.n.agents[id]
		if a.deferred = false; a.state == Moving && len(a.goals) > 0 && a.planned != a.goals[0].At {
			p.request(id)
		}
	}
	*due = (*due)[:0]
}

// renewSoon asks for a path to a goal that has moved a little, once the one that the
// agent has is a few frames old.
func (n *Navigator) renewSoon(id uint32) {
	if p, a := &n.plan, &n.agents[id]; a.calm <= p.frame || a.state != Moving {
		p.request(id)
	} else if !a.deferred {
		due := &p.later[a.calm%int64(len(p.later))]
		a.deferred, *due = true, append(*due, id)
	}
}

// request queues an agent that is not queued already.
func (p *planner) request(id uint32) {
	if p.n.agents[id].place == 0 {
		p.enqueue(id)
	}
}

// enqueue puts an agent at the back of the queue, or ahead of it by its priority.
func (p *planner) enqueue(id uint32) {
	p.tickets++
	p.enqueueAt(id, (p.frame+16*(128-int64(p.n.agents[id].priority)))*placesInFrame+p.tickets%placesInFrame)
}

func (p *planner) enqueueAt(id uint32, place int64) {
	a := &p.n.agents[id]
	if a.place == 0 {
		p.queued++
	}
	a.place = place
	p.queue.Push(place, id)
}

// cancel takes an agent out of the queue and drops its search.
func (p *planner) cancel(a *agent) {
	if a.place != 0 {
		if a.place, p.queued = 0, p.queued-1; p.queued == 0 {
			p.queue.Reset(0, 0)
		}
	}
	if a.search != nil {
		p.release(a)
	}
	a.hold = false
}

func (p *planner) release(a *agent) {
	if large := p.largeOf(a.search); large != nil {
		large.user = nil
	}
	p.finders.PutFinder(a.search)
	a.search, p.paused = nil, p.paused-1
}

// follow counts a field's followers, so that only fields in use are repaired.
func (p *planner) follow(f *Field, more int) {
	i := slices.IndexFunc(p.fields, func(followed followedField) bool { return followed.Field == f })
	if i < 0 {
		i, p.fields = len(p.fields), append(p.fields, followedField{Field: f, repairs: f.repairs})
	}
	if p.fields[i].followers += more; p.fields[i].followers == 0 {
		p.fields = slices.Delete(p.fields, i, i+1)
	}
}

// repairFields shares a budget among the stale fields, and returns what it spent.
func (p *planner) repairFields(budget int) (spent int) {
	for i := range p.fields {
		f := &p.fields[(i+int(p.frame%(1<<30)))%len(p.fields)]
		spent += f.repair(budget - spent)
		if f.repairs != f.Field.repairs {
			f.repairs, p.n.watch.opened, p.unrenewed = f.Field.repairs, true, len(p.n.agents)
		}
	}
	return spent
}
