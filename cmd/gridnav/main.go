// Command gridnav finds, draws, compares and times paths on level files.
// Run "gridnav path" for a demo, and "gridnav --help" for the rest.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"github.com/gridnav/gridnav/nav"
)

const description = `Find, draw, compare and time paths on grid maps: Moving AI, Tiled, LDtk, CSV, PNG and ASCII.

Examples:

	gridnav path
	gridnav info town.tmx
	gridnav path town.tmx --layer Walls --from 2,3 --to 40,17 --png route.png
	gridnav compare
	gridnav bench maps/*.map

Exit codes: 0 done, 1 no path, 2 bad input, 3 a wrong length in bench.`

type commands struct {
	Path    pathCommand    `cmd:"" set:"smoothing=taut" help:"Find a path and draw it."`
	Compare compareCommand `cmd:"" set:"smoothing=grid_aligned" help:"Run every algorithm on one route, and sweep the weight."`
	Bench   benchCommand   `cmd:"" set:"smoothing=grid_aligned" help:"Check and time the queries of Moving AI scenarios."`
	Info    infoCommand    `cmd:"" help:"Show a level's size, layers, costs and regions."`
	Convert convertCommand `cmd:"" help:"Print a level as a Moving AI map."`

	Version kong.VersionFlag `help:"Show the version."`
}

// An exitCode is also the error of a command that has already said what happened.
type exitCode int

const (
	exitOK exitCode = iota
	exitNoPath
	exitBadInput
	exitWrongLength
)

func (c exitCode) Error() string { return fmt.Sprint("exit code ", int(c)) }

func main() { os.Exit(int(run(os.Args[1:], os.Stdout, os.Stderr))) }

func run(args []string, stdout, stderr io.Writer) exitCode {
	if len(args) == 0 || args[0] == "help" {
		args = append([]string{"--help"}, args[min(1, len(args)):]...)
	}
	answered := false // by --help or --version
	parser := kong.Must(&commands{}, kong.Name("gridnav"), kong.Description(description),
		kong.Writers(stdout, stderr), kong.Exit(func(int) { answered = true }),
		kong.HelpOptions{Compact: true, WrapUpperBound: 110},
		kong.Vars{
			"version": "gridnav " + version(), "weight": fmt.Sprint(nav.DefaultWeight),
			"algorithms": names[nav.Algorithm](), "heuristics": names[nav.Heuristic](),
			"moves": names[nav.Moves](), "smoothings": names[nav.Smoothing](),
		})
	out := newConsole(stdout, stderr)
	ctx, err := parser.Parse(args)
	switch {
	case answered:
		return exitOK
	case err != nil:
		out.warn(err.Error())
		fmt.Fprintf(stderr, "Run %q for examples.\n", helpFor(err))
		return exitBadInput
	}

	code, err := exitOK, ctx.Run(out)
	if err = cmp.Or(out.Flush(), err); err != nil && !errors.As(err, &code) {
		out.warn(err.Error())
		return exitBadInput
	}
	return code
}

// helpFor returns the command line that explains a mistake in the arguments.
func helpFor(err error) string {
	var mistake *kong.ParseError
	if errors.As(err, &mistake) && mistake.Context.Selected() != nil {
		return mistake.Context.Selected().FullPath() + " --help"
	}
	return "gridnav --help"
}

// version is what the go command recorded: a tag, or a commit with its date.
func version() string {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}
