package graph_test

import (
	"errors"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav/graph"
)

var (
	inf, nan   = math.Inf(1), math.NaN()
	algorithms = []graph.Algorithm{graph.AStar, graph.WeightedAStar, graph.Greedy, graph.Dijkstra, graph.BFS}
)

type edge = graph.Edge[int]

// network is a graph whose goals are the states below goals.
type network struct {
	edges     [][]edge
	estimates []float64
	goals     int
}

func (n network) problem() graph.Problem[int] {
	return graph.Problem[int]{
		AppendEdges: func(dst []edge, from int) []edge { return append(dst, n.edges[from]...) },
		IsGoal:      func(s int) bool { return s < n.goals },
		Estimate:    func(s int) float64 { return n.estimates[s] },
	}
}

// toGoal is the oracle: Bellman-Ford, counting each edge as measure says.
func (n network) toGoal(measure func(cost float64) float64) []float64 {
	best := slices.Repeat([]float64{inf}, len(n.edges))
	clear(best[:n.goals])
	for range n.edges {
		for from, edges := range n.edges {
			for _, e := range edges {
				if e.Cost < inf {
					best[from] = min(best[from], measure(e.Cost)+best[e.To])
				}
			}
		}
	}
	return best
}

func byCost(cost float64) float64 { return cost }
func byMoves(float64) float64     { return 1 }

// randomNetwork has loops, dead ends, and free and forbidden edges. Its
// estimates are never too high.
func randomNetwork(rng *rand.Rand, consistent bool) network {
	size := 2 + rng.IntN(40)
	n := network{edges: make([][]edge, size), goals: 1 + rng.IntN(2)}
	unit := []float64{1, 0.1, 1e-9, 1e12}[rng.IntN(4)]
	for from := range n.edges {
		for _, to := range rng.Perm(size)[:rng.IntN(min(size, 6))] {
			cost := []float64{0, 1, 1, 2, 7, 20 * rng.Float64(), 20 * rng.Float64(), inf}[rng.IntN(8)]
			n.edges[from] = append(n.edges[from], edge{To: to, Cost: cost * unit})
		}
	}
	share := []float64{0.3, 1}[rng.IntN(2)]
	for _, exact := range n.toGoal(byCost) {
		if !consistent {
			share, exact = []float64{0, 1, rng.Float64()}[rng.IntN(3)], min(exact, 50*unit)
		}
		n.estimates = append(n.estimates, share*exact)
	}
	return n
}

// walk returns a path's cost, or +Inf if it does not lead from start to a goal.
func (n network) walk(path []int, start int) (cost float64) {
	if len(path) == 0 || path[0] != start || path[len(path)-1] >= n.goals {
		return inf
	}
	for i, to := range path[1:] {
		j := slices.IndexFunc(n.edges[path[i]], func(e edge) bool { return e.To == to })
		if j < 0 {
			return inf
		}
		cost += n.edges[path[i]][j].Cost
	}
	return cost
}

func TestAgainstBellmanFord(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var finder graph.Finder[int]
	reopened := 0
	for round := range 6000 {
		consistent := round%2 == 0
		n := randomNetwork(rng, consistent)
		start, weight := rng.IntN(len(n.edges)), []float64{0, 1, 1.1, 4}[rng.IntN(4)]
		cheapest, fewest := n.toGoal(byCost)[start], n.toGoal(byMoves)[start]
		for _, algorithm := range algorithms {
			p, opt := n.problem(), graph.Options{Algorithm: algorithm, Weight: weight}
			calls, distinct := 0, map[int]bool{}
			p.AppendEdges = func(dst []edge, from int) []edge {
				calls++
				distinct[from] = true
				return append(dst, n.edges[from]...)
			}
			path, got := finder.AppendPath([]int{-1}, p, start, opt)
			check := func(ok bool, fault string) {
				if !ok {
					t.Fatalf("round %d, %+v: %s: %v, %+v; cheapest is %v", round, opt, fault, path, got, cheapest)
				}
			}

			fresh, again := new(graph.Finder[int]).AppendPath([]int{-1}, n.problem(), start, opt)
			check(again == got && slices.Equal(fresh, path) && path[0] == -1, "earlier searches or dst matter")
			check(got.Stats.Expanded == calls && got.Stats.Generated >= max(calls, got.Stats.PeakOpen), "wrong statistics")
			if calls > len(distinct) {
				check(algorithm == graph.WeightedAStar || algorithm == graph.AStar && !consistent, "needless reopening")
				reopened++
			}
			if cheapest == inf {
				check(got.Status == graph.NoPath && len(path) == 1, "no path exists")
				continue
			}
			check(got.Status == graph.Found, "a path exists")
			check(math.Abs(n.walk(path[1:], start)-got.Cost) <= 1e-12*got.Cost, "Cost is not the path's")
			switch best := cheapest * (1 + 1e-10); {
			case algorithm == graph.BFS:
				check(float64(len(path)-2) == fewest, "too many moves")
			case algorithm == graph.WeightedAStar && weight == 0:
				check(got.Cost <= 1.5*best, "over the default bound")
			case algorithm == graph.WeightedAStar:
				check(got.Cost <= weight*best, "over the bound")
			case algorithm != graph.Greedy:
				check(got.Cost <= best, "not cheapest")
			}
		}
	}
	if reopened < 100 {
		t.Errorf("only %d searches reopened a state", reopened)
	}
}

