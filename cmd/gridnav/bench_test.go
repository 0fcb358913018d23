package main

import (
	"strings"
	"testing"
	"time"

	"github.com/gridnav/gridnav/internal/testmaps"
)

type benchAnswer struct {
	Maps  []tally
	Total tally
}

const yardRows = "version 1\n0 old/yard.map 5 3 0 0 2 0 6\n0 old/yard.map 5 3 0 0 4 0 0\n0 old/yard.map 5 3 2 2 2 2 0\n"

func TestBenchPairsMapsAndScenarios(t *testing.T) {
	inFolder(t, map[string]string{
		"a/yard.map": yard, "a/yard.map.scen": yardRows, "b/rows.scen": yardRows,
		"c/yard.tmx": strings.ReplaceAll(tiledYard, ", outer", ""), "c/yard.scen": yardRows,
	})
	for args, rows := range map[string]int{
		"a/yard.map": 3, "a/yard.map.scen": 3, "a": 3, "a/yard.map ./a/yard.map.scen": 3, "b a": 6,
		"b --maps a": 3, "a/yard.map --scenario b/rows.scen": 3, "c/yard.tmx --layer Walls": 3,
	} {
		got := decoded[benchAnswer](t, exitOK, strings.Fields("bench "+args)...).Total
		if got.Rows != rows || got.Unchecked != 0 {
			t.Errorf("%s: %+v", args, got)
		}
	}
	stdout, _ := gridnav(t, exitOK, "bench", "a")
	wantText(t, stdout, "mean", "median", "p99", "jps, grid_aligned: 3 rows checked, 0 wrong")
}

func TestBenchHoldsEachSearchToItsPromise(t *testing.T) {
	for _, c := range []struct {
		published, flags string
		wrong, unchecked int
	}{
		{"6.004", "", 0, 0},
		{"5.9", "", 1, 0},
		{"6.1", "", 1, 0},
		{"0", "-a greedy", 1, 0},
		{"6.1", "-a greedy", 1, 0},
		{"2", "-a greedy", 0, 0},
		{"2", "--moves four_way", 0, 0},
		{"4", "-a weighted_astar", 0, 0},
		{"3.9", "-a weighted_astar", 1, 0},
		{"6", "--radius 0.5", 0, 0},
		{"6", "--radius 0.6", 0, 1},
		{"6", "-a astar --max-work 1", 0, 1},
	} {
		inFolder(t, map[string]string{"yard.map": yard, "yard.scen": "version 1\n0 yard.map 5 3 0 0 2 0 " + c.published})
		code, args := exitCode(c.wrong)*exitWrongLength, strings.Fields("bench yard.map "+c.flags)
		if got := decoded[benchAnswer](t, code, args...).Total; got.Wrong != c.wrong || got.Unchecked != c.unchecked {
			t.Errorf("%+v: %+v", c, got)
		}
		if _, stderr := gridnav(t, code, args...); c.wrong > 0 {
			wantText(t, stderr, "yard.scen: line 2: 0,0 to 2,0: got 6.0000")
		}
	}
}

func TestTallySumsUp(t *testing.T) {
	var got tally
	for i := range 200 {
		got.times = append(got.times, time.Duration(400-2*i))
	}
	if got.sumUp(); got.Mean != 201 || got.Median != 200 || got.P99 != 396 {
		t.Errorf("mean %v, median %v, p99 %v", got.Mean, got.Median, got.P99)
	}
}

func TestBenchOnPublicScenarios(t *testing.T) {
	got := decoded[benchAnswer](t, exitOK, "bench", testmaps.Shared(t, "movingai-old"), testmaps.Shared(t, "movingai", "den520d.map"))
	if len(got.Maps) != 3 || got.Total.Rows != 3000 || got.Total.Unchecked != 0 {
		t.Errorf("%+v", got)
	}
}
