package main

import (
	"image"
	"iter"

	"github.com/gridnav/gridnav/nav"
)

// cellsOf yields every cell of a grid in reading order.
func cellsOf(grid *nav.Grid) iter.Seq[image.Point] {
	size := grid.Bounds().Max
	return func(yield func(image.Point) bool) {
		for y := range size.Y {
			for x := range size.X {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// countCosts returns how many cells have each cost.
func countCosts(grid *nav.Grid) (cells [256]int) {
	for p := range cellsOf(grid) {
		cells[grid.Cost(p)]++
	}
	return cells
}
