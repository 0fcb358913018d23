package mapfile_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/mapfile"
)

var ldtkLayers = `[
	{"__identifier":"Things","__type":"Entities","__cWid":4,"__cHei":2,"__gridSize":8,
		"entityInstances":[{"px":[16,16],"__pivot":[0.5,1],"width":16,"height":8}]},
	{"__identifier":"Trim","__type":"Tiles","__cWid":4,"__cHei":2,"__gridSize":8,"__pxTotalOffsetX":8,"__pxTotalOffsetY":-8,
		"gridTiles":[{"px":[8,8]}]},` +
	intGrid("Terrain", 4, 2, 8, "1,2,3,0,0,0,0,2") + "," + intGrid("Coarse", 2, 1, 16, "0,7") + "]"

var ldtkWorlds = `{"levels":[],"defs":{"layers":[
	{"identifier":"Things","__type":"Entities","gridSize":8},{"identifier":"Trim","__type":"Tiles","gridSize":8},
	{"identifier":"Terrain","__type":"IntGrid","gridSize":8,"intGridValues":[
		{"value":2,"identifier":"water"},{"value":1,"identifier":"rock"},{"value":3,"identifier":null}]},
	{"identifier":"Coarse","__type":"IntGrid","gridSize":16}]},
	"worlds":[
	{"identifier":"Over","worldLayout":"Free","levels":[
		{"identifier":"Start","worldX":-64,"worldY":32,"pxWid":30,"pxHei":16,"externalRelPath":null,"layerInstances":` + ldtkLayers + `}]},
	{"identifier":"Under","worldLayout":"LinearVertical","levels":[
		{"identifier":"Start","worldX":-1,"worldY":-1,"pxWid":32,"pxHei":16,"externalRelPath":"game/Start.ldtkl","layerInstances":null},
		{"identifier":"Lost","externalRelPath":"game/Lost.ldtkl"},{"identifier":"Loop","externalRelPath":"game.ldtk"}]}]}`

func ldtkFiles() fs.FS {
	return files("d/game.ldtk", ldtkWorlds, "d/game/Start.ldtkl", `{"identifier":"Start","layerInstances":`+ldtkLayers+`}`)
}

func TestLDtk(t *testing.T) {
	for _, c := range []struct {
		level, layers string
		costs         costs
		want, place   string
	}{
		{"Over/Start", "Terrain", nil, "###. ...#", "{8 8} {-64 32}"},
		{"Under/Start", "Terrain", costs{"water": 5, "3": 2}, "#52. ...5", "{8 8} {0 0}"},
		{"Under/Start", "Terrain", costs{"0": 0, "rock": 0, "*": 1}, "#..# ###.", "{8 8} {0 0}"},
		{"Under/Start", "Coarse", nil, ".#", "{16 16} {0 0}"},
		{"Under/Start", "Coarse Terrain", costs{"7": 7, "water": 5}, "#5#7 ..75", "{8 8} {0 0}"},
		{"Under/Start", "Things", nil, ".... .##.", "{8 8} {0 0}"},
		{"Under/Start", "Trim", nil, ".... .#..", "{8 8} {8 -8}"},
		{"Under/Start", "Trim Things", nil, "..#. .##.", "{8 8} {0 0}"},
	} {
		opt := options{Level: c.level, Layers: strings.Fields(c.layers), Costs: c.costs}
		expectPlace(t, expect(t, ldtkFiles(), "d/game.ldtk", opt, c.want), c.place)
	}
	expect(t, ldtkFiles(), "d/game/Start.ldtkl", layers("Terrain"), "###. ...#")
	expect(t, files("a.ldtk", ldtk(2, 1, "1,2")), "a.ldtk", options{Costs: costs{"2": 4}}, "#4")
}

func TestLDtkRefusals(t *testing.T) {
	fsys, name, terrain := ldtkFiles(), "d/game.ldtk", []string{"Terrain"}
	refuse(t, fsys, name, options{}, mapfile.ErrChoose, `"Under/Loop"; and the layers that are walls: "Things"`)
	refuse(t, fsys, name, options{Level: "Start", Layers: terrain}, mapfile.ErrChoose, `name a level: "Over/Start", "Under/Start"`)
	refuse(t, fsys, name, options{Level: "End"}, mapfile.ErrChoose, `no level is named "End"`)
	refuse(t, fsys, name, options{Level: "Lost", Costs: costs{"1": 1}}, mapfile.ErrChoose, `"Terrain", "Coarse"`)
	refuse(t, fsys, name, options{Level: "Lost", Layers: []string{"x"}}, mapfile.ErrChoose, `no layer is named "x"`)
	refuse(t, fsys, name, options{Level: "Lost", Layers: terrain, Costs: costs{"Water": 2}}, mapfile.ErrChoose, `"water", "rock", "3"`)
	refuse(t, fsys, name, options{Level: "Lost", Layers: terrain}, fs.ErrNotExist, "d/game/Lost.ldtkl")
	refuse(t, fsys, name, options{Level: "Loop", Layers: terrain}, nav.ErrInvalid, "circular")
	for text, words := range map[string]string{
		ldtk(2, 1, "1"):     "fewer cells",
		ldtk(2, 1, "1,1,1"): "more cells",
		ldtk(2, 1, "1,-1"):  "whole number",
		strings.ReplaceAll(ldtk(1, 1, "1"), "IntGrid", "intgrid"): `unknown type "intgrid"`,
		"{}": "no levels",
		strings.Replace(ldtk(1, 1, "1"), "intGridCsv", "intGrid", 1): "LDtk 0.8",
	} {
		refuse(t, files("a.ldtk", text), "a.ldtk", layers("w"), nav.ErrInvalid, words)
	}
}

func TestListingCannotOutgrowTheFile(t *testing.T) {
	many := strings.Repeat("{},", 5000) + "{}"
	_, err := mapfile.Inspect(files("a.ldtk", `{"defs":{"layers":[`+many+`]},"levels":[`+many+`]}`), "a.ldtk")
	expectError(t, err, nav.ErrTooLarge, "too many to list")
}

func TestInspectLDtk(t *testing.T) {
	info, err := mapfile.Inspect(ldtkFiles(), "d/game.ldtk")
	want := "{Over/Start 4 2 [{Things entities []} {Trim tiles []} {Terrain intgrid [water rock 3]} {Coarse intgrid []}]}"
	if err != nil || info.Format != "LDtk" || len(info.Levels) != 4 || fmt.Sprint(info.Levels[0]) != want {
		t.Errorf("got %+v, %v", info, err)
	}
}
