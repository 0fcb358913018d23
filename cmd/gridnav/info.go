package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/mapfile"
)

type infoCommand struct {
	File string `arg:"" help:"A level file."`
	JSON bool   `help:"Print JSON."`

	Radius float64    `placeholder:"R" help:"Count the regions for a body of this radius, in world units."`
	Level  levelFlags `embed:"" group:"Level:"`
}

func (*infoCommand) Help() string {
	return `For a file that does not say what is solid, costs and regions show once you choose.

Examples:

	gridnav info town.tmx
	gridnav info town.tmx --layer Walls --cost-property cost --radius 12`
}

type infoReport struct {
	*mapfile.Info
	Grid *gridReport `json:"grid"` // nil until what is solid has been chosen
}

type gridReport struct {
	Cols     int         `json:"cols"`
	Rows     int         `json:"rows"`
	CellSize [2]float64  `json:"cell_size"`
	Origin   [2]float64  `json:"origin"`
	Costs    []costCount `json:"costs"`
	Regions  int         `json:"regions"`
	Largest  []region    `json:"largest_regions"`
}

type costCount struct {
	Cost  int `json:"cost"`
	Cells int `json:"cells"`
}

func (c *infoCommand) Run(out *console) error {
	info, err := mapfile.Inspect(mapfile.Disk, c.File)
	if err != nil {
		return err
	}
	report := infoReport{Info: info}
	grid, err := c.Level.grid(mapfile.Disk, c.File, nav.EightWay)
	if err == nil {
		report.Grid, err = describe(grid, nav.Options{Radius: c.Radius})
	}
	if err != nil && (!errors.Is(err, mapfile.ErrChoose) || !c.browsing(info)) {
		return err
	}
	if err != nil && len(info.Letters) > 0 {
		out.warn(err.Error()) // the list of letters does not show which lack a cost
	}
	if c.JSON {
		return out.json(report)
	}
	c.printFile(out, info)
	if report.Grid == nil {
		fmt.Fprintf(out, "\nFor costs and regions, %s.\n", howToChoose)
	} else {
		report.Grid.print(out)
	}
	return nil
}

// browsing reports whether the user has yet to choose, and has not chosen wrongly.
func (c *infoCommand) browsing(info *mapfile.Info) bool {
	rest := c.Level
	rest.Level = ""
	return !rest.given() && slices.ContainsFunc(info.Levels, c.shows)
}

// shows reports whether a level is the chosen one, or none was chosen.
func (c *infoCommand) shows(level mapfile.Level) bool {
	return c.Level.Level == "" || strings.HasSuffix("/"+level.Name, "/"+c.Level.Level)
}

func describe(grid *nav.Grid, opt nav.Options) (*gridReport, error) {
	if err := grid.Check(opt); err != nil {
		return nil, err
	}
	config, regions := grid.Config(), regionsOf(grid, opt)
	g := &gridReport{
		Cols: config.Cols, Rows: config.Rows, CellSize: pair(config.CellSize), Origin: pair(config.Origin),
		Regions: len(regions), Largest: regions[:min(len(regions), 10)],
	}
	for cost, cells := range countCosts(grid) {
		if cells > 0 {
			g.Costs = append(g.Costs, costCount{cost, cells})
		}
	}
	return g, nil
}

// field writes a labelled line, unless it has nothing to say.
func (c *console) field(label string, values ...string) {
	if len(values) > 0 {
		fmt.Fprintf(c, "%-12s%s\n", label, strings.Join(values, ", "))
	}
}

// printFile lists every level, and the layers of the chosen one or else of all.
func (c *infoCommand) printFile(out *console, info *mapfile.Info) {
	out.field("format", info.Format)
	for _, level := range info.Levels {
		if size := fmt.Sprintf("%dx%d cells", level.Cols, level.Rows); level.Name == "" {
			out.field("size", size)
		} else {
			out.field("level", level.Name, size)
		}
		if !c.shows(level) {
			continue
		}
		for _, layer := range level.Layers {
			kind := layer.Kind
			if len(layer.Values) > 0 {
				kind += ": " + strings.Join(layer.Values, ", ")
			}
			out.field("  layer", fmt.Sprintf("%s (%s)", layer.Name, kind))
		}
	}
	out.field("properties", info.Properties...)
	if info.Collisions {
		out.field("collisions", "some tiles have collision shapes")
	}
	if len(info.Letters) > 0 {
		out.field("letters", strings.Trim(fmt.Sprintf("%q", info.Letters), "[]"))
	}
	for _, warning := range info.Warnings {
		out.field("warning", warning)
	}
}

func (g *gridReport) print(out *console) {
	out.field("grid", fmt.Sprintf("%dx%d cells of %vx%v, origin %v,%v", g.Cols, g.Rows, g.CellSize[0], g.CellSize[1], g.Origin[0], g.Origin[1]))
	out.field("regions", fmt.Sprint(g.Regions))
	row := func(name string, cells int) []string {
		return []string{name, fmt.Sprint(cells), fmt.Sprintf("%.1f%%", 100*float64(cells)/float64(g.Cols*g.Rows))}
	}
	rows := [][]string{{"cost", "cells", "share"}}
	for _, c := range g.Costs {
		name := "wall"
		if c.Cost > 0 {
			name = fmt.Sprint(c.Cost)
		}
		rows = append(rows, row(name, c.Cells))
	}
	fmt.Fprintln(out)
	out.table(rows)

	rows = [][]string{{"region at", "cells", "share"}}
	for _, r := range g.Largest {
		rows = append(rows, row(r.First.String(), r.Cells))
	}
	if g.Regions > 0 {
		fmt.Fprintln(out)
		out.table(rows)
	}
	if more := g.Regions - len(g.Largest); more > 0 {
		fmt.Fprintf(out, "and %d more\n", more)
	}
}
