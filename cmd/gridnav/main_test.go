package main

import (
	"errors"
	"strings"
	"testing"
	"unicode"
)

func TestBadInputIsExplained(t *testing.T) {
	inFolder(t, map[string]string{
		"yard.map": yard, "yard.tmx": tiledYard, "short.map": yard[:len(yard)-3], "lone/yard.scen": yardRows,
		"big.scen": "0 yard.map 9 9 0 0 1 1 1", "none.scen": "version 1", "two.scen": yardRows + "0 b.map 5 3 0 0 0 0 0",
	})
	for args, message := range map[string]string{
		"pth":                                  `did you mean "path"`,
		"path --form 1,1":                      `"gridnav path --help"`,
		"path --from 1":                        "such as 3,12",
		"path --from 1.5,2":                    "whole numbers",
		"path --png":                           "--png",
		"path --png --json":                    "--png",
		"path --to=-1,2":                       "--to -1,2 is off the map, whose cells run from 0,0 to 38,16",
		"path -a fast":                         "not one of jps, astar",
		"path --weight 2":                      "needs --algorithm weighted_astar",
		"path -a weighted_astar --weight 0":    "at least 1",
		"path -a weighted_astar --weight NaN":  "at least 1",
		"path --spacing 1":                     "needs --smoothing curved",
		"path --smoothing curved --spacing=-1": "--spacing must",
		"path --max-work=-1":                   "--max-work must",
		"path --radius 99":                     "radius 99",
		"path --costs x=256":                   "--costs",
		"path yard.map --from 0,0":             "both --from X,Y and --to X,Y",
		"path yard.tmx":                        "--layer",
		"path short.map":                       "line 7",
		"path gone\x1b[2J.map":                 "gone",
		"path --\x1b[2J":                       "unknown flag",
		"path --png gone/a.png":                "no folder gone",
		"path --gif lone":                      "is a folder",
		"path --png a --gif a":                 "the same file",
		"path --png a.png --size 0":            "--size must",
		"path --field":                         "need --png",
		"compare --weights 1,0.5":              "--weights must be at least 1",
		"compare -a jps --weight 2":            "needs --algorithm",
		"compare yard.map --seed 2":            "--seed",
		"compare --layer Walls":                "name a file",
		"compare yard.map --radius 3":          "no open cell",
		"info yard.tmx --layer Wals":           "Wals",
		"info yard.map --radius=-1":            "radius -1",
		"info yard.tmx --level Cave":           "no levels",
		"convert yard.tmx":                     "--layer",
		"convert yard.map -o ./yard.map":       "the map being read",
		"bench":                                "<map>",
		"bench yard.map":                       "--scenario",
		"bench lone":                           "--maps",
		"bench big.scen":                       "line 1: the row is for a 9x9 map",
		"bench none.scen":                      "no rows",
		"bench two.scen":                       "line 5",
		"bench lone --scenario big.scen":       "exactly one map",
	} {
		stdout, stderr := gridnav(t, exitBadInput, strings.Fields(args)...)
		wantText(t, stderr, message)
		if stdout != "" || strings.ContainsFunc(stderr, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Errorf("%q wrote %q and %q", args, stdout, stderr)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	for args, text := range map[string]string{
		"": "Exit codes", "--help": "Examples", "help bench": "gridnav bench arena.map", "bench -h": "--scenario", "--version": "gridnav ",
	} {
		stdout, stderr := gridnav(t, exitOK, strings.Fields(args)...)
		if wantText(t, stdout, text); stderr != "" {
			t.Errorf("%q complained: %s", args, stderr)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("disk full") }

func TestAFailedWriteIsAnError(t *testing.T) {
	var stderr strings.Builder
	if code := run([]string{"path"}, fullDisk{}, &stderr); code != exitBadInput {
		t.Error(code)
	}
	wantText(t, stderr.String(), "disk full")
}
