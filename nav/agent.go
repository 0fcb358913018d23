package nav

import (
	"fmt"
	"slices"
)

// Agent is a handle to a unit of a Navigator. Pass it by value. Once the agent is
// removed, or if the handle is zero, orders do nothing, its State is Removed, and
// its other answers but Index are zero.
type Agent struct {
	navigator      *Navigator
	id, generation uint32
}

func (h Agent) live() bool {
	return h.navigator != nil && h.navigator.walkers[h.id].generation == h.generation
}

// current returns the agent, up to date with the grid's edits, or nil. Methods that
// only ask do not call it: when edits are heard can change what happens, and asking
// must not.
func (h Agent) current() *agent {
	if !h.live() {
		return nil
	}
	h.navigator.catchUp()
	return &h.navigator.agents[h.id]
}

// Index returns a small number that no other live agent of the Navigator has, for
// finding a game's own data. A later agent may get the number of a removed one.
func (h Agent) Index() int { return int(h.id) }

// Remove takes the agent out of its Navigator.
func (h Agent) Remove() error {
	a := h.current()
	if a == nil {
		return ErrStaleHandle
	}
	n := h.navigator
	n.dropOrder(h.id)
	n.watch.mark(h.id, a, false)
	n.paths.put(a.path)
	a.path, a.state = nil, Removed
	n.walkers[h.id].generation++
	n.unused = append(n.unused, h.id)
	return nil
}

// GoTo sends the agent to a point, in place of any order that it had. Repeating an
// order costs nothing. While a goal moves by little, as in a chase, the agent keeps
// walking and its path is renewed at least every 30 frames, budget allowing.
func (h Agent) GoTo(to Vec) { h.GoToNearest([]Goal{{At: to}}) }

// GoToNearest is GoTo for the nearest of some goals by walking cost.
func (h Agent) GoToNearest(goals []Goal) {
	a := h.current()
	if a == nil {
		return
	}
	n, at := h.navigator, h.navigator.walkers[h.id].at
	n.order = n.order[:0]
	for _, goal := range goals {
		n.order = append(n.order, goal.comparable())
	}
	switch goals = n.order; {
	case len(goals) == 0:
		h.Stop()
	case slices.Equal(a.goals, goals):
	case a.state == Arrived && len(a.goals) == 1 && len(goals) == 1 && n.grid.checkGoal(&goals[0]) == Searching && goals[0].inRange(at):
		a.goals[0], a.planned = goals[0], goals[0].At
	case a.nudgedBy(goals, at, n.grid):
		a.goals[0] = goals[0]
		n.renewSoon(h.id)
	default:
		stuck := a.state == Unreachable && len(goals) == 1 && len(a.goals) == 1 && a.nearPlan(goals[0].At, at, n.grid)
		n.dropOrder(h.id)
		a.goals = append(a.goals, goals...)
		n.startOrder(h.id, stuck)
	}
}

// nudgedBy reports whether new goals are just the agent's one goal, moved a little.
func (a *agent) nudgedBy(goals []Goal, at Vec, g *Grid) bool {
	if len(goals) != 1 || len(a.goals) != 1 || a.state != Moving && a.state != Planning {
		return false
	}
	goal := goals[0]
	goal.At = a.goals[0].At
	return goal == a.goals[0] && a.nearPlan(goals[0].At, at, g)
}

func (a *agent) nearPlan(goal, at Vec, g *Grid) bool {
	return g.cellsBetween(goal, a.planned) <= max(2, g.cellsBetween(goal, at)/4)
}

func (g *Grid) cellsBetween(a, b Vec) float64 { return a.Sub(b).div(g.config.CellSize).Length() }

// Follow sends the agent down a field, in place of any order that it had. The field
// must be for the same Grid, profile and body size. Where it has no way the agent waits,
// even with AllowPartial.
func (h Agent) Follow(field *Field) error {
	a := h.current()
	switch {
	case a == nil:
		return ErrStaleHandle
	case field == nil || field.body.layer != a.body.layer:
		return errOtherField
	case field != a.field:
		h.navigator.dropOrder(h.id)
		a.field = field
		h.navigator.plan.follow(field, 1)
		h.navigator.startOrder(h.id, false)
	}
	return nil
}

// Replan asks for a new path for a Moving agent, which walks on meanwhile, unless it keeps
// to the grid and the search spans frames. Call it when a shortcut has opened or ground has
// got dearer, since neither breaks the old path. A field's followers need no telling.
func (h Agent) Replan() {
	if a := h.current(); a != nil && a.state == Moving && a.field == nil {
		h.navigator.plan.request(h.id)
	}
}

