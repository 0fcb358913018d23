package graph_test

import (
	"fmt"
	"slices"

	"github.com/gridnav/gridnav/nav/graph"
)

// board is an 8-puzzle, row by row. Tile t belongs at index t-1, and 0 is the gap.
type board [9]uint8

var solved = board{1, 2, 3, 4, 5, 6, 7, 8, 0}

func puzzle(estimate func(board) float64) graph.Problem[board] {
	return graph.Problem[board]{
		AppendEdges: appendSlides,
		IsGoal:      func(b board) bool { return b == solved },
		Estimate:    estimate,
	}
}

func appendSlides(dst []graph.Edge[board], b board) []graph.Edge[board] {
	gap := slices.Index(b[:], 0)
	for i := range b {
		if distance(i, gap) == 1 {
			next := b
			next[gap], next[i] = b[i], 0
			dst = append(dst, graph.Edge[board]{To: next, Cost: 1})
		}
	}
	return dst
}

func distance(i, j int) int {
	dx, dy := i%3-j%3, i/3-j/3
	return max(dx, -dx) + max(dy, -dy)
}

func misplaced(b board) (moves float64) {
	for i, tile := range b {
		if tile != 0 && tile != solved[i] {
			moves++
		}
	}
	return moves
}

func manhattan(b board) (moves float64) {
	for i, tile := range b {
		if tile != 0 {
			moves += float64(distance(i, int(tile)-1))
		}
	}
	return moves
}

// linearConflict adds two moves for each tile that has to step out of its own
// row or column to let the others there pass.
func linearConflict(b board) float64 {
	moves := manhattan(b)
	for line := range 3 {
		var row, column []int
		for k := range 3 {
			if home := int(b[3*line+k]) - 1; home >= 0 && home/3 == line {
				row = append(row, home)
			}
			if home := int(b[3*k+line]) - 1; home >= 0 && home%3 == line {
				column = append(column, home)
			}
		}
		moves += 2 * (mustLeave(row) + mustLeave(column))
	}
	return moves
}

// mustLeave returns how many of up to three tiles must go to leave the rest in order.
func mustLeave(homes []int) float64 {
	switch {
	case slices.IsSorted(homes):
		return 0
	case len(homes) == 3 && homes[0] > homes[1] && homes[1] > homes[2]:
		return 2
	}
	return 1
}

func Example_eightPuzzle() {
	var finder graph.Finder[board]
	hardest := board{8, 6, 7, 2, 5, 4, 3, 0, 1}
	for _, estimate := range []func(board) float64{misplaced, manhattan, linearConflict} {
		path, result := finder.AppendPath(nil, puzzle(estimate), hardest, graph.Options{})
		fmt.Println(len(path)-1, "moves,", result.Stats.Expanded, "expanded")
	}

	// Half of all boards cannot be solved. The search visits that whole half.
	_, result := finder.AppendPath(nil, puzzle(manhattan), board{2, 8, 3, 1, 6, 4, 7, 0, 5}, graph.Options{})
	fmt.Println(result.Status, "after", result.Stats.Expanded)

	// Output:
	// 31 moves, 121533 expanded
	// 31 moves, 6798 expanded
	// 31 moves, 3840 expanded
	// no_path after 181440
}
