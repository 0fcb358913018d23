package graph_test

import (
	"fmt"

	"github.com/gridnav/gridnav/nav/graph"
)

func Example_waypoints() {
	roads := map[string][]graph.Edge[string]{
		"camp":   {{To: "ford", Cost: 2}, {To: "bridge", Cost: 5}},
		"ford":   {{To: "bridge", Cost: 1}, {To: "keep", Cost: 9}},
		"bridge": {{To: "keep", Cost: 4}},
	}
	toKeep := map[string]float64{"camp": 6, "ford": 5, "bridge": 3}
	problem := graph.Problem[string]{
		AppendEdges: func(dst []graph.Edge[string], from string) []graph.Edge[string] {
			return append(dst, roads[from]...)
		},
		IsGoal:   func(at string) bool { return at == "keep" },
		Estimate: func(at string) float64 { return toKeep[at] },
	}

	var finder graph.Finder[string]
	path, result := finder.AppendPath(nil, problem, "camp", graph.Options{})
	fmt.Println(result.Status, path, result.Cost) // found [camp ford bridge keep] 7

	path, result = finder.AppendPath(path[:0], problem, "camp", graph.Options{Algorithm: graph.Greedy})
	fmt.Println(result.Status, path, result.Cost) // found [camp bridge keep] 9

	if err := graph.CheckHeuristic(problem, "camp", 0); err != nil {
		fmt.Println(err) // graph: the estimate falls from 5 at ford to 3 at bridge, but the move costs 1
	}

	// Output:
	// found [camp ford bridge keep] 7
	// found [camp bridge keep] 9
	// graph: the estimate falls from 5 at ford to 3 at bridge, but the move costs 1
}
