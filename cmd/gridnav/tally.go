package main

import (
	"math"
	"slices"
	"time"

	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/mapfile"
)

// A tally is the outcome of some rows.
type tally struct {
	Map       string        `json:"map,omitempty"`
	Scenario  string        `json:"scenario,omitempty"`
	Rows      int           `json:"rows"`
	Wrong     int           `json:"wrong"`
	Unchecked int           `json:"unchecked"`
	Excess    float64       `json:"excess_percent"`
	Mean      time.Duration `json:"mean_ns"`
	Median    time.Duration `json:"median_ns"`
	P99       time.Duration `json:"p99_ns"`

	times           []time.Duration
	cost, published float64 // of the checked rows that have a path
}

// promiseOf returns the most that a path may cost, as a multiple of the published
// length. It is 0 where the options ask another question than the scenario did.
func promiseOf(grid *nav.Grid, opt nav.Options) float64 {
	if isWide(grid, opt) {
		return 0
	}
	factor := 1.0
	switch opt.Algorithm {
	case nav.WeightedAStar:
		factor = opt.Weight
	case nav.Greedy, nav.BidirectionalGreedy, nav.BFS:
		factor = math.Inf(1)
	}
	if grid.Config().Moves == nav.FourWay || opt.Heuristic == nav.Manhattan && opt.Algorithm != nav.Dijkstra {
		factor = math.Inf(1)
	}
	return factor
}

// count adds a row, and reports whether its answer keeps a promise.
func (t *tally) count(q mapfile.Query, answer timed, promise float64, opt nav.Options) (right bool) {
	t.times = append(t.times, answer.took)
	cost := answer.cost()
	gaveUp := opt.MaxWork > 0 && (answer.Status == nav.OutOfBudget || answer.Status == nav.Partial)
	movedEnd := q.Length < 0 && cost >= 0 && (opt.AllowBlockedStart || opt.AllowBlockedGoal)
	if promise == 0 || gaveUp || movedEnd {
		t.Unchecked++
		return true
	}
	if cost > 0 && q.Length > 0 {
		t.cost, t.published = t.cost+cost, t.published+q.Length
	}
	right = q.Matches(cost) || q.Length > 0 && cost > q.Length && (cost/promise < q.Length || q.Matches(cost/promise))
	if !right {
		t.Wrong++
	}
	return right
}

func (t *tally) add(other *tally) {
	t.times = append(t.times, other.times...)
	t.Wrong, t.Unchecked = t.Wrong+other.Wrong, t.Unchecked+other.Unchecked
	t.cost, t.published = t.cost+other.cost, t.published+other.published
}

func (t *tally) sumUp() {
	var sum time.Duration
	for _, took := range t.times {
		sum += took
	}
	slices.Sort(t.times)
	t.Rows, t.Excess = len(t.times), excess(t.cost, t.published)
	t.Mean, t.Median, t.P99 = sum/time.Duration(t.Rows), percentile(t.times, 50), percentile(t.times, 99)
}

// percentile returns the least of some sorted times that p percent do not exceed.
func percentile(sorted []time.Duration, p int) time.Duration {
	return sorted[ceilDiv(len(sorted)*p, 100)-1]
}
