package main

import (
	"embed"
	"image"
	"time"

	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/mapfile"
)

// World units are pixels.
const (
	cellSize   = 16
	bodyRadius = 5
)

// What a cell costs to cross.
const (
	wall  = 0
	grass = 1
	mud   = 4
)

// budget is the most searching that a frame does. The default is plenty for JPS,
// but the player can put everyone on Dijkstra.
const budget = 4 * nav.DefaultBudget

//go:embed level.txt
var assets embed.FS

// navigation is all that the game asks of gridnav. The grid is the game's only
// copy of the terrain, and the agents hold the only positions.
type navigation struct {
	grid      *nav.Grid
	navigator *nav.Navigator
	finder    *nav.Finder // for the search overlay; agents need none
	options   nav.Options

	spent   time.Duration // by the last step
	waiting int           // agents in the queue for a search
}

func newNavigation() (*navigation, error) {
	level, err := mapfile.Read(assets, "level.txt", mapfile.Options{Costs: map[string]uint8{"~": mud}})
	if err != nil {
		return nil, err
	}
	level.CellSize = nav.Vec{X: cellSize, Y: cellSize}
	grid, err := level.Grid()
	if err != nil {
		return nil, err
	}
	return &navigation{
		grid:      grid,
		navigator: nav.NewNavigator(grid),
		finder:    nav.NewFinder(grid),
		options: nav.Options{
			Radius:            bodyRadius,
			AllowBlockedStart: true, // walk out from under a cart or a new wall
			AllowBlockedGoal:  true, // a click on a wall means next to it
			AllowPartial:      true, // when shut out, come as near as possible
		},
	}, nil
}

// addWalker gives a walker its agent.
func (n *navigation) addWalker(w *walker, at nav.Vec) (err error) {
	w.agent, err = n.navigator.AddAgent(at, n.options)
	return err
}

// addMachine lays a machine over the terrain, which stays as it is beneath.
func (n *navigation) addMachine(m *machine) (err error) {
	m.obstacle, err = n.grid.AddObstacle(nav.ObstacleConfig{Shape: nav.Box(m.size), At: m.at, Angle: m.angle})
	return err
}

// step is one frame: edit the grid, update the navigator, move the agents.
// Nobody has to be told about an edit. Agents whose way it cuts find another.
func (n *navigation) step(machines []machine, walkers []walker) error {
	start := time.Now()
	for _, m := range machines {
		if err := n.grid.MoveObstacle(m.obstacle, m.at, m.angle); err != nil {
			return err
		}
	}
	n.waiting = n.navigator.Update(budget).Waiting
	for i := range walkers {
		w := &walkers[i]
		// Costs choose the path. Whether they slow a unit is up to the game.
		cost := max(n.grid.CostAt(w.agent.Position(), n.options), grass)
		w.agent.Move(w.speed / float64(cost))
		if state := w.agent.State(); state == nav.Arrived || state == nav.Unreachable {
			w.busy = false
		}
	}
	n.spent = time.Since(start)
	return nil
}

// send orders a walker to a point. It sets off once a step has found its path.
func (n *navigation) send(w *walker, to nav.Vec) {
	w.busy = true
	w.agent.GoTo(to)
}

// spotNear returns the point at an offset from a centre, or short of it if a
// wall is in between. Agents do not avoid each other, so a crowd needs a spot
// for each, and all on the same side of the wall.
func (n *navigation) spotNear(centre, offset nav.Vec) nav.Vec {
	centre, _ = n.grid.NearestFree(centre, n.options)
	hit, err := n.grid.Raycast(centre, nav.Vec{X: centre.X + offset.X, Y: centre.Y + offset.Y}, n.options)
	if err != nil {
		return centre
	}
	return hit.At
}

// paint gives a cost to a square of cells round a position.
func (n *navigation) paint(at nav.Vec, cost uint8) error {
	return n.grid.Fill(n.brush(at), cost)
}

// brush returns the 2x2 cells nearest to a position, less the level's border.
func (n *navigation) brush(at nav.Vec) image.Rectangle {
	cell, _ := n.grid.CellAt(nav.Vec{X: at.X - cellSize/2, Y: at.Y - cellSize/2})
	return image.Rect(0, 0, 2, 2).Add(cell).Intersect(n.grid.Bounds().Inset(1))
}

// configure changes how everyone searches. Each agent plans its order again.
func (n *navigation) configure(algorithm nav.Algorithm, smoothing nav.Smoothing, walkers []walker) error {
	n.options.Algorithm, n.options.Smoothing = algorithm, smoothing
	for _, w := range walkers {
		if err := w.agent.SetOptions(n.options); err != nil {
			return err
		}
	}
	return nil
}

// search is one query, with every node that it looked at.
type search struct {
	path   []nav.Vec
	visits []nav.Visit
	result nav.Result
}

// trace runs a query into s. Reusing the buffers keeps it from allocating.
func (n *navigation) trace(s *search, from, to nav.Vec) {
	s.path, s.result = n.finder.AppendPath(s.path[:0], from, to, n.options)
	s.visits = n.finder.AppendTrace(s.visits[:0])
}
