package main

import (
	"image"
	"iter"
	"slices"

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

// A region is a set of cells that paths join.
type region struct {
	Cells int  `json:"cells"`
	First cell `json:"first"` // in reading order
	Last  cell `json:"last"`
}

// regionsOf returns the regions of a body, the largest first.
func regionsOf(grid *nav.Grid, opt nav.Options) []region {
	regions, index := []region{}, map[uint32]int{}
	last, i := uint32(0), 0
	for p := range cellsOf(grid) {
		id := grid.Region(grid.Center(p), opt)
		if id == 0 {
			continue
		}
		if id != last {
			var known bool
			if i, known = index[id]; !known {
				i, index[id] = len(regions), len(regions)
				regions = append(regions, region{First: cell(p)})
			}
			last = id
		}
		regions[i].Cells++
		regions[i].Last = cell(p)
	}
	slices.SortStableFunc(regions, func(a, b region) int { return b.Cells - a.Cells })
	return regions
}
