package main

import (
	"debug/elf"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/gridnav/gridnav/nav"
)

const fewerCalls = "-DCALLS=100000"

func TestLibrary(t *testing.T) {
	t.Parallel()
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		// The thread sanitizer cannot see into Go, but this detector can. It
		// works only at the low addresses of a program that is linked statically.
		install(t, "-race").runAll(t, []string{"ctest/threads.c", "ctest/random.c"}, static, fewerCalls)
		return
	}
	lib := install(t, "")
	t.Run("plain", func(t *testing.T) { lib.runAll(t, programs(t, "ctest", "ctest/linux"), "-O2") })
	t.Run("exports", lib.exportsWhatTheHeaderDeclares)
	t.Run("parity", lib.answersAsGoDoes)
	t.Run("table", lib.doesWhatTheTableDoesInGo)
	t.Run("examples", lib.runsTheExamples)
	t.Run("leak sanitizer", func(t *testing.T) { // as a host has it, over a library built without
		needCompiler(t, "-fsanitize=address")
		run(t, nil, lib.compile(t, "../examples/c/tour.c", "-fsanitize=address")...)
	})
	t.Run("thread sanitizer", func(t *testing.T) {
		needCompiler(t, "-fsanitize=thread")
		lib.runAll(t, programs(t, "ctest", "ctest/linux"), "-fsanitize=thread", fewerCalls)
	})
}

// The library is built with the sanitizer too, or it could overrun a buffer unseen.
func TestAddressAndUndefinedSanitizers(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the library a second time")
	}
	t.Parallel()
	needCompiler(t, "-fsanitize=address,undefined")
	install(t, "-asan").runAll(t, programs(t, "ctest", "ctest/linux"),
		"-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-DINSTRUMENTED", fewerCalls)
}

func programs(t *testing.T, folders ...string) (sources []string) {
	t.Helper()
	for _, folder := range folders {
		found, _ := filepath.Glob(folder + "/*.c")
		if len(found) == 0 {
			t.Fatalf("%s has no programs", folder)
		}
		sources = append(sources, found...)
	}
	return sources
}

func (l library) runAll(t *testing.T, sources []string, flags ...string) {
	for _, source := range sources {
		t.Run(filepath.Base(source), func(t *testing.T) {
			t.Parallel()
			if out := run(t, nil, l.compile(t, source, flags...)...); out != "" {
				t.Log(out)
			}
		})
	}
}

func (l library) runsTheExamples(t *testing.T) {
	for name, want := range map[string]string{
		"main.c": "found, cost 19.97\n2.5, 2.5\n10.0, 8.0\n11.0, 8.0\n17.5, 2.5\n",
		"tour.c": "curve: found, ends at 17.5\ntree: found\nway back: starts at 17.5\nunit 1: arrived\nunit 0: arrived\n",
	} {
		if got := run(t, nil, l.compile(t, "../examples/c/"+name)...); got != want {
			t.Errorf("%s printed\n%swant\n%s", name, got, want)
		}
	}
}

// matches returns the first group of each match in a file, sorted.
func matches(t *testing.T, file, pattern string) (names []string) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(text, -1) {
		names = append(names, string(match[1]))
	}
	slices.Sort(names)
	return names
}

const header = "../include/gridnav.h"

// It reads the table that nm -D prints.
func (l library) exportsWhatTheHeaderDeclares(t *testing.T) {
	file, err := elf.Open(l.file())
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	symbols, err := file.DynamicSymbols()
	if err != nil {
		t.Fatal(err)
	}
	var exported []string
	for _, symbol := range symbols {
		if symbol.Section != elf.SHN_UNDEF && elf.ST_BIND(symbol.Info) != elf.STB_LOCAL {
			exported = append(exported, symbol.Name)
		}
	}
	slices.Sort(exported)
	if declared := matches(t, header, `(?m)^\w.*\b(gn_\w+)\(`); !slices.Equal(exported, declared) {
		t.Errorf("exported:\n%v\ndeclared:\n%v", exported, declared)
	}
}

func TestEveryExportIsMisused(t *testing.T) {
	declared, tried := matches(t, header, `(?m)^gn_error (gn_\w+)\([^v]`), matches(t, "ctest/calls.h", `X\((gn_\w+),`)
	if !slices.Equal(declared, tried) {
		t.Errorf("declared:\n%v\nin calls.h:\n%v", declared, tried)
	}
}

