package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/gridnav/gridnav/nav"
)

// searchFlags are the options of a search, but for its algorithm.
type searchFlags struct {
	Heuristic choice[nav.Heuristic] `placeholder:"NAME" help:"One of ${heuristics}."`
	Weight    *float64              `placeholder:"W" help:"For weighted_astar: at least 1 (default: ${weight})."`
	Moves     choice[nav.Moves]     `placeholder:"RULE" help:"One of ${moves} (default: eight_way)."`
	Radius    float64               `placeholder:"R" help:"Of the body, in world units: pixels on a Tiled or LDtk level, else cells."`
	Smoothing choice[nav.Smoothing] `placeholder:"SHAPE" default:"${smoothing}" help:"One of ${smoothings} (default: ${smoothing})."`
	Spacing   float64               `placeholder:"D" help:"For curved: the most distance between an arc's points, in world units."`
	MaxWork   int                   `placeholder:"N" help:"Give up after expanding this many nodes."`

	AllowPartial      bool `help:"Accept a path that stops short of the goal."`
	AllowBlockedStart bool `help:"Let a start in a wall leave it by the shortest way."`
	AllowBlockedGoal  bool `help:"Move a goal in a wall to the nearest free point."`
	Optimize          bool `help:"Optimize the grid first, which speeds up jps."`
}

// algorithmFlags are searchFlags for a command that runs one algorithm.
type algorithmFlags struct {
	Algorithm choice[nav.Algorithm] `short:"a" placeholder:"NAME" help:"One of ${algorithms} (default: jps)."`
	searchFlags
}

var errWeightUnused = errors.New("--weight needs --algorithm weighted_astar")

// options checks what it can without a map, and refuses a flag that would be
// ignored in silence.
func (f *searchFlags) options(algorithm nav.Algorithm) (nav.Options, error) {
	opt := nav.Options{
		Algorithm: algorithm, Heuristic: f.Heuristic.value, Smoothing: f.Smoothing.value,
		Radius: f.Radius, Weight: nav.DefaultWeight, Spacing: f.Spacing, MaxWork: f.MaxWork,
		AllowPartial: f.AllowPartial, AllowBlockedStart: f.AllowBlockedStart, AllowBlockedGoal: f.AllowBlockedGoal,
	}
	if f.Weight != nil {
		opt.Weight = *f.Weight
	}
	switch {
	case f.Weight != nil && algorithm != nav.WeightedAStar:
		return opt, errWeightUnused
	case f.Spacing != 0 && opt.Smoothing != nav.Curved:
		return opt, errors.New("--spacing needs --smoothing curved")
	case !(f.Spacing >= 0):
		return opt, fmt.Errorf("--spacing must be 0 or more, not %v", f.Spacing)
	case f.MaxWork < 0:
		return opt, fmt.Errorf("--max-work must be 0 or more, not %d", f.MaxWork)
	}
	return opt, checkWeight("--weight", opt.Weight)
}

func checkWeight(flag string, weight float64) error {
	if weight >= 1 && !math.IsInf(weight, 0) {
		return nil
	}
	return fmt.Errorf("%s must be at least 1 and finite, not %v", flag, weight)
}

// prepare readies a grid for searches with some options.
func (f *searchFlags) prepare(out *console, grid *nav.Grid, opt nav.Options) error {
	if err := grid.Register(opt); err != nil {
		return err
	}
	if f.Optimize {
		out.finish("optimizing", grid.OptimizeStep)
	}
	return nil
}

// enum is one of the library's lists of named values.
type enum interface {
	~uint8
	fmt.Stringer
}

// values returns every value that has a name.
func values[T enum]() (all []T) {
	for v := T(0); !strings.HasPrefix(v.String(), "unknown"); v++ {
		all = append(all, v)
	}
	return all
}

func names[T enum]() string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(values[T]()), "[]"), " ", ", ")
}

// choice is a flag that takes a value by name, as the library prints it or as Go
// spells it: weighted_astar, weighted-astar or WeightedAStar.
type choice[T enum] struct{ value T }

func (c *choice[T]) UnmarshalText(text []byte) error {
	bare := strings.NewReplacer("_", "", "-", "").Replace
	for _, c.value = range values[T]() {
		if strings.EqualFold(bare(c.value.String()), bare(string(text))) {
			return nil
		}
	}
	return fmt.Errorf("%q is not one of %s", text, names[T]())
}

// cell is a column and a row: X,Y in flags and text, and [X,Y] in JSON.
type cell image.Point

func (c *cell) UnmarshalText(text []byte) error {
	x, y, _ := strings.Cut(string(text), ",")
	var errX, errY error
	c.X, errX = strconv.Atoi(strings.TrimSpace(x))
	c.Y, errY = strconv.Atoi(strings.TrimSpace(y))
	if errX != nil || errY != nil {
		return fmt.Errorf("%q is not a cell; write its column and row as whole numbers, such as 3,12", text)
	}
	return nil
}

func (c cell) point() image.Point           { return image.Point(c) }
func (c cell) String() string               { return fmt.Sprintf("%d,%d", c.X, c.Y) }
func (c cell) MarshalJSON() ([]byte, error) { return json.Marshal([2]int{c.X, c.Y}) }

// endFlags are the ends of a route.
type endFlags struct {
	From *cell `placeholder:"X,Y" help:"The start, in cells. 0,0 is the top left one."`
	To   *cell `placeholder:"X,Y" help:"The goal, in cells."`
}

// ends returns the centres of the two cells, in world units.
func (f *endFlags) ends(grid *nav.Grid) (from, to nav.Vec, err error) {
	for i, end := range []*cell{f.From, f.To} {
		if bounds := grid.Bounds(); !end.point().In(bounds) {
			return from, to, fmt.Errorf("%s %v is off the map, whose cells run from 0,0 to %v",
				[]string{"--from", "--to"}[i], end, cell(bounds.Max.Sub(image.Pt(1, 1))))
		}
	}
	return grid.Center(f.From.point()), grid.Center(f.To.point()), nil
}
