package debugdraw_test

import (
	"fmt"
	"image"
	"log"

	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/debugdraw"
)

func Example() {
	grid, err := nav.NewGrid(nav.Config{Cols: 20, Rows: 10})
	if err != nil {
		log.Fatal(err)
	}
	if err := grid.Fill(image.Rect(9, 0, 10, 8), 0); err != nil {
		log.Fatal(err)
	}
	from, to := nav.Vec{X: 2.5, Y: 2.5}, nav.Vec{X: 17.5, Y: 2.5}
	finder, opt := nav.NewFinder(grid), nav.Options{Algorithm: nav.AStar}

	scene := debugdraw.Scene{Grid: grid, Options: opt, Starts: []nav.Vec{from}, Goals: []nav.Vec{to}}
	scene.Path, _ = finder.AppendPath(nil, from, to, opt)
	scene.Trace = finder.AppendTrace(nil)
	picture, err := scene.Image(640)
	if err != nil {
		log.Fatal(err)
	}

	// Later, once a frame:
	scene.Path, _ = finder.AppendPath(scene.Path[:0], from, to, opt)
	scene.Trace = finder.AppendTrace(scene.Trace[:0])
	if err := scene.Draw(picture); err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture.Bounds().Size())
	// Output: (640,320)
}
