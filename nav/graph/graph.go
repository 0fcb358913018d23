// Package graph runs best-first searches on any state space: waypoints, rooms,
// puzzles, plans.
//
// Describe the space in a [Problem], search it with [Finder.AppendPath], and
// test its estimates with [CheckHeuristic].
package graph

import (
	"github.com/gridnav/gridnav/internal/enum"
	"github.com/gridnav/gridnav/jps"
)

// Edge is a one-way move.
type Edge[S comparable] struct {
	To   S
	Cost float64 // zero or more; +Inf forbids the move
}

// Problem describes a state space. States are told apart with ==, as map keys
// are. The functions must give the same answers throughout a search.
type Problem[S comparable] struct {
	// AppendEdges appends the moves out of a state to dst.
	AppendEdges func(dst []Edge[S], from S) []Edge[S]

	// IsGoal reports whether a path may end at a state.
	IsGoal func(S) bool

	// Estimate guesses the cost from a state to the nearest goal: zero or more,
	// or +Inf to rule the state out. Nil guesses zero. AStar and WeightedAStar
	// keep their promises as long as it never guesses too high.
	Estimate func(S) float64
}

func (p Problem[S]) valid() bool { return p.AppendEdges != nil && p.IsGoal != nil }

// Algorithm chooses the order in which states are expanded.
type Algorithm uint8

// The algorithms. Dijkstra and BFS never call Estimate.
const (
	AStar         Algorithm = iota // a cheapest path
	WeightedAStar                  // at most Weight times the cheapest
	Greedy                         // any path, led by the estimate alone
	Dijkstra                       // a cheapest path
	BFS                            // the fewest moves
)

// String returns a name such as "weighted_astar".
func (a Algorithm) String() string {
	return enum.Name(a, "astar", "weighted_astar", "greedy", "dijkstra", "bfs")
}

// DefaultWeight stands in for a Weight of zero.
const DefaultWeight = jps.DefaultWeight

// Options tune one search. The zero value is A* with no cap.
type Options struct {
	Algorithm Algorithm
	Weight    float64 // read by WeightedAStar only: at least 1, or 0 for DefaultWeight
	MaxWork   int     // the most expansions allowed; 0 is no cap
}

func (o Options) valid() bool {
	weighs := o.Weight == 0 || o.Weight >= 1
	return o.Algorithm <= BFS && o.MaxWork >= 0 && (weighs || o.Algorithm != WeightedAStar)
}

// Status says how a search ended.
type Status uint8

// The statuses. Only Found comes with a path.
const (
	Unset           Status = iota
	Found                  // a goal was reached
	NoPath                 // no goal can be reached
	OutOfBudget            // MaxWork ran out first
	InvalidOptions         // a bad option, or a Problem without AppendEdges or IsGoal
	InvalidCost            // an edge's cost is negative or NaN, or a sum of costs overflows
	InvalidEstimate        // an estimate is negative or NaN
)

// String returns a name such as "no_path".
func (s Status) String() string {
	return enum.Name(s, "unset", "found", "no_path", "out_of_budget", "invalid_options", "invalid_cost", "invalid_estimate")
}

// Result is the outcome of a search.
type Result struct {
	Status Status
	Cost   float64 // the sum of the path's edges
	Stats  Stats
}

// Stats counts a search's work, whatever its status.
type Stats struct {
	Expanded  int // calls of AppendEdges; a reopened state counts again
	Generated int // times a state was put on the open list
	PeakOpen  int // the most entries that the open list held
}