// Stop drops the agent's order.
func (h Agent) Stop() {
	if a := h.current(); a != nil {
		h.navigator.dropOrder(h.id)
		if a.state != Buried {
			h.navigator.halt(h.id, Idle)
		}
	}
}

func (n *Navigator) dropOrder(id uint32) {
	a := &n.agents[id]
	n.plan.cancel(a)
	if a.field != nil {
		n.plan.follow(a.field, -1)
	}
	a.goals, a.field, a.news, a.status, a.goal = a.goals[:0], nil, 0, Unset, 0
}

// startOrder asks for the path of a new order. If the agent is stuck, that is much
// like its last one, and it stays Unreachable until it is known not to be.
func (n *Navigator) startOrder(id uint32, stuck bool) {
	a := &n.agents[id]
	if len(a.goals) > 0 {
		a.planned = a.goals[0].At
	}
	if stuck {
		a.news = EventReachable
	} else if a.state != Buried {
		n.halt(id, Planning)
	}
	n.plan.request(id)
}

func (a *agent) ordered() bool { return len(a.goals) > 0 || a.field != nil }

// SetOptions changes how the agent searches, or its profile or radius, and has it plan
// its order again. An agent that follows a field must keep to its profile and size.
// Like AddAgent, it writes to the Grid.
func (h Agent) SetOptions(opt Options) error {
	a := h.current()
	if a == nil {
		return ErrStaleHandle
	}
	n := h.navigator
	if err := n.grid.Check(opt); err != nil || opt == a.opt {
		return err
	}
	b := n.grid.bodyFor(&opt)
	if a.field != nil && b.layer != a.body.layer {
		return errOtherField
	}
	n.plan.cancel(a)
	n.outfit(h.id, opt, b)
	if a.ordered() && a.state != Buried {
		n.halt(h.id, Planning)
		n.plan.request(h.id)
	}
	return nil
}

var errOtherField = fmt.Errorf("%w: the field is not for this agent's grid, profile and size", ErrInvalid)

// SetPriority moves the agent's searches up the queue, or with a negative number
// down. Each point counts as having waited 16 frames, so none waits for ever.
func (h Agent) SetPriority(priority int8) {
	if a := h.current(); a != nil && a.priority != priority {
		a.priority = priority
		if a.place != 0 {
			h.navigator.plan.enqueue(h.id)
		}
	}
}

// State returns what the agent is doing. It takes in an edit of the grid with the
// next Update, Move or order, for any agent.
func (h Agent) State() State {
	if !h.live() {
		return Removed
	}
	return h.navigator.agents[h.id].state
}

// Status returns how the last search for the agent's order ended, and which of its
// goals that leads to.
func (h Agent) Status() (status Status, goal int) {
	if !h.live() {
		return Unset, 0
	}
	a := &h.navigator.agents[h.id]
	return a.status, int(a.goal)
}

// Position returns where the agent is.
func (h Agent) Position() Vec {
	if !h.live() {
		return Vec{}
	}
	return h.navigator.walkers[h.id].at
}

// Next returns the point to steer at, or the agent's position if it is not Moving.
// Its path to there is clear, however lately a wall was built.
func (h Agent) Next() Vec {
	if h.State() != Moving {
		return h.Position()
	}
	a := &h.navigator.agents[h.id]
	if last, stop := h.clearTo(a.next); last == a.next {
		return stop
	}
	return a.path[a.next]
}

// AppendPath appends the agent's position and the clear part of its path from there.
func (h Agent) AppendPath(dst []Vec) []Vec {
	if !h.live() {
		return dst
	}
	dst = append(dst, h.Position())
	if a := &h.navigator.agents[h.id]; a.state == Moving {
		last, stop := h.clearTo(a.last)
		dst = extend(append(dst, a.path[a.next:last]...), stop)
	}
	return dst
}

// clearTo returns the leg and the point where a Moving agent's walk ends, given the
// edits that it has yet to hear of on the legs up to one.
func (h Agent) clearTo(leg int) (last int, stop Vec) {
	n, a := h.navigator, &h.navigator.agents[h.id]
	if n.watch.edits != n.grid.edits {
		if last, stop, blocked := n.obstruction(h.id, leg, Vec{-farthest, -farthest}, Vec{farthest, farthest}); blocked {
			return last, stop
		}
	}
	return a.last, a.stop
}

// point returns a point of the part of the path that will be walked.
func (a *agent) point(i int) Vec {
	if i == a.last {
		return a.stop
	}
	return a.path[i]
}
