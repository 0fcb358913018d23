package jps

import (
	"time"

	"github.com/gridnav/gridnav/internal/enum"
)

// Moves is a map's move rule.
type Moves uint8

// The move rules.
const (
	EightWay Moves = iota // a diagonal move needs both side cells open
	FourWay
)

// Algorithm chooses a search. Each finds a path whenever there is one.
type Algorithm uint8

// The algorithms.
const (
	JPS                 Algorithm = iota // cheapest, and by far the fastest
	AStar                                // cheapest
	WeightedAStar                        // at most Options.Weight times the cheapest
	Greedy                               // heads for the goal and ignores costs
	Dijkstra                             // cheapest, with no heuristic
	BFS                                  // fewest moves, whatever they cost
	Bidirectional                        // cheapest, by A* from both ends
	BidirectionalGreedy                  // Greedy from both ends
)

// Heuristic chooses how a search estimates the cost to come. Each distance is
// scaled by the cheapest cost on the map.
type Heuristic uint8

// The heuristics. Only Manhattan on an 8-way map can overestimate, and so give
// up an algorithm's promise about cost.
const (
	DefaultHeuristic Heuristic = iota // Octile on an 8-way map, Manhattan on a 4-way one
	Octile
	Manhattan
	Chebyshev
	Euclidean
)

// DefaultWeight is what WeightedAStar takes an unset Weight for.
const DefaultWeight = 1.5

// Options steers one search. The zero value finds a cheapest path by JPS.
type Options struct {
	Algorithm Algorithm
	Heuristic Heuristic
	Weight    float64 // at least 1; read by WeightedAStar only

	// MaxWork ends the search with OutOfBudget once it has expanded this
	// many nodes. 0 is no limit.
	MaxWork int

	// AllowPartial accepts a path that stops short, with status Partial: at
	// the reachable cell nearest to a goal that is walled off or solid, or
	// at the nearest one found when MaxWork runs out, if there is just one goal cell.
	AllowPartial bool
}

// Valid reports whether a search accepts the options.
func (o Options) Valid() bool {
	return o.Algorithm <= BidirectionalGreedy && o.Heuristic <= Euclidean && o.MaxWork >= 0 &&
		(o.Algorithm != WeightedAStar || o.Weight == 0 || o.Weight >= 1)
}

// Status says how a search ended.
type Status uint8

// The statuses. Only Found and Partial come with a path.
const (
	Unset          Status = iota // no search was begun
	Found                        // the path ends at the goal
	Partial                      // the path stops short; see Options.AllowPartial
	NoPath                       // walls separate the start from the goal
	StartBlocked                 // the start is in a wall
	GoalBlocked                  // the goal is in a wall
	OutOfBounds                  // an end is off the map, or not a number
	InvalidOptions               // an option is unknown or out of range
	OutOfBudget                  // there is a path, but MaxWork ran out
	Searching                    // a sliced search needs more steps
)

// HasPath reports whether the status comes with a path.
func (s Status) HasPath() bool { return s == Found || s == Partial }

// Result describes a search.
type Result struct {
	Status Status

	// Stale says that the map was edited while the search was paused. The
	// path is valid on the map as it is now, but may not be the cheapest.
	Stale bool

	// Goal is the index of the goal that the path leads to.
	Goal int

	// Cost is that of the grid path, in cells, before smoothing.
	Cost float64

	Stats Stats
}

// Stats counts a search's work.
type Stats struct {
	Expanded  int // nodes whose successors were looked at
	Generated int // nodes put on the open list
	PeakOpen  int // the most entries that the open list held

	// The time spent in each phase, when package nav is asked to measure it.
	Search, Rebuild, Smooth time.Duration
}

func (m Moves) String() string { return enum.Name(m, "eight_way", "four_way") }

func (a Algorithm) String() string {
	return enum.Name(a, "jps", "astar", "weighted_astar", "greedy", "dijkstra", "bfs", "bidirectional", "bidirectional_greedy")
}

func (h Heuristic) String() string {
	return enum.Name(h, "default", "octile", "manhattan", "chebyshev", "euclidean")
}

func (s Status) String() string {
	return enum.Name(s, "unset", "found", "partial", "no_path", "start_blocked", "goal_blocked",
		"out_of_bounds", "invalid_options", "out_of_budget", "searching")
}
