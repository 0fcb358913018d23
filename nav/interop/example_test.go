package interop_test

import (
	"fmt"
	"image"
	"log"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/interop"
)

func ExampleTerrain() {
	// In a game these are a *pathing.Grid and a pathing.GridLayer.
	tiles, layer := &tileGrid{testmaps.Draw("..#../...../..#.."), image.Pt(32, 32)}, walker
	closeGate := func() { tiles.Set(image.Pt(2, 1), 1|blocked) }

	terrain, err := interop.NewTerrain(tiles, layer, nav.EightWay)
	if err != nil {
		log.Fatal(err)
	}
	grid := terrain.Grid()
	from, to := nav.Vec{X: 16, Y: 48}, nav.Vec{X: 144, Y: 48}
	fmt.Println(grid.Reachable(from, to, nav.Options{})) // true

	closeGate() // any edit to tiles, such as SetCellIsBlocked
	changed, err := terrain.Sync()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(changed, grid.Reachable(from, to, nav.Options{})) // 1 false
	// Output:
	// true
	// 1 false
}

func ExampleColliders() {
	// In a game these are a *resolv.ConvexPolygon and a *resolv.Space.
	door := box(base{at: vector{80, 48}, tags: tagDoor}, 16, 96)
	space := spaceOf(door)
	grid, err := nav.NewGrid(nav.Config{Cols: 10, Rows: 6, CellSize: nav.Vec{X: 16, Y: 16}})
	if err != nil {
		log.Fatal(err)
	}

	walls, err := interop.NewColliders(grid, space, tagSolid|tagDoor, 0) // cost 0 is solid
	if err != nil {
		log.Fatal(err)
	}
	from, to := nav.Vec{X: 16, Y: 48}, nav.Vec{X: 144, Y: 48}
	for range 3 { // each frame
		if err := walls.Sync(); err != nil {
			log.Print(err)
		}
		fmt.Println(grid.Reachable(from, to, nav.Options{})) // false, false, true
		door.Move(0, 10)
	}
	// Output:
	// false
	// false
	// true
}
