package testmaps

import (
	"image"
	"os"
	"strconv"
	"strings"
	"testing"
)

// These readers take only the clean files of the public sets. They stand apart
// from nav/mapfile so that published lengths check the library independently.

// MovingAI names the maps of the public benchmark set.
var MovingAI = []string{
	"32room_000", "8room_000", "Aftershock", "AR0011SR", "battleground", "Berlin_0_512", "brc202d", "den520d",
	"maze512-16-0", "maze512-2-0", "Paris_0_1024", "random512-10-0", "random512-35-0", "scene_mp_2p_01",
	"TheFrozenSea", "w_woundedcoast",
}

// Query is a row of a scenario. Length is negative if there is no path.
type Query struct {
	From, To image.Point
	Length   float64
}

func words(tb testing.TB, folder, file string) []string {
	tb.Helper()
	text, err := os.ReadFile(Shared(tb, folder, file))
	if err != nil {
		tb.Fatal(err)
	}
	return strings.Fields(string(text))
}

func number(word string) float64 {
	v, _ := strconv.ParseFloat(word, 64)
	return v
}

func point(words []string) image.Point { return image.Pt(int(number(words[0])), int(number(words[1]))) }

func query(words []string) Query { return Query{point(words), point(words[2:]), number(words[4])} }

func openOrWall(letter byte) uint8 { return uint8(strings.Count(".GS", string(letter))) }

// readMap reads "height H width W map" and the rows, and returns what follows.
func readMap(words []string, cost func(letter byte) uint8) (*Map, []string) {
	m := New(int(number(words[3])), int(number(words[1])), 0)
	for i, letter := range []byte(strings.Join(words[5:5+m.Rows], "")) {
		m.Costs[i] = cost(letter)
	}
	return m, words[5+m.Rows:]
}

// Scenario reads a public map and its queries.
func Scenario(tb testing.TB, folder, name string) (*Map, []Query) {
	tb.Helper()
	m, _ := readMap(words(tb, folder, name+".map")[2:], openOrWall)
	var queries []Query
	for rows := words(tb, folder, name+".map.scen")[2:]; len(rows) > 0; rows = rows[9:] {
		queries = append(queries, query(rows[4:]))
	}
	return m, queries
}

// Sample returns every k-th query, with k chosen to leave at least n.
func Sample(queries []Query, n int) (sample []Query) {
	for i := 0; i < len(queries); i += max(1, len(queries)/n) {
		sample = append(sample, queries[i])
	}
	return sample
}

// Weighted reads the public terrain map, with its author's costs doubled.
func Weighted(tb testing.TB) *Map {
	tb.Helper()
	costs := [256]uint8{'H': 2, 'F': 3, 'G': 4, 'C': 8, 'E': 10}
	m, _ := readMap(words(tb, "weighted", "Map1.map")[2:], func(letter byte) uint8 {
		if costs[letter] == 0 {
			return 20
		}
		return costs[letter]
	})
	return m
}

// Command is one step in the life of a changing map: a query, or if Patch is not
// nil, the cells that replace those from At on.
type Command struct {
	Query
	Patch *Map
	At    image.Point
}

// Dynamic reads the size and the history of a public changing map, which starts
// all open.
func Dynamic(tb testing.TB, name string) (size image.Point, commands []Command) {
	tb.Helper()
	var patches []*Map
	for rest := words(tb, "dynamic", name+".patch")[4:]; len(rest) > 0; {
		var patch *Map
		patch, rest = readMap(rest[2:], openOrWall)
		patches = append(patches, patch)
	}
	scen := words(tb, "dynamic", name+".scen")
	for i, word := range scen {
		switch word {
		case "P":
			commands = append(commands, Command{Patch: patches[int(number(scen[i+2]))], At: point(scen[i+3:])})
		case "Q":
			commands = append(commands, Command{Query: query(scen[i+2:])})
		}
	}
	return image.Pt(int(number(scen[5])), int(number(scen[3]))), commands
}
