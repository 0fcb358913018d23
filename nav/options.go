package nav

import (
	"github.com/gridnav/gridnav/internal/enum"
	"github.com/gridnav/gridnav/jps"
)

// Options says who is walking and how to search. The zero value finds a point's
// cheapest path by JPS and pulls it taut.
type Options struct {
	Algorithm Algorithm
	Heuristic Heuristic
	Smoothing Smoothing

	// Profile says what each cell costs this unit. The zero Profile takes a
	// cell's value as its cost.
	Profile Profile

	// Radius is that of the body, in world units. 0 takes the profile's. A
	// body is at most MaxBody cells wide.
	Radius float64

	// Weight is read by WeightedAStar only. It is at least 1, or 0 for
	// DefaultWeight.
	Weight float64

	// Spacing is read by Curved only: the most distance between an arc's
	// points, in world units. 0 is a quarter of a cell.
	Spacing float64

	// MaxWork ends the search with OutOfBudget once it has expanded this many
	// nodes. 0 is no limit.
	MaxWork int

	// AllowPartial accepts a path that stops short, with status Partial: at
	// the reachable cell nearest to a goal that is walled off or solid, or at
	// the nearest one found when MaxWork runs out, if there is just one goal cell.
	AllowPartial bool

	// AllowBlockedStart lets a path from inside a wall leave it by the
	// shortest way. From under an obstacle, that crosses no wall of the terrain.
	AllowBlockedStart bool

	// AllowBlockedGoal moves a goal inside a wall to the nearest free point.
	AllowBlockedGoal bool

	// Timed fills in the times of Result.Stats.
	Timed bool
}

func (o *Options) search() jps.Options {
	return jps.Options{Algorithm: o.Algorithm, Heuristic: o.Heuristic, Weight: o.Weight, MaxWork: o.MaxWork, AllowPartial: o.AllowPartial}
}

// Smoothing chooses the shape of a path. 4-way paths are always GridAligned.
type Smoothing uint8

// The shapes.
const (
	Taut        Smoothing = iota // straight legs at any angle, from the very start to the very goal
	GridAligned                  // cell centres, at turns only, joined by straight or 45° runs
	Curved                       // Taut, with the bends rounded
)

func (s Smoothing) String() string { return enum.Name(s, "taut", "grid_aligned", "curved") }

// Moves is a move rule.
type Moves = jps.Moves

// The move rules.
const (
	EightWay = jps.EightWay // a diagonal move needs both side cells open
	FourWay  = jps.FourWay
)

// Algorithm chooses a search. Each finds a path whenever there is one.
type Algorithm = jps.Algorithm

// The algorithms.
const (
	JPS                 = jps.JPS                 // cheapest, and by far the fastest
	AStar               = jps.AStar               // cheapest
	WeightedAStar       = jps.WeightedAStar       // at most Options.Weight times the cheapest
	Greedy              = jps.Greedy              // heads for the goal and ignores costs
	Dijkstra            = jps.Dijkstra            // cheapest, with no heuristic
	BFS                 = jps.BFS                 // fewest moves, whatever they cost
	Bidirectional       = jps.Bidirectional       // cheapest, by A* from both ends
	BidirectionalGreedy = jps.BidirectionalGreedy // Greedy from both ends
)

// DefaultWeight is what WeightedAStar takes an unset Weight for.
const DefaultWeight = jps.DefaultWeight

// Heuristic chooses how a search estimates the cost to come. Each distance is
// scaled by the cheapest cost on the map.
type Heuristic = jps.Heuristic

// The heuristics. Only Manhattan with 8-way moves can overestimate, and so give
// up an algorithm's promise about cost.
const (
	DefaultHeuristic = jps.DefaultHeuristic // Octile with 8-way moves, Manhattan with 4-way ones
	Octile           = jps.Octile
	Manhattan        = jps.Manhattan
	Chebyshev        = jps.Chebyshev
	Euclidean        = jps.Euclidean
)

// Status says how a search ended.
type Status = jps.Status

// The statuses. Only Found and Partial come with a path.
const (
	Unset          = jps.Unset          // no search was begun
	Found          = jps.Found          // the path ends at the goal
	Partial        = jps.Partial        // the path stops short; see Options.AllowPartial
	NoPath         = jps.NoPath         // walls separate the start from the goal
	StartBlocked   = jps.StartBlocked   // the start is in a wall, or where the body cannot get out
	GoalBlocked    = jps.GoalBlocked    // the goal is in a wall, or the body fits nowhere near it
	OutOfBounds    = jps.OutOfBounds    // an end is off the map, or not a number
	InvalidOptions = jps.InvalidOptions // an option or a goal is unknown or out of range
	OutOfBudget    = jps.OutOfBudget    // there is a path, but MaxWork ran out
	Searching      = jps.Searching      // a sliced search needs more steps
)

// Result describes a search. Its fields are:
//
//	Status Status
//	Cost   float64 // of the grid path, in cells, before smoothing
//	Goal   int     // the index of the goal that the path leads to
//	Stale  bool    // the grid was edited meanwhile: valid, but perhaps not cheapest
//	Stats  Stats
type Result = jps.Result

// Stats counts a search's work. Its fields are:
//
//	Expanded, Generated, PeakOpen int           // nodes; the last, the most entries open at once
//	Search, Rebuild, Smooth       time.Duration // with Options.Timed
type Stats = jps.Stats

// Visit is one node that a search put on its open list. Its fields are:
//
//	Cell, Parent image.Point // a search's first node is its own parent
//	Closed       bool        // it was expanded
type Visit = jps.Visit
