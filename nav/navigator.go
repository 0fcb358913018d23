package nav

import (
	"fmt"
	"math"

	"github.com/gridnav/gridnav/internal/backlog"
	"github.com/gridnav/gridnav/internal/enum"
)

// Navigator moves many agents over one Grid. Give orders with Agent.GoTo, call
// Update once a frame, and walk each agent with Agent.Move. It follows the Grid's
// edits by itself: an agent gets a new path when its own is broken, or when it had
// none and a way opens, but a shorter one only after Agent.Replan. Agents do not
// avoid each other.
//
// A Navigator and its agents are for one goroutine at a time. Update, AddAgent and
// Agent.SetOptions write to the Grid, and the rest read it.
type Navigator struct {
	grid *Grid
	hair float64 // a step that ends this near to a point reaches it

	// An agent is an index into both of these. Move mostly needs only the first.
	walkers []walker
	agents  []agent
	unused  []uint32

	kinds  [16]*kind // the latest few
	order  []Goal    // scratch
	paths  pathPool
	events backlog.Backlog[Event]
	watch  watch
	plan   planner
}

// agent is all that is known of an agent apart from its current leg.
type agent struct {
	*kind

	// The order: goals or a field, or neither.
	goals   []Goal
	field   *Field
	planned Vec // where the goal was when the path or the search began, or a follower's path ends

	// path[next] ends the current leg. The path is walked as far as the point
	// stop on the leg that ends at path[last].
	path       []Vec
	next, last int
	stop       Vec

	place   int64   // its key in the planner's queue, or 0
	calm    int64   // the frame until which small changes of goal can wait
	search  *Finder // if it has one paused
	askedAt Vec     // where it was when its search began

	aims     uint32 // the edition of the field's goals that the path is for
	repairs  uint16 // and the count of its repairs
	goal     int32  // the one that the path leads to
	priority int8
	state    State
	status   Status    // of the last search
	news     EventKind // to send when the next path comes, if any
	whole    bool      // stop is the goal
	leadsOut bool      // the body overlaps a wall on the first leg
	deferred bool      // it is listed for the frame calm
	waiting  bool      // it is listed to try again when a way opens
	hold     bool      // it stands still while its search is paused
}

// A kind is what many agents have in common.
type kind struct {
	opt  Options
	body body
}

// State says what an agent is doing.
type State uint8

// The states.
const (
	Idle        State = iota // it has no order
	Planning                 // it stands and waits for a path
	Moving                   // it has some path to walk, though a new one may be on its way
	Arrived                  // it is at its goal
	Unreachable              // it has no path, and will try again when a way opens
	Buried                   // it is in a wall, and keeps any order; if it has one, its Status is StartBlocked
	Removed                  // the handle is stale, or zero
)

func (s State) String() string {
	return enum.Name(s, "idle", "planning", "moving", "arrived", "unreachable", "buried", "removed")
}

// EventKind says what an Event is about.
type EventKind uint8

// The kinds of event.
const (
	EventArrived     EventKind = iota + 1
	EventRerouted              // an edit or a push broke the agent's path, and it has another
	EventUnreachable           // Agent.Status says why
	EventReachable             // an agent that was Unreachable or Buried has a path again
	EventBuried                // the agent's centre is in a wall
)

func (k EventKind) String() string {
	return enum.Name(k, "none", "arrived", "rerouted", "unreachable", "reachable", "buried")
}

// Event is something that happened to an agent, which may have been removed since.
type Event struct {
	Agent Agent
	Kind  EventKind
}

// NewNavigator returns a Navigator with no agents and one worker.
func NewNavigator(g *Grid) *Navigator {
	n := &Navigator{grid: g}
	if g != nil {
		n.hair = 1e-9 * min(g.config.CellSize.X, g.config.CellSize.Y)
		n.watch.begin(g)
		n.plan.begin(n)
	}
	return n
}

// AddAgent adds an Idle agent, and registers its profile and radius with the Grid.
func (n *Navigator) AddAgent(at Vec, opt Options) (Agent, error) {
	if n.grid == nil {
		return Agent{}, fmt.Errorf("%w: no grid", ErrInvalid)
	}
	b, _, ok := n.grid.place(at, &opt)
	if !ok {
		return Agent{}, n.grid.explain(at, opt)
	}
	n.catchUp()
	if len(n.unused) == 0 {
		n.unused = append(n.unused, uint32(len(n.agents)))
		n.walkers, n.agents = append(n.walkers, walker{}), append(n.agents, agent{})
	}
	id := pop(&n.unused)
	w, a := &n.walkers[id], &n.agents[id]
	*w = walker{at: at, generation: w.generation + 1}
	*a = agent{goals: a.goals[:0], deferred: a.deferred, waiting: a.waiting}
	n.outfit(id, opt, b)
	return n.handle(id), nil
}

// outfit gives an agent its options, and leaves it standing.
func (n *Navigator) outfit(id uint32, opt Options, b body) {
	b.layer.registered = true
	n.watch.admit(id, b.layer)
	n.agents[id].kind = n.kindOf(opt, b)
	if b.buried(n.grid.toCells(n.walkers[id].at)) {
		n.bury(id)
	} else {
		n.halt(id, Idle)
	}
}

func (n *Navigator) kindOf(opt Options, b body) *kind {
	for _, k := range n.kinds {
		if k != nil && k.opt == opt {
			return k
		}
	}
	copy(n.kinds[1:], n.kinds[:])
	n.kinds[0] = &kind{opt, b}
	return n.kinds[0]
}

func (n *Navigator) handle(id uint32) Agent { return Agent{n, id, n.walkers[id].generation} }

// AppendEvents moves the events so far to dst, oldest first. If they are never read,
// the oldest are dropped once there are over 4,096 and eight for each agent.
func (n *Navigator) AppendEvents(dst []Event) []Event {
	return append(dst, n.events.Take(math.MaxInt)...)
}

func (n *Navigator) send(id uint32, kind EventKind) {
	n.events.Add(Event{n.handle(id), kind}, len(n.agents))
}
