package graph

import (
	"errors"
	"fmt"

	"github.com/gridnav/gridnav/internal/board"
)

// The reasons why CheckHeuristic may have no verdict. Test with errors.Is.
var (
	ErrOutOfBudget = errors.New("graph: maxWork ran out before every state was checked")
	ErrInvalid     = board.ErrInvalid // the same as nav.ErrInvalid
)

// Inconsistency is an edge along which the estimate falls by more than the
// edge costs. A goal whose estimate is not zero has From equal to To, and a
// Cost and a ToEstimate of zero.
type Inconsistency[S comparable] struct {
	From, To                       S
	FromEstimate, Cost, ToEstimate float64
}

// Error names the states and gives the numbers.
func (e *Inconsistency[S]) Error() string {
	if e.From == e.To {
		return fmt.Sprintf("graph: the estimate at goal %v is %v, not 0", e.From, e.FromEstimate)
	}
	return fmt.Sprintf("graph: the estimate falls from %v at %v to %v at %v, but the move costs %v",
		e.FromEstimate, e.From, e.ToEstimate, e.To, e.Cost)
}

// CheckHeuristic returns nil if p.Estimate is consistent on every state that
// start leads to: zero at goals, and never falling along an edge by more than
// the edge's cost, rounding aside. Such an estimate is never too high, and
// AStar expands no state twice with it.
//
// Otherwise it returns the [*Inconsistency] fewest moves from start, or
// [ErrInvalid], or [ErrOutOfBudget] if it found no fault in maxWork states.
// A maxWork of 0 is no cap.
func CheckHeuristic[S comparable](p Problem[S], start S, maxWork int) error {
	if !p.valid() || maxWork < 0 {
		return fmt.Errorf("%w: AppendEdges or IsGoal is nil, or maxWork is negative", ErrInvalid)
	}
	var fault error
	tour := Problem[S]{
		AppendEdges: func(dst []Edge[S], from S) []Edge[S] {
			dst = p.AppendEdges(dst, from)
			fault = p.check(from, dst)
			return dst
		},
		IsGoal: func(S) bool { return fault != nil },
	}
	_, result := new(Finder[S]).AppendPath(nil, tour, start, Options{Algorithm: BFS, MaxWork: maxWork})
	switch {
	case fault != nil || result.Status == NoPath:
		return fault
	case result.Status == OutOfBudget:
		return ErrOutOfBudget
	}
	return fmt.Errorf("%w: a sum of costs overflows", ErrInvalid)
}

// check looks at one state and the edges out of it.
func (p Problem[S]) check(from S, edges []Edge[S]) error {
	here := p.estimate(from)
	if !nonNegative(here) {
		return fmt.Errorf("%w: the estimate at %v is %v", ErrInvalid, from, here)
	}
	if here != 0 && p.IsGoal(from) {
		return &Inconsistency[S]{From: from, To: from, FromEstimate: here}
	}
	for _, e := range edges {
		if !nonNegative(e.Cost) {
			return fmt.Errorf("%w: the move from %v to %v costs %v", ErrInvalid, from, e.To, e.Cost)
		}
		// A bad estimate there is reported when that state's turn comes.
		if there := p.estimate(e.To); nonNegative(there) && e.Cost+there < here*(1-rounding) {
			return &Inconsistency[S]{from, e.To, here, e.Cost, there}
		}
	}
	return nil
}
