package main

import (
	"bytes"
	"slices"

	"github.com/gridnav/gridnav/nav/mapfile"
)

type convertCommand struct {
	File   string `arg:"" help:"A level file."`
	Output string `short:"o" placeholder:"FILE" help:"Write to this file in place of standard output."`

	Level levelFlags `embed:"" group:"Level:"`
}

func (*convertCommand) Help() string {
	return `Walls become @ and all other cells a dot. The format has no place for costs, cell size or origin.

Examples:

	gridnav convert town.tmx --layer Walls
	gridnav convert world.ldtk --level Cave --layer Collisions -o cave.map`
}

func (c *convertCommand) Run(out *console) error {
	if err := checkOutputs(c.File, c.Output); err != nil {
		return err
	}
	level, err := c.Level.read(mapfile.Disk, c.File)
	if err != nil {
		return err
	}
	if slices.Max(level.Costs) > 1 {
		out.warn("a Moving AI map holds no costs, so those above 1 become 1")
	}
	if c.Output == "" {
		return level.WriteMovingAI(out)
	}
	var text bytes.Buffer
	if err := level.WriteMovingAI(&text); err != nil {
		return err
	}
	return output{c.Output, text.Bytes()}.save()
}
