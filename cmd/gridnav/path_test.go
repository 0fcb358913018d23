package main

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
)

type pathAnswer struct {
	Status       string
	Cost, Length float64
	Expanded     int
	Points       [][2]float64
	World        [][2]float64 `json:"world_points"`
}

func demoMap(t *testing.T) *testmaps.Map {
	text, err := demo.ReadFile("demo.txt")
	must(t, err)
	return testmaps.Draw(strings.Join(strings.Fields(string(text)), "/"))
}

func TestDemoFitsAPlainTerminal(t *testing.T) {
	stdout, stderr := gridnav(t, exitOK, "path")
	wantText(t, stdout, "found: 2,2 to 31,14")
	lines := strings.Split(stdout, "\n")
	if len(lines) > 24 || stderr != "" || strings.Contains(stdout, "\x1b") {
		t.Fatalf("%d lines, or stray output:\n%s%s", len(lines), stdout, stderr)
	}
	m := demoMap(t)
	for y, line := range lines {
		letters := []rune(line)
		if len(letters) > 80 {
			t.Errorf("line %d is %d wide", y, len(letters))
		}
		for x, letter := range letters {
			if y < m.Rows && (letter == wall) != (m.Costs[y*m.Cols+x/2] == 0) {
				t.Errorf("cell %d,%d is drawn as %q", x/2, y, letter)
			}
		}
	}
}

func TestSketchOfALargeMapFits(t *testing.T) {
	inFolder(t, map[string]string{"wide.txt": strings.Repeat(strings.Repeat(".", 1001)+"\n", 3)})
	stdout, _ := gridnav(t, exitOK, "path", "wide.txt", "--from", "0,0", "--to", "1000,2")
	row, _, _ := strings.Cut(stdout, "\n")
	if letters := []rune(row); len(letters) > 80 || letters[0] != 'S' || !slices.Contains(letters, 'G') || strings.ContainsAny(row, "█▀▄") {
		t.Errorf("drew %q", row)
	}
}

func TestAlgorithmsAndMovesAgreeWithTheOracle(t *testing.T) {
	for _, moves := range values[nav.Moves]() {
		best := demoMap(t).Distance(demoFrom.point(), demoTo.point(), moves == nav.FourWay)
		for _, algorithm := range values[nav.Algorithm]() {
			got := decoded[pathAnswer](t, exitOK, "path", "-a", algorithm.String(), "--moves", moves.String())
			exact := slices.Contains([]nav.Algorithm{nav.JPS, nav.AStar, nav.Dijkstra, nav.Bidirectional}, algorithm)
			if got.Status != "found" || got.Cost < best-1e-4 || exact && got.Cost > best+1e-4 {
				t.Errorf("%v %v: %s at %v, best %v", algorithm, moves, got.Status, got.Cost, best)
			}
		}
	}
}

func TestEverySearchFlagHasItsEffect(t *testing.T) {
	path := func(flags string) pathAnswer {
		return decoded[pathAnswer](t, exitOK, strings.Fields("path "+flags)...)
	}
	plain := path("")
	for flags, ok := range map[string]func(pathAnswer) bool{
		"-a AStar --heuristic chebyshev":       func(a pathAnswer) bool { return a.Expanded > path("-a astar").Expanded },
		"-a weighted-astar --weight 1":         func(a pathAnswer) bool { return a.Expanded != path("-a weighted_astar").Expanded },
		"--smoothing grid_aligned":             func(a pathAnswer) bool { return math.Abs(a.Length-a.Cost) < 1e-4 },
		"--smoothing curved --spacing 0.05":    func(a pathAnswer) bool { return len(a.Points) > len(path("--smoothing curved").Points) },
		"--radius 0.4":                         func(a pathAnswer) bool { return a.Length > plain.Length+1 },
		"--optimize":                           func(a pathAnswer) bool { return a.Cost == plain.Cost && a.Expanded < plain.Expanded },
		"--max-work 5 --allow-partial":         func(a pathAnswer) bool { return a.Status == "partial" },
		"--from 0,2 --allow-blocked-start":     func(a pathAnswer) bool { return a.Points[0] == [2]float64{0.5, 2.5} },
		"--to 31,16 --allow-blocked-goal":      func(a pathAnswer) bool { return a.Points[len(a.Points)-1][1] < 16 },
		"--costs 9=1,3=1 --from 1,9 --to 25,9": func(a pathAnswer) bool { return a.Cost == 24 },
	} {
		if got := path(flags); !ok(got) {
			t.Errorf("%s: %+v", flags, got)
		}
	}
}

func TestPointsAreInCellsAndInWorldUnits(t *testing.T) {
	inFolder(t, map[string]string{"yard.tmx": tiledYard})
	got := decoded[pathAnswer](t, exitOK, "path", "yard.tmx", "--layer", "Walls, outer", "--from", "0,0", "--to", "0,2")
	if !slices.Equal(got.Points, [][2]float64{{0.5, 0.5}, {0.5, 2.5}}) || !slices.Equal(got.World, [][2]float64{{40, 12}, {40, 28}}) {
		t.Errorf("%+v", got)
	}
}

func TestAShrunkMapKeepsItsThinWalls(t *testing.T) {
	row := strings.Repeat(".", 203) + "#" + strings.Repeat(".", 196) + "\n"
	inFolder(t, map[string]string{"a.txt": strings.Repeat(row, 10)})
	stdout, _ := gridnav(t, exitNoPath, "path", "a.txt", "--from", "0,0", "--to", "399,0")
	wantText(t, stdout, "S"+strings.Repeat(" ", 39)+"+ ", "++ some wall")
}

func TestNoPathSaysWhy(t *testing.T) {
	inFolder(t, map[string]string{"yard.map": yard})
	for flags, status := range map[string]string{
		"--from 0,0 --to 4,0":                       "no_path",
		"--from 1,0 --to 2,0":                       "start_blocked",
		"--from 0,0 --to 1,0":                       "goal_blocked",
		"--from 0,0 --to 2,0 -a astar --max-work 1": "out_of_budget",
	} {
		args := strings.Fields("path yard.map " + flags)
		if got := decoded[pathAnswer](t, exitNoPath, args...); got.Status != status || got.Points == nil || len(got.Points) > 0 {
			t.Errorf("%s: %+v", flags, got)
		}
		stdout, _ := gridnav(t, exitNoPath, args...)
		wantText(t, stdout, status, "--allow-")
	}
}
