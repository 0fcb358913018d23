package mapfile_test

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/mapfile"
)

func checkError(t *testing.T, err error) {
	kinds := []error{nav.ErrInvalid, nav.ErrTooLarge, mapfile.ErrChoose, fs.ErrNotExist}
	if !slices.ContainsFunc(kinds, func(kind error) bool { return errors.Is(err, kind) }) || !printable(err.Error()) {
		t.Fatalf("unexpected error %q", err)
	}
}

// fuzz reads a file, with one beside it, in every way that Inspect offers. Each
// must give an error of a known kind, or a map that makes a Grid and survives being
// written and read back.
func fuzz(f *testing.F, name, beside string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed, beside)
	}
	f.Fuzz(func(t *testing.T, text, beside string) {
		fsys := files(name, text, "beside", beside)
		info, err := mapfile.Inspect(fsys, name)
		if err != nil {
			checkError(t, err)
			return
		}
		if !printable(fmt.Sprint(info)) {
			t.Fatalf("control characters in %#v", info)
		}
		for _, opt := range offers(info) {
			if m, err := mapfile.Read(fsys, name, opt); err != nil {
				checkError(t, err)
			} else {
				checkMap(t, m)
			}
		}
	})
}

func offers(info *mapfile.Info) (all []options) {
	for _, level := range info.Levels[:min(len(info.Levels), 3)] {
		if level.Cols*level.Rows > 1<<16 {
			continue // legal, but it would slow the search
		}
		every := options{Level: level.Name, Collisions: info.Collisions}
		all = append(all, every, options{Level: level.Name, Costs: costs{"*": 2}})
		for _, layer := range level.Layers {
			every.Layers = append(every.Layers, layer.Name)
		}
		all = append(all, every)
	}
	for _, property := range info.Properties[:min(len(info.Properties), len(all))] {
		all = append(all, options{WallProperty: property}, options{CostProperty: property})
	}
	return all
}

func checkMap(t *testing.T, m *mapfile.Map) {
	var text strings.Builder
	_, err := m.Grid()
	if err = errors.Join(err, m.WriteMovingAI(&text)); err != nil {
		t.Fatal(err)
	}
	again := read(t, files("a.map", text.String()), "a.map", options{})
	if again.Cols != m.Cols || !slices.EqualFunc(m.Costs, again.Costs, func(a, b uint8) bool { return min(a, 1) == b }) {
		t.Fatal("the walls changed on the way through a Moving AI file")
	}
}

func FuzzMovingAI(f *testing.F) { fuzz(f, "a.map", "", asSaved(smallMap)...) }
func FuzzDrawing(f *testing.F)  { fuzz(f, "a.txt", "", asSaved(" #█\n#.3#\n")...) }
func FuzzCSV(f *testing.F)      { fuzz(f, "a.csv", "", "1,0\n2,\"3\"\n", "sep=;\n1;2.0;\r\n", "1\t2\r") }

func FuzzPNG(f *testing.F) {
	r := image.Rect(0, 0, 3, 2)
	fuzz(f, "a.png", "", encodePNG(image.NewGray(r)), encodePNG(image.NewNRGBA64(r)))
}

func FuzzTiled(f *testing.F) {
	objects := tmx(4, 4, `<tileset firstgid="1" source="beside"/><group name="g" offsetx="3"><objectgroup name="o">
		<object gid="1" x="5" y="30" rotation="20"/><object width="9" height="20"><capsule/></object></objectgroup></group>`)
	json := `{"orientation":"isometric","width":2,"height":1,"tilewidth":8,"tileheight":4,"infinite":true,
		"tilesets":[{"firstgid":1,"tilewidth":8,"tileheight":8,"grid":{"orientation":"isometric","width":8,"height":4},"tiles":[
		{"id":0,"properties":[{"name":"c","value":3}],"objectgroup":{"objects":[{"ellipse":true,"width":4,"height":4}]}}]}],
		"layers":[{"type":"tilelayer","chunks":[{"x":-2,"y":0,"width":2,"height":1,"data":[1,2]}]},
		{"type":"objectgroup","objects":[{"polyline":[{"x":0,"y":0},{"x":5,"y":9}]}]}]}`
	f.Add(tmx(2, 2, `<objectgroup name="o"><object template="beside"/></objectgroup>`), `<template><object width="5" height="5"/></template>`)
	fuzz(f, "a.tmx", tallTileset, append(encodings(), infiniteMap, isometricMap, objects, json)...)
}

func FuzzLDtk(f *testing.F) {
	level := `{"layerInstances":` + ldtkLayers + `}`
	fuzz(f, "a.ldtk", level, ldtk(2, 1, "0,1"), level, strings.Replace(ldtkWorlds, "game/Start.ldtkl", "beside", 1))
}

func FuzzScenario(f *testing.F) {
	f.Add(smallScenario)
	f.Fuzz(func(t *testing.T, text string) {
		queries, err := mapfile.ReadScenario(files("a.scen", text), "a.scen")
		if err != nil {
			checkError(t, err)
		}
		for _, q := range queries {
			if r := image.Rect(0, 0, q.Cols, q.Rows); !q.From.In(r) || !q.To.In(r) || !q.Matches(q.Length) || !printable(q.Map) {
				t.Fatalf("accepted %+v", q)
			}
		}
	})
}