func TestWeightTradesCostForWork(t *testing.T) {
	// State 1 leads straight to the goal. The way through 2 costs 10 in all.
	for direct, want := range map[float64]float64{14.4: 14.4, 14.6: 10} {
		n := network{[][]edge{{}, {{0, direct}, {2, 1}}, {{0, 9}}}, []float64{0, 0, 9}, 1}
		_, got := new(graph.Finder[int]).AppendPath(nil, n.problem(), 1, graph.Options{Algorithm: graph.WeightedAStar})
		if got.Cost != want {
			t.Errorf("with a direct edge of %v the default weight gives %v, want %v", direct, got.Cost, want)
		}
	}
}

// Some of these goals are in walls, so that every state must be searched.
func TestAWeightDoesNotMultiplyWork(t *testing.T) {
	for _, kind := range testmaps.Awkwards {
		m := kind.Make(128)
		_, got := new(graph.Finder[image.Point]).AppendPath(nil, across(m), image.Point{}, graph.Options{Algorithm: graph.WeightedAStar, Weight: 5})
		if got.Stats.Expanded > 3*len(m.Costs) {
			t.Errorf("%s: %d expansions of %d states", kind.Name, got.Stats.Expanded, len(m.Costs))
		}
	}
}

// plane is an endless 4-way grid, on which every step toward the goal ties.
func plane(goal image.Point) graph.Problem[image.Point] {
	return graph.Problem[image.Point]{
		AppendEdges: func(dst []graph.Edge[image.Point], from image.Point) []graph.Edge[image.Point] {
			for _, step := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
				dst = append(dst, graph.Edge[image.Point]{To: from.Add(step), Cost: 1})
			}
			return dst
		},
		IsGoal:   goal.Eq,
		Estimate: func(p image.Point) float64 { return math.Abs(float64(p.X-goal.X)) + math.Abs(float64(p.Y-goal.Y)) },
	}
}

func TestTiesGoToTheNearerState(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 20 {
		// States 2 to 9 tie at 10, and 2 is nearest the goal.
		n := network{make([][]edge, 10), make([]float64, 10), 1}
		for _, i := range rng.Perm(8) {
			s := i + 2
			n.estimates[s], n.edges[s] = float64(s), []edge{{0, float64(s)}}
			n.edges[1] = append(n.edges[1], edge{s, float64(10 - s)})
		}
		path, got := new(graph.Finder[int]).AppendPath(nil, n.problem(), 1, graph.Options{})
		if want := (graph.Stats{Expanded: 2, Generated: 10, PeakOpen: 8}); !slices.Equal(path, []int{1, 2, 0}) || got.Stats != want {
			t.Fatalf("got %v, %+v", path, got)
		}
	}
}

func TestPeakOpenCountsEntries(t *testing.T) {
	// The way through 2 lists the goal a second time.
	n := network{[][]edge{{}, {{0, 9}, {2, 1}}, {{0, 1}, {3, 1}}, {}}, make([]float64, 4), 1}
	if _, got := new(graph.Finder[int]).AppendPath(nil, n.problem(), 1, graph.Options{}); got.Stats.PeakOpen != 3 {
		t.Errorf("got %+v", got)
	}
}

func TestMaxWork(t *testing.T) {
	var finder graph.Finder[image.Point]
	for maxWork, want := range map[int]graph.Status{1: graph.OutOfBudget, 49: graph.OutOfBudget, 50: graph.Found} {
		path, got := finder.AppendPath(nil, plane(image.Pt(30, 20)), image.Point{}, graph.Options{MaxWork: maxWork})
		if got.Status != want || got.Stats.Expanded != maxWork || (path != nil) != (want == graph.Found) {
			t.Errorf("MaxWork %d: got %v, %+v", maxWork, path, got)
		}
	}
}

func TestMemoryIsReused(t *testing.T) {
	var finder graph.Finder[image.Point]
	finder.AppendPath(nil, plane(image.Pt(50, 50)), image.Point{}, graph.Options{Algorithm: graph.Dijkstra})
	p := plane(image.Pt(3, 2))
	var path []image.Point
	for _, algorithm := range algorithms {
		n := testing.AllocsPerRun(20, func() {
			path, _ = finder.AppendPath(path[:0], p, image.Point{}, graph.Options{Algorithm: algorithm})
		})
		if n != 0 || len(path) != 6 {
			t.Errorf("%v: %v allocations, path %v", algorithm, n, path)
		}
	}
}