// Each constant is named as its value is in Go, so the two cannot be in another order.
func TestConstantsHaveGosValues(t *testing.T) {
	constants := matches(t, header, `(GN_\w+ = \d+)\b`)
	expect := func(prefix string, name fmt.Stringer) {
		if want := fmt.Sprintf("%s%s = %d", prefix, strings.ToUpper(name.String()), name); !slices.Contains(constants, want) {
			t.Errorf("the header lacks %s", want)
		}
	}
	for status := range nav.Searching + 1 {
		expect("GN_", status)
	}
	for state := range nav.Removed + 1 {
		expect("GN_", state)
	}
	for kind := range nav.EventBuried {
		expect("GN_EVENT_", kind+1)
	}
	for code := errorCode(1); errorNames[code] != nil; code++ {
		expect("GN_ERR_", code)
	}
	for name, value := range map[string]int{
		"MAX_SIDE": nav.MaxSide, "MAX_CELLS": nav.MaxCells, "MAX_BODY": nav.MaxBody, "DEFAULT_BUDGET": nav.DefaultBudget,
	} {
		if want := fmt.Sprintf("GN_%s = %d", name, value); !slices.Contains(constants, want) {
			t.Errorf("the header lacks %s", want)
		}
	}
}

// It makes the searches of testdata/parity.c.
func (l library) answersAsGoDoes(t *testing.T) {
	grid, _ := nav.NewGrid(nav.Config{Cols: 20, Rows: 10})
	_ = grid.Fill(image.Rect(10, 0, 11, 8), 0)
	_ = grid.Fill(image.Rect(4, 3, 8, 8), 3)
	finder := nav.NewFinder(grid)
	var want strings.Builder
	search := func(from, to nav.Vec, opt nav.Options) {
		path, r := finder.AppendPath(nil, from, to, opt)
		fmt.Fprintf(&want, "%v %.9f %d %d %d %d", r.Status, r.Cost, r.Stats.Expanded, r.Stats.Generated, r.Stats.PeakOpen, min(r.Stats.Search, 1))
		for _, p := range path {
			fmt.Fprintf(&want, " %.9f,%.9f", p.X, p.Y)
		}
		want.WriteByte('\n')
	}

	west, east, wall := nav.Vec{X: 2.5, Y: 2.5}, nav.Vec{X: 17.5, Y: 2.5}, nav.Vec{X: 10.5, Y: 2.5}
	for _, a := range []nav.Algorithm{nav.JPS, nav.AStar, nav.WeightedAStar, nav.Greedy, nav.Dijkstra, nav.BFS, nav.Bidirectional, nav.BidirectionalGreedy} {
		for _, h := range []nav.Heuristic{nav.DefaultHeuristic, nav.Octile, nav.Manhattan, nav.Chebyshev, nav.Euclidean} {
			search(west, east, nav.Options{Algorithm: a, Heuristic: h, Weight: 3})
		}
	}
	search(west, east, nav.Options{Smoothing: nav.GridAligned, Timed: true})
	search(west, east, nav.Options{Smoothing: nav.Curved, Spacing: 0.5, Radius: 0.4})
	search(west, east, nav.Options{MaxWork: 2})
	search(west, wall, nav.Options{AllowPartial: true})
	search(west, wall, nav.Options{AllowBlockedGoal: true})
	search(wall, east, nav.Options{AllowBlockedStart: true})

	if got := run(t, nil, l.compile(t, "testdata/parity.c")...); got != want.String() {
		t.Errorf("C:\n%s\nGo:\n%s", got, &want)
	}
}

func TestABugIsAnErrorAndLeavesNoLockHeld(t *testing.T) {
	g := &grid{members: map[*object]bool{}, gate: gate{left: make(chan struct{}, 1)}}
	h := objects.add(g, g)
	if code := errorCode(use(h, writes|inTurn, func(*grid) error { panic("a bug") })); code.String() != "internal" {
		t.Errorf("a panic gave %v", code)
	}
	if code := errorCode(destroy[grid](h, writes|inTurn)); code != 0 {
		t.Errorf("destroying the grid then gave %v", code)
	}
}
