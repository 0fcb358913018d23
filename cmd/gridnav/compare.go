package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/mapfile"
)

type compareCommand struct {
	Map string `arg:"" optional:"" help:"A level file (default: a random 40x40 map with 25% walls)."`
	endFlags
	Seed *uint64 `placeholder:"N" help:"Of the random map (default: 1)."`
	JSON bool    `help:"Print JSON."`
	PNG  string  `placeholder:"FILE" help:"Draw the searches side by side, and plot the sweep."`

	Algorithms []choice[nav.Algorithm] `name:"algorithm" short:"a" group:"Search:" placeholder:"NAME" help:"Some of ${algorithms} (default: all)."`
	Weights    []float64               `group:"Search:" placeholder:"W" default:"1,1.1,1.25,1.5,2,3,5,10" help:"The sweep of weighted_astar (default: ${default})."`
	Search     searchFlags             `embed:"" group:"Search:"`
	Level      levelFlags              `embed:"" group:"Level:"`
}

func (*compareCommand) Help() string {
	return `The ends default to the first and last cells of the largest region.

Examples:

	gridnav compare
	gridnav compare --seed 7 --moves four_way --png compare.png
	gridnav compare arena.map --from 1,11 --to 40,3 -a jps,astar --optimize`
}

// A trial is one way of searching, and how it went.
type trial struct {
	Algorithm string        `json:"algorithm"`
	Weight    float64       `json:"weight,omitempty"`
	Status    string        `json:"status"`
	Cost      float64       `json:"cost"`
	Excess    float64       `json:"excess_percent"`
	Expanded  int           `json:"expanded"`
	PeakOpen  int           `json:"peak_open"`
	Time      time.Duration `json:"time_ns"`

	status nav.Status
	panel  *image.RGBA
}

type comparison struct {
	From       *cell   `json:"from"`
	To         *cell   `json:"to"`
	Algorithms []trial `json:"algorithms"`
	Sweep      []trial `json:"sweep"`
}

// maxTrials is the longest list that a picture has room for.
const maxTrials = 12

func (c *compareCommand) Run(out *console) error {
	if err := c.check(); err != nil {
		return err
	}
	r, err := c.query(out)
	if err != nil {
		return err
	}
	report, err := c.runAll(out, r)
	if err != nil {
		return err
	}
	if c.PNG != "" {
		if err := pngFile(c.PNG, report.poster(r)).save(); err != nil {
			return err
		}
	}
	if c.JSON {
		err = out.json(report)
	} else {
		report.print(out, r)
	}
	if err == nil && !slices.ContainsFunc(report.Algorithms, func(t trial) bool { return t.status.HasPath() }) {
		return exitNoPath
	}
	return err
}

func (c *compareCommand) check() error {
	for _, weight := range c.Weights {
		if err := checkWeight("--weights", weight); err != nil {
			return err
		}
	}
	switch {
	case max(len(c.Weights), len(c.Algorithms)) > maxTrials:
		return fmt.Errorf("--weights and --algorithm take at most %d values", maxTrials)
	case c.Search.Weight != nil && c.Algorithms != nil && !slices.Contains(c.Algorithms, choice[nav.Algorithm]{nav.WeightedAStar}):
		return errWeightUnused
	case c.Map != "" && c.Seed != nil:
		return errors.New("--seed is for the random map, not for a file")
	case c.Map == "" && c.Level.given():
		return errors.New("the random map has no layers or costs; name a file")
	}
	return checkOutputs(c.Map, c.PNG)
}

func (c *compareCommand) query(out *console) (r *route, err error) {
	r = new(route)
	if r.opt, err = c.Search.options(nav.WeightedAStar); err != nil {
		return nil, err
	}
	if c.Map != "" {
		r.grid, err = c.Level.grid(mapfile.Disk, c.Map, c.Search.Moves.value)
	} else {
		r.grid, err = randomGrid(*cmp.Or(c.Seed, &defaultSeed), c.Search.Moves.value)
	}
	if err != nil {
		return nil, err
	}
	if err := c.Search.prepare(out, r.grid, r.opt); err != nil {
		return nil, err
	}
	if c.From == nil || c.To == nil {
		regions := regionsOf(r.grid, r.opt)
		if len(regions) == 0 {
			return nil, errors.New("the map has no open cell, or none that the body fits")
		}
		c.From, c.To = cmp.Or(c.From, &regions[0].First), cmp.Or(c.To, &regions[0].Last)
	}
	r.from, r.to, err = c.ends(r.grid)
	return r, err
}

var defaultSeed uint64 = 1

