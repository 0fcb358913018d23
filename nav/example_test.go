package nav_test

import (
	"fmt"
	"image"

	"github.com/gridnav/gridnav/nav"
)

// level returns 20x10 cells of 32 units, with a wall that leaves the last two rows open.
func level() *nav.Grid {
	grid, _ := nav.NewGrid(nav.Config{Cols: 20, Rows: 10, CellSize: nav.Vec{X: 32, Y: 32}})
	_ = grid.Fill(image.Rect(10, 0, 11, 8), 0)
	return grid
}

var from, to = nav.Vec{X: 48, Y: 48}, nav.Vec{X: 592, Y: 48}

func Example() {
	grid, err := nav.NewGrid(nav.Config{Cols: 20, Rows: 10, CellSize: nav.Vec{X: 32, Y: 32}})
	if err != nil {
		panic(err)
	}
	_ = grid.Fill(image.Rect(10, 0, 11, 8), 0) // a wall
	_ = grid.SetCost(image.Pt(2, 8), 5)        // mud
	grid.Optimize()                            // optional

	finder := nav.NewFinder(grid)
	var path []nav.Vec
	path, result := finder.AppendPath(path[:0], from, to, nav.Options{Radius: 10})
	if result.Status == nav.Found {
		fmt.Printf("%.0f\n", path)
	}
	// Output: [{48 48} {310 266} {362 266} {592 48}]
}

func ExampleFinder_AppendPathTo() {
	grid := level()
	finder := nav.NewFinder(grid)
	tree, tower := grid.Center(image.Pt(10, 1)), to

	goals := []nav.Goal{{At: tower, Range: 100}, {At: tree, Beside: true}}
	path, result := finder.AppendPathTo(nil, from, goals, nav.Options{})
	fmt.Println(result.Goal, path)
	// Output: 1 [{48 48} {304 48}]
}

func ExampleFinder_Begin() {
	finder := nav.NewFinder(level())

	finder.Begin(from, []nav.Goal{{At: to}}, nav.Options{Algorithm: nav.Dijkstra})
	for !finder.Step(100) {
		fmt.Println("next frame")
	}
	path, result := finder.AppendResult(nil)
	fmt.Println(result.Status, len(path))
	// Output:
	// next frame
	// found 4
}

func ExampleGrid_AddProfile() {
	grid := level()

	const rock, grass, water = 0, 1, 2
	bird, _ := grid.AddProfile(nav.ProfileConfig{Costs: [256]uint8{rock: 1, grass: 1, water: 1}})
	flying := nav.Options{Profile: bird}
	_ = grid.Register(flying) // so that Optimize speeds it up too

	fmt.Println(grid.LineOfSight(from, to, flying), grid.LineOfSight(from, to, nav.Options{}))
	// Output: true false
}

func ExampleGrid_AddObstacle() {
	grid := level()

	cart, _ := grid.AddObstacle(nav.ObstacleConfig{Shape: nav.Box(nav.Vec{X: 40, Y: 20}), At: nav.Vec{X: 100, Y: 288}})
	_ = grid.MoveObstacle(cart, nav.Vec{X: 336, Y: 288}, 0.5)
	fmt.Println(grid.Reachable(from, to, nav.Options{}))
	_ = grid.RemoveObstacle(cart)

	fmt.Println(grid.Reachable(from, to, nav.Options{}))
	// Output:
	// false
	// true
}

func ExampleNavigator() {
	grid := level()

	navigator := nav.NewNavigator(grid)
	agent, _ := navigator.AddAgent(from, nav.Options{Radius: 10})
	agent.GoTo(to)

	var events []nav.Event
	for range 600 { // each frame
		navigator.Update(0)
		position := agent.Move(2)
		events = navigator.AppendEvents(events[:0])
		for _, event := range events {
			fmt.Println(event.Kind, position)
		}
	}
	// Output: arrived {592 48}
}

func ExampleField() {
	grid := level()
	agent, _ := nav.NewNavigator(grid).AddAgent(from, nav.Options{})

	field, _ := nav.NewField(grid, []nav.Goal{{At: to}}, nav.Options{})
	way, ok := field.Direction(from) // steer by hand,
	err := agent.Follow(field)       // or let an agent follow it

	fmt.Printf("%.1f %v %v\n", way, ok, err)
	// Output: {1.0 0.0} true <nil>
}

func ExamplePool() {
	pool := nav.NewPool(level())

	path, result := pool.Path(from, to, nav.Options{}) // on any goroutine
	fmt.Println(result.Status, len(path))
	pool.PutPath(path)

	queries := []nav.Query{{From: from, To: to}, {From: to, To: from}}
	pool.Batch(queries, 4)

	fmt.Println(queries[1].Result.Status)
	// Output:
	// found 4
	// found
}
