// Minimal finds one path round a wall and prints it.
package main

import (
	"fmt"
	"image"
	"log"

	"github.com/gridnav/gridnav/nav"
)

func main() {
	grid, err := nav.NewGrid(nav.Config{Cols: 16, Rows: 8})
	if err != nil {
		log.Fatal(err)
	}
	if err := grid.Fill(image.Rect(8, 0, 9, 6), 0); err != nil { // cost 0 is a wall
		log.Fatal(err)
	}

	from, to := nav.Vec{X: 1.5, Y: 1.5}, nav.Vec{X: 14.5, Y: 1.5}
	path, result := nav.NewFinder(grid).AppendPath(nil, from, to, nav.Options{})
	fmt.Printf("%v %.1f\n", result.Status, path)
}
