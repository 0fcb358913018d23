package main

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/mapfile"
)

//go:embed demo.txt
var demo embed.FS

var demoFrom, demoTo = cell{2, 2}, cell{31, 14}

type pathCommand struct {
	Map string `arg:"" optional:"" help:"A level file (default: a demo map)."`
	endFlags
	JSON bool `help:"Print JSON. Its points are in cells, where 3.5,0.5 is the centre of cell 3,0."`

	Search  algorithmFlags `embed:"" group:"Search:"`
	Picture pictureFlags   `embed:"" group:"Pictures:"`
	Level   levelFlags     `embed:"" group:"Level:"`
}

func (*pathCommand) Help() string {
	return `Examples:

	gridnav path
	gridnav path --to 35,1 --smoothing curved --radius 0.5
	gridnav path --algorithm astar --png route.png --gif search.gif
	gridnav path arena.map --from 1,11 --to 40,3 --json
	gridnav path town.tmx --layer Walls --from 2,3 --to 40,17`
}

// A route is a query and its answer, in world units.
type route struct {
	grid     *nav.Grid
	from, to nav.Vec
	opt      nav.Options

	path []nav.Vec
	nav.Result
}

func (c *pathCommand) Run(out *console) error {
	if err := c.Picture.check(c.Map); err != nil {
		return err
	}
	r, err := c.query(out)
	if err != nil {
		return err
	}
	finder := nav.NewFinder(r.grid)
	finder.Begin(r.from, []nav.Goal{{At: r.to}}, r.opt)
	out.finish("searching", finder.Step)
	r.path, r.Result = finder.AppendResult(nil)

	if c.Picture.wanted() {
		if err := c.Picture.save(out, r, finder); err != nil {
			return err
		}
	}
	if c.JSON {
		err = out.json(c.report(r))
	} else {
		c.print(out, r)
	}
	if err == nil && !r.Status.HasPath() {
		return exitNoPath
	}
	return err
}

func (c *pathCommand) query(out *console) (r *route, err error) {
	files, name := mapfile.Disk, c.Map
	if name == "" {
		files, name = demo, "demo.txt"
		c.From, c.To = cmp.Or(c.From, &demoFrom), cmp.Or(c.To, &demoTo)
	}
	r = new(route)
	if r.opt, err = c.Search.options(c.Search.Algorithm.value); err != nil {
		return nil, err
	}
	r.opt.Timed = true
	if r.grid, err = c.Level.grid(files, name, c.Search.Moves.value); err != nil {
		return nil, err
	}
	if c.From == nil || c.To == nil {
		return nil, errors.New("a map needs both --from X,Y and --to X,Y, in cells")
	}
	if r.from, r.to, err = c.ends(r.grid); err != nil {
		return nil, err
	}
	return r, c.Search.prepare(out, r.grid, r.opt)
}

// length returns that of the path as it is walked, in cells.
func (r *route) length() (sum float64) {
	for i := 1; i < len(r.path); i++ {
		a, b := inCells(r.grid, r.path[i-1]), inCells(r.grid, r.path[i])
		sum += math.Hypot(b.X-a.X, b.Y-a.Y)
	}
	return sum
}

func (r *route) outcome() string {
	from, _ := r.grid.CellAt(r.from)
	to, _ := r.grid.CellAt(r.to)
	text := fmt.Sprintf("%v: %v to %v", r.Status, cell(from), cell(to))
	if !r.Status.HasPath() {
		return text
	}
	return fmt.Sprintf("%s, cost %.2f, length %.2f, %s", text, r.Cost, r.length(), count(len(r.path), "point"))
}

func (r *route) effort() string {
	return fmt.Sprintf("%v expanded %s", r.opt.Algorithm, count(r.Stats.Expanded, "node"))
}

var reasons = map[nav.Status]string{
	nav.NoPath:       "no way is open, or wide enough; --allow-partial goes as near as it can",
	nav.StartBlocked: "the start is in a wall or too tight a spot; --allow-blocked-start leads out",
	nav.GoalBlocked:  "the goal is in a wall or too tight a spot; --allow-blocked-goal moves it",
	nav.OutOfBudget:  "--max-work ran out; --allow-partial takes the best path so far",
}

func (c *pathCommand) print(out *console, r *route) {
	sketch(out, r)
	fmt.Fprintln(out, r.outcome())
	if !r.Status.HasPath() {
		fmt.Fprintln(out, reasons[r.Status])
		return
	}
	fmt.Fprintln(out, r.effort())
	if c.Map == "" && c.To == &demoTo {
		fmt.Fprintln(out, `This is the demo map. Try --to 35,1 or --smoothing curved, or see --help.`)
	}
}

type pathReport struct {
	Status      string       `json:"status"`
	From        *cell        `json:"from"`
	To          *cell        `json:"to"`
	Cost        float64      `json:"cost"`
	Length      float64      `json:"length"`
	Points      [][2]float64 `json:"points"` // in cells
	WorldPoints [][2]float64 `json:"world_points"`

	Expanded  int           `json:"expanded"`
	Generated int           `json:"generated"`
	PeakOpen  int           `json:"peak_open"`
	Search    time.Duration `json:"search_ns"`
	Rebuild   time.Duration `json:"rebuild_ns"`
	Smooth    time.Duration `json:"smooth_ns"`
}

func (c *pathCommand) report(r *route) pathReport {
	cells, world := make([][2]float64, len(r.path)), make([][2]float64, len(r.path))
	for i, p := range r.path {
		cells[i], world[i] = pair(inCells(r.grid, p)), pair(p)
	}
	return pathReport{
		Status: r.Status.String(), From: c.From, To: c.To, Cost: r.Cost, Length: r.length(), Points: cells, WorldPoints: world,
		Expanded: r.Stats.Expanded, Generated: r.Stats.Generated, PeakOpen: r.Stats.PeakOpen,
		Search: r.Stats.Search, Rebuild: r.Stats.Rebuild, Smooth: r.Stats.Smooth,
	}
}
