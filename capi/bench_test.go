package main

import (
	"bytes"
	"encoding/binary"
	"strconv"
	"strings"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

// measure gives a program of ctest/bench a count, and reports the numbers and units that it prints.
func measure(b *testing.B, name string, scene []byte, count int) {
	command := install(b, "").compile(b, "ctest/bench/"+name+".c", "-O2")
	for b.Loop() {
		words := strings.Fields(run(b, bytes.NewReader(scene), append(command, strconv.Itoa(count))...))
		for i := 0; i+1 < len(words); i += 2 {
			value, _ := strconv.ParseFloat(words[i], 64)
			b.ReportMetric(value, words[i+1])
		}
	}
}

// berlin encodes the map and the places of nav's BenchmarkCrowd.
func berlin(b *testing.B) []byte {
	plain, _ := testmaps.Scenario(b, "movingai", "Berlin_0_512")
	grid, _ := nav.NewGrid(nav.Config{Cols: plain.Cols, Rows: plain.Rows})
	_ = grid.SetCosts(grid.Bounds(), plain.Costs)
	var places []nav.Vec
	for rng := testmaps.Rand(1); len(places) < 100_003; {
		from, to := grid.Center(plain.OpenCell(rng)), grid.Center(plain.OpenCell(rng))
		if grid.Reachable(from, to, nav.Options{Radius: 0.3}) {
			places = append(places, from)
		}
	}
	return encodeScene(plain, places)
}

// encodeScene writes what read_scene of ctest/bench/bench.h reads.
func encodeScene(plain *testmaps.Map, places []nav.Vec) []byte {
	scene, _ := binary.Append(nil, binary.NativeEndian, []int32{int32(plain.Cols), int32(plain.Rows), int32(len(places))})
	scene, _ = binary.Append(append(scene, plain.Costs...), binary.NativeEndian, places)
	return scene
}

// BenchmarkCall times a query that ends before its search. What C adds is the difference.
func BenchmarkCall(b *testing.B) {
	b.Run("C", func(b *testing.B) { measure(b, "call", nil, 2_000_000) })
	b.Run("Go", func(b *testing.B) {
		grid, _ := nav.NewGrid(nav.Config{Cols: 20, Rows: 10})
		finder := nav.NewFinder(grid)
		for b.Loop() {
			finder.AppendPath(nil, nav.Vec{X: 2.5, Y: 2.5}, nav.Vec{X: -1}, nav.Options{Radius: 0.3})
		}
	})
}

// BenchmarkCrowd is nav's BenchmarkCrowd/10000 with -benchtime 5000x, through C.
func BenchmarkCrowd(b *testing.B) { measure(b, "crowd", berlin(b), 5000) }

// BenchmarkTwoThreads times queries on one grid, and how much faster two C threads are.
func BenchmarkTwoThreads(b *testing.B) { measure(b, "scaling", berlin(b), 100_000) }
