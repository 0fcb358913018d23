package mapfile_test

import (
	"embed"
	"fmt"
	"log"
	"os"

	"github.com/gridnav/gridnav/nav/mapfile"
)

//go:embed testdata
var assets embed.FS

func ExampleRead() {
	level, err := mapfile.Read(assets, "testdata/maps/yard.tmx", mapfile.Options{
		Layers:       []string{"Walls", "Crates"},
		CostProperty: "cost",
	})
	if err != nil {
		log.Fatal(err)
	}
	grid, err := level.Grid()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(grid.Bounds(), grid.Config().CellSize)
	if err := level.WriteMovingAI(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// (0,0)-(6,3) {16 16}
	// type octile
	// height 3
	// width 6
	// map
	// ..@...
	// ..@...
	// @.....
}

func ExampleInspect() {
	info, err := mapfile.Inspect(mapfile.Disk, "testdata/maps/yard.tmx")
	if err != nil {
		log.Fatal(err)
	}
	for _, layer := range info.Levels[0].Layers {
		fmt.Println(layer.Name, layer.Kind)
	}
	fmt.Println(info.Properties, info.Collisions)
	// Output:
	// Ground tiles
	// Buildings/Walls tiles
	// Buildings/Crates objects
	// [cost ground solid] true
}
