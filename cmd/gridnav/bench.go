package main

import (
	"cmp"
	"fmt"
	"image"
	"iter"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/gridnav/gridnav/internal/source"
	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/mapfile"
)

type benchCommand struct {
	Files    []string `arg:"" name:"map" help:"Maps with a scenario beside them (NAME.map.scen or NAME.scen), scenario files, or folders of those."`
	Scenario string   `placeholder:"FILE" help:"The scenario for a single map, if it is not beside it."`
	Maps     string   `placeholder:"FOLDER" help:"Where the maps are that are not beside their scenario."`
	JSON     bool     `help:"Print JSON."`

	Search algorithmFlags `embed:"" group:"Search:"`
	Level  levelFlags     `embed:"" group:"Level:"`
}

func (*benchCommand) Help() string {
	return `Each row is timed once, unsmoothed unless --smoothing says otherwise. Its cost must be the published length, or as near to that as the options promise.

Examples:

	gridnav bench arena.map
	gridnav bench maps/ --optimize
	gridnav bench scenarios/ --maps maps/ --algorithm astar --json`
}

func (c *benchCommand) Run(out *console) error {
	opt, err := c.Search.options(c.Search.Algorithm.value)
	if err != nil {
		return err
	}
	scenarios, err := c.scenarios()
	if err != nil {
		return err
	}
	maps, faults, err := c.runAll(out, scenarios, opt)
	if err != nil {
		return err
	}
	var total tally
	for _, t := range maps {
		total.add(t)
	}
	total.sumUp()
	for _, fault := range faults {
		out.warn(fault)
	}
	if c.JSON {
		err = out.json(struct {
			Maps  []*tally `json:"maps"`
			Total *tally   `json:"total"`
		}{maps, &total})
	} else {
		c.print(out, maps, &total, opt)
	}
	if err == nil && total.Wrong > 0 {
		return exitWrongLength
	}
	return err
}

// runAll returns a tally for each scenario, and the first few wrong rows of each.
func (c *benchCommand) runAll(out *console, scenarios []scenario, opt nav.Options) (maps []*tally, faults []string, err error) {
	rows := 0
	for _, s := range scenarios {
		rows += len(s.queries)
	}
	bar := out.progress("timing", rows)
	defer bar.end()
	for _, s := range scenarios {
		grid, err := c.load(s, opt)
		if err != nil {
			return nil, nil, err
		}
		t, promise := &tally{Map: s.level, Scenario: s.file}, promiseOf(grid, opt)
		for q, answer := range timeRows(grid, s.queries, opt) {
			if !t.count(q, answer, promise, opt) && t.Wrong <= 5 {
				faults = append(faults, fmt.Sprintf("%s: line %d: %v to %v: got %s, published %s",
					s.file, q.Line, cell(q.From), cell(q.To), lengthText(answer.cost()), lengthText(q.Length)))
			}
			bar.step()
		}
		t.sumUp()
		maps = append(maps, t)
	}
	return maps, faults, nil
}

func (c *benchCommand) load(s scenario, opt nav.Options) (*nav.Grid, error) {
	grid, err := c.Level.grid(mapfile.Disk, s.level, c.Search.Moves.value)
	if err != nil {
		return nil, err
	}
	for _, q := range s.queries {
		if size := grid.Bounds().Max; size != image.Pt(q.Cols, q.Rows) {
			return nil, fmt.Errorf("%s: line %d: the row is for a %dx%d map, but %s is %dx%d",
				s.file, q.Line, q.Cols, q.Rows, s.level, size.X, size.Y)
		}
	}
	return grid, c.Search.prepare(&console{}, grid, opt) // one bar at a time
}

// A timed is a search's result and how long the whole query took.
type timed struct {
	nav.Result
	took time.Duration
}

// cost is negative when there is no path, as in a scenario.
func (t timed) cost() float64 {
	if t.Status != nav.Found {
		return -1
	}
	return t.Cost
}

func lengthText(length float64) string {
	if length < 0 {
		return "no path"
	}
	return fmt.Sprintf("%.4f", length)
}

// A stopwatch times queries, with memory that it keeps as a game would.
type stopwatch struct {
	finder *nav.Finder
	path   []nav.Vec
}

func (s *stopwatch) time(from, to nav.Vec, opt nav.Options) (t timed) {
	began := time.Now()
	s.path, t.Result = s.finder.AppendPath(s.path[:0], from, to, opt)
	t.took = time.Since(began)
	return t
}

func timeRows(grid *nav.Grid, queries []mapfile.Query, opt nav.Options) iter.Seq2[mapfile.Query, timed] {
	return func(yield func(mapfile.Query, timed) bool) {
		// Neither growing the search memory nor collecting the file is the first rows' fault.
		watch := stopwatch{finder: nav.NewFinder(grid)}
		longest := slices.MaxFunc(queries, func(a, b mapfile.Query) int { return cmp.Compare(a.Length, b.Length) })
		watch.time(grid.Center(longest.From), grid.Center(longest.To), opt)
		runtime.GC()
		for _, q := range queries {
			if !yield(q, watch.time(grid.Center(q.From), grid.Center(q.To), opt)) {
				return
			}
		}
	}
}

func (t *tally) row(name string) []string {
	return []string{name, fmt.Sprint(t.Rows), fmt.Sprint(t.Wrong), fmt.Sprintf("%.1f%%", t.Excess), brief(t.Mean), brief(t.Median), brief(t.P99)}
}

func (c *benchCommand) print(out *console, maps []*tally, total *tally, opt nav.Options) {
	rows := [][]string{{"map", "rows", "wrong", "excess", "mean", "median", "p99"}}
	for _, t := range maps {
		name := filepath.Base(t.Map)
		if slices.ContainsFunc(maps, func(other *tally) bool { return other != t && filepath.Base(other.Map) == name }) {
			name = filepath.Join(filepath.Base(filepath.Dir(t.Scenario)), filepath.Base(t.Scenario))
		}
		rows = append(rows, t.row(source.Printable(name)))
	}
	if len(maps) > 1 {
		rows = append(rows, total.row("all"))
	}
	out.table(rows)
	fmt.Fprintf(out, "\n%v, %v", opt.Algorithm, opt.Smoothing)
	if c.Search.Optimize {
		fmt.Fprint(out, ", optimized")
	}
	fmt.Fprintf(out, ": %s checked, %d wrong\n", count(total.Rows-total.Unchecked, "row"), total.Wrong)
	if total.Unchecked > 0 {
		fmt.Fprintf(out, "%s not checked: with these options the published length does not apply\n", count(total.Unchecked, "row"))
	}
}