func randomGrid(seed uint64, moves nav.Moves) (*nav.Grid, error) {
	const side = 40
	level := mapfile.Map{Config: nav.Config{Cols: side, Rows: side, Moves: moves}, Costs: make([]uint8, side*side)}
	for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(side * side)[side*side/4:] {
		level.Costs[i] = 1
	}
	return level.Grid()
}

func (c *compareCommand) runAll(out *console, r *route) (*comparison, error) {
	algorithms := values[nav.Algorithm]()
	if len(c.Algorithms) > 0 {
		algorithms = algorithms[:0]
		for _, a := range c.Algorithms {
			algorithms = append(algorithms, a.value)
		}
	}
	bar := out.progress("comparing", len(algorithms)+len(c.Weights))
	defer bar.end()

	// The yardstick must be cheapest whatever the flags are.
	watch, exact := stopwatch{finder: nav.NewFinder(r.grid)}, r.opt
	exact.Algorithm, exact.Heuristic, exact.MaxWork = nav.JPS, nav.DefaultHeuristic, 0
	r.Result = watch.time(r.from, r.to, exact).Result

	report, panels := &comparison{From: c.From, To: c.To, Sweep: []trial{}}, painter{side: panelSide}
	if c.PNG != "" {
		if err := panels.prime(r.scene()); err != nil {
			return nil, err
		}
	}
	for _, algorithm := range algorithms {
		query := *r
		query.opt.Algorithm = algorithm
		t := try(&watch, &query, r.Cost)
		if c.PNG != "" {
			scene := query.scene()
			scene.Trace, t.panel = panels.traceOf(&query, watch.finder), image.NewRGBA(panels.ground.Rect)
			panels.paint(t.panel, scene)
		}
		report.Algorithms = append(report.Algorithms, t)
		bar.step()
	}
	for _, weight := range c.Weights {
		query := *r
		query.opt.Weight = weight
		report.Sweep = append(report.Sweep, try(&watch, &query, r.Cost))
		bar.step()
	}
	return report, nil
}

// try answers a route. A quick search is repeated for its median time, which leaves
// out the first run's cold caches.
func try(watch *stopwatch, r *route, cheapest float64) trial {
	runtime.GC() // of what the last search outgrew, which can be hundreds of megabytes
	var times []time.Duration
	var answer timed
	for spent := time.Duration(0); len(times) < 25 && spent < 50*time.Millisecond; spent += answer.took {
		answer = watch.time(r.from, r.to, r.opt)
		times = append(times, answer.took)
	}
	slices.Sort(times)
	r.path, r.Result = watch.path, answer.Result
	t := trial{
		Algorithm: r.opt.Algorithm.String(), Status: answer.Status.String(), status: answer.Status,
		Cost: answer.Cost, Excess: excess(answer.cost(), cheapest),
		Expanded: answer.Stats.Expanded, PeakOpen: answer.Stats.PeakOpen, Time: percentile(times, 50),
	}
	if r.opt.Algorithm == nav.WeightedAStar {
		t.Weight = r.opt.Weight
	}
	return t
}

func (t *trial) name() string {
	if t.Weight != 0 {
		return fmt.Sprint(t.Algorithm, " ", t.Weight)
	}
	return t.Algorithm
}

func (t *trial) row(name string) []string {
	cost, over := fmt.Sprintf("%.2f", t.Cost), fmt.Sprintf("%.1f%%", t.Excess)
	if t.status != nav.Found {
		over = t.Status
	}
	if !t.status.HasPath() {
		cost = "-"
	}
	return []string{name, cost, over, fmt.Sprint(t.Expanded), fmt.Sprint(t.PeakOpen), brief(t.Time)}
}

func (c *comparison) title(r *route) string {
	config := r.grid.Config()
	return fmt.Sprintf("%v to %v on %dx%d cells, %v", c.From, c.To, config.Cols, config.Rows, config.Moves)
}

func (c *comparison) print(out *console, r *route) {
	fmt.Fprintf(out, "%s\n\n", c.title(r))
	columns := []string{"cost", "excess", "expanded", "peak open", "time"}
	rows := [][]string{append([]string{"algorithm"}, columns...)}
	for _, t := range c.Algorithms {
		rows = append(rows, t.row(t.name()))
	}
	out.table(rows)
	rows = [][]string{append([]string{"weight"}, columns...)}
	for _, t := range c.Sweep {
		rows = append(rows, t.row(fmt.Sprint(t.Weight)))
	}
	if len(c.Sweep) > 0 {
		fmt.Fprintln(out)
		out.table(rows)
	}
	if !r.Status.HasPath() {
		fmt.Fprintf(out, "\n%s\n", reasons[r.Status])
	}
}
