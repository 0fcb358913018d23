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

// regionsOf returns the regions of a body, the largest first. Their cells are those
// in which it can stand.
func regionsOf(grid *nav.Grid, opt nav.Options) []region {
	regions, index := []region{}, map[uint32]int{}
	wide, size := isWide(grid, opt), grid.Config().CellSize
	// Off centre, since a body that is an even number of cells wide stands on corners.
	foothold := func(p image.Point) nav.Vec {
		at := grid.Center(p)
		return nav.Vec{X: at.X + size.X/4, Y: at.Y + size.Y/4}
	}
	i, inRun := 0, false // a run of open cells is all in one region
	for p := range cellsOf(grid) {
		open := grid.Cost(p) != 0 && (!wide || grid.CostAt(foothold(p), opt) != 0)
		if open && (!inRun || p.X == 0) {
			id, known := grid.Region(foothold(p), opt), false
			if i, known = index[id]; !known {
				i, index[id] = len(regions), len(regions)
				regions = append(regions, region{First: cell(p)})
			}
		}
		if inRun = open; open {
			regions[i].Cells++
			regions[i].Last = cell(p)
		}
	}
	slices.SortStableFunc(regions, func(a, b region) int { return b.Cells - a.Cells })
	return regions
}