// line leads from state 2 through 1 to the goal, with two edges of one cost.
func line(cost, estimateAt1 float64) graph.Problem[int] {
	return network{[][]edge{{}, {{0, cost}}, {{1, cost}}}, []float64{0, estimateAt1, 0}, 1}.problem()
}

func TestBadInput(t *testing.T) {
	weighted := func(w float64) graph.Options { return graph.Options{Algorithm: graph.WeightedAStar, Weight: w} }
	minusZero := math.Copysign(0, -1)
	var finder graph.Finder[int]
	for i, c := range []struct {
		problem graph.Problem[int]
		opt     graph.Options
		want    graph.Status
	}{
		{graph.Problem[int]{}, graph.Options{}, graph.InvalidOptions},
		{line(1, 0), graph.Options{Algorithm: graph.BFS + 1}, graph.InvalidOptions},
		{line(1, 0), graph.Options{MaxWork: -1}, graph.InvalidOptions},
		{line(1, 0), weighted(0.99), graph.InvalidOptions},
		{line(1, 0), weighted(nan), graph.InvalidOptions},
		{line(-1, 0), graph.Options{}, graph.InvalidCost},
		{line(-inf, 0), graph.Options{}, graph.InvalidCost},
		{line(nan, 0), graph.Options{Algorithm: graph.BFS}, graph.InvalidCost},
		{line(math.MaxFloat64, 0), graph.Options{}, graph.InvalidCost},
		{line(1, -1), graph.Options{}, graph.InvalidEstimate},
		{line(1, nan), graph.Options{Algorithm: graph.Greedy}, graph.InvalidEstimate},
		{line(1, inf), graph.Options{}, graph.NoPath},
		{line(1, nan), graph.Options{Algorithm: graph.Dijkstra}, graph.Found},
		{line(minusZero, minusZero), graph.Options{Algorithm: graph.Greedy}, graph.Found},
		{line(2, 2), weighted(inf), graph.Found},
	} {
		path, got := finder.AppendPath(nil, c.problem, 2, c.opt)
		if got.Status != c.want || (path != nil) != (c.want == graph.Found) {
			t.Errorf("case %d: got %v, %v; want %v", i, path, got.Status, c.want)
		}
	}
}

func TestNames(t *testing.T) {
	got := fmt.Sprint(graph.AStar, graph.BFS, graph.Result{}.Status, graph.InvalidEstimate, graph.Status(99))
	if want := "astar bfs unset invalid_estimate unknown(99)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCheckHeuristicAgainstEveryEdge(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for round := range 2000 {
		n := randomNetwork(rng, round%2 == 0)
		start := rng.IntN(len(n.edges))
		var faults []graph.Inconsistency[int]
		for reached, i := []int{start}, 0; i < len(reached); i++ {
			from := reached[i]
			for _, e := range n.edges[from] {
				if e.Cost < inf && !slices.Contains(reached, e.To) {
					reached = append(reached, e.To)
				}
				if here, there := n.estimates[from], n.estimates[e.To]; here > (e.Cost+there)*(1+1e-12) {
					faults = append(faults, graph.Inconsistency[int]{From: from, To: e.To, FromEstimate: here, Cost: e.Cost, ToEstimate: there})
				}
			}
		}
		var got *graph.Inconsistency[int]
		err := graph.CheckHeuristic(n.problem(), start, 0)
		if (err != nil || faults != nil) && (!errors.As(err, &got) || !slices.Contains(faults, *got)) {
			t.Fatalf("round %d: got %v, want one of %v", round, err, faults)
		}
	}
}

func TestCheckHeuristicErrors(t *testing.T) {
	for i, p := range []graph.Problem[int]{{}, line(-1, 0), line(nan, 0), line(1, -1), line(1, nan), line(math.MaxFloat64, 0)} {
		if err := graph.CheckHeuristic(p, 2, 0); !errors.Is(err, graph.ErrInvalid) {
			t.Errorf("case %d: %v", i, err)
		}
	}
	if err := graph.CheckHeuristic(plane(image.Pt(3, 3)), image.Point{}, 100); !errors.Is(err, graph.ErrOutOfBudget) {
		t.Errorf("endless space: %v", err)
	}
	err := graph.CheckHeuristic(network{[][]edge{{}}, []float64{2}, 1}.problem(), 0, 1)
	if got, want := fmt.Sprint(err), "graph: the estimate at goal 0 is 2, not 0"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPuzzleHeuristicsAreConsistent(t *testing.T) {
	for i, estimate := range []func(board) float64{misplaced, manhattan, linearConflict} {
		if err := graph.CheckHeuristic(puzzle(estimate), solved, 0); err != nil {
			t.Errorf("heuristic %d: %v", i, err)
		}
	}
}
