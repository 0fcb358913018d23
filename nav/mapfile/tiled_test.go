package mapfile_test

import (
	"encoding/binary"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/mapfile"
)

const yard = "testdata/maps/yard.tmx"

// encodings returns one 3x2 map in every encoding, with flip bits on a tile and on
// an empty cell.
func encodings() []string {
	gids := []uint32{0, 1 | 7<<29, 1 << 28, 70000, 0, 0}
	raw, _ := binary.Append(nil, binary.LittleEndian, gids)
	list := strings.ReplaceAll(strings.Trim(fmt.Sprint(gids), "[]"), " ", ",")
	maps := []string{
		tmx(3, 2, csvLayer(`name="w"`, list)),
		tmx(3, 2, `<layer name="w"><data><tile gid="`+strings.ReplaceAll(list, ",", `"/><tile gid="`)+`"/></data></layer>`),
		tmj(3, 2, `{"type":"tilelayer","name":"w","data":[`+list+`]}`),
	}
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		text := pack(compression, raw)
		maps = append(maps, tmx(3, 2, packedLayer(compression, text)),
			tmj(3, 2, fmt.Sprintf(`{"type":"tilelayer","name":"w","encoding":"base64","compression":%q,"data":"%s"}`,
				compression, strings.ReplaceAll(text, "/", `\/`))))
	}
	return maps
}

func TestTiledEncodings(t *testing.T) {
	for _, text := range encodings() {
		expectPlace(t, expect(t, files("a.tmx", text), "a.tmx", layers("w"), ".#. #.."), "{10 10} {0 0}")
		refuse(t, files("a.tmx", strings.Replace(text, "2", "3", 1)), "a.tmx", layers("w"), nav.ErrInvalid, "fewer cells")
		refuse(t, files("a.tmx", strings.Replace(text, "2", "1", 1)), "a.tmx", layers("w"), nav.ErrInvalid, "more cells")
	}
}

func TestTiledChoices(t *testing.T) {
	expect(t, assets, yard, layers("Buildings"), "..#... ..#... #.....")
	expect(t, assets, yard, layers("Buildings/Crates"), "...... ...... #.....")
	expect(t, assets, yard, options{WallProperty: "solid"}, "..#... ..#... ......")
	expect(t, assets, yard, options{Collisions: true, CostProperty: "cost"}, "...... ....44 ....4#")
	expect(t, assets, yard, options{CostProperty: "ground", Costs: costs{"mud": 7}}, "...... ....77 ....7.")

	refuse(t, assets, yard, options{}, mapfile.ErrChoose, `"Ground", "Buildings/Walls", "Buildings/Crates"; or a tile property`)
	refuse(t, assets, yard, layers("walls"), mapfile.ErrChoose, `"Buildings/Walls"`)
	refuse(t, assets, yard, options{WallProperty: "Solid"}, mapfile.ErrChoose, `"solid"`)
	refuse(t, assets, yard, options{Costs: costs{"mud": 7}}, mapfile.ErrChoose, "name the tile property")
	refuse(t, assets, yard, options{CostProperty: "ground"}, nav.ErrInvalid, `tile 2, property "ground": "mud"`)
}

func TestTopmostCostWinsButWallsStay(t *testing.T) {
	tile := `<tile id="%d"><properties><property name="c" value="%d"/></properties></tile>`
	fsys := files("a.tmx", tmx(4, 1, `<tileset firstgid="1">`+fmt.Sprintf(tile+tile, 0, 0, 1, 2)+`</tileset><tileset firstgid="9"/>`+
		csvLayer(`name="w"`, "0,0,0,9")+csvLayer(`name="water"`, "1,1,2,0")+csvLayer(`name="bridge"`, "0,2,9,2")))
	expect(t, fsys, "a.tmx", options{Layers: []string{"w"}, CostProperty: "c"}, "#22#")
}

func TestTilesetOutsideTheFileSystem(t *testing.T) {
	fsys := os.DirFS("testdata/maps")
	expect(t, fsys, "yard.tmx", layers("Walls"), "..#... ..#... ......")
	refuse(t, fsys, "yard.tmx", options{Collisions: true}, fs.ErrNotExist, "outside the file system")
	if info, err := mapfile.Inspect(fsys, "yard.tmx"); err != nil || len(info.Warnings) != 1 {
		t.Errorf("got %+v, %v", info, err)
	}
	t.Chdir("testdata/maps")
	expect(t, mapfile.Disk, "yard.tmx", options{Collisions: true}, "...... ...... .....#")
}

func TestTiledOffsets(t *testing.T) {
	fsys := files("a.tmx", tmx(4, 2, `<group name="g" offsetx="20" offsety="-5">`+csvLayer(`name="a" offsetx="3"`, "1,0,0,0,0,0,0,0")+`</group>`+
		csvLayer(`name="b" offsetx="38" offsety="5"`, "1,0,0,0,0,0,0,0")+
		`<objectgroup name="o" offsetx="3"><object x="50" y="-5" width="10" height="10"/></objectgroup>`))
	expectPlace(t, expect(t, fsys, "a.tmx", layers("b"), "#... ...."), "{10 10} {38 5}")
	expectPlace(t, expect(t, fsys, "a.tmx", layers("a", "b", "o"), "#..# .##."), "{10 10} {23 -5}")
}

var infiniteMap = infinite(tmx(30, 30, `<layer name="w"><data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">1,0</chunk>
	<chunk x="0" y="0" width="2" height="1">0,1</chunk></data></layer><layer name="empty"><data encoding="csv"/></layer>
	<objectgroup name="o"><object x="-10" y="0" width="10" height="10"/></objectgroup>`))

func TestInfiniteMap(t *testing.T) {
	m := expect(t, files("a.tmx", infiniteMap), "a.tmx", layers("w", "empty", "o"), "#... .#.#")
	expectPlace(t, m, "{10 10} {-20 -10}")
}

// An L-shaped collision polygon on a tile of 2x3 cells shows every flip.
const tallTileset = `<tileset tilewidth="20" tileheight="30"><tile id="0"><objectgroup>
	<object><polygon points="0,0 20,0 20,10 10,10 10,30 0,30"/></object></objectgroup></tile></tileset>`

func objectFiles(object string) fs.FS {
	return files("maps/a.tmx", tmx(4, 4, `<tileset firstgid="5" source="..\sets\tall.tsx"/><objectgroup name="o">`+object+`</objectgroup>`),
		"sets/tall.tsx", tallTileset,
		"sets/tile.tx", `<template><tileset firstgid="1" source="tall.tsx"/><object gid="1" width="20" height="30"/></template>`,
		"maps/bar.tj", `{"type":"template","object":{"width":30,"height":10,"rotation":90}}`)
}

func TestTiledObjects(t *testing.T) {
	for object, want := range map[string]string{
		`<object x="10" y="10" width="20" height="11"/>`:                        ".... .##. .##. ....",
		`<object x="-50" y="30" width="1e9" height="1e9"/>`:                     ".... .... .... ####",
		`<object x="20" width="30" height="10" rotation="90"/>`:                 ".#.. .#.. .#.. ....",
		`<object x="6" y="6" width="28" height="28"><ellipse/></object>`:        ".##. #### #### .##.",
		`<object x="7" y="7" width="26" height="60"><capsule/></object>`:        ".##. #### #### ####",
		`<object y="10"><polygon points="0,0 30,30 0,30"/></object>`:            ".... #... ##.. ###.",
		`<object x="5" y="5"><polyline points="0,0 30,0 30,30"/></object>`:      "#### ...# ...# ...#",
		`<object x="5" y="5"><point/></object><object x="15" y="5"/>`:           ".... .... .... ....",
		`<object width="30" height="30"><text>note</text></object>`:             ".... .... .... ....",
		`<object gid="5" x="10" y="30"/>`:                                       ".##. .##. .##. ....",
		`<object template="bar.tj" x="20"/>`:                                    ".#.. .#.. .#.. ....",
		`<object template="bar.tj" x="20" rotation="0" width="9" height="19"/>`: "..#. ..#. .... ....",
	} {
		expect(t, objectFiles(object), "maps/a.tmx", layers("o"), want)
	}
	for object, want := range map[string]string{
		`<object gid="5" y="40" width="40" height="30"/>`:       ".... #### ##.. ##..",
		`<object gid="2147483653" y="30"/>`:                     "##.. .#.. .#.. ....",
		`<object template="../sets/tile.tx" rotation="90"/>`:    "###. ..#. .... ....",
		`<object x="10" y="10" width="20" height="10" id="1"/>`: ".... .... .... ....",
	} {
		expect(t, objectFiles(object), "maps/a.tmx", options{Collisions: true}, want)
	}
}

func TestObjectAlignment(t *testing.T) {
	for alignment, want := range map[string]string{
		"topleft": ".... .... ..## ..##", "center": ".... .##. .##. ....", "right": ".... ##.. ##.. ....", "unspecified": "..## ..## .... ....",
	} {
		fsys := files("a.tmx", tmx(4, 4, `<tileset firstgid="1" tilewidth="20" tileheight="20" objectalignment="`+alignment+`"/>
			<objectgroup name="o"><object gid="1" x="20" y="20"/></objectgroup>`))
		expect(t, fsys, "a.tmx", layers("o"), want)
	}
}

func TestFlippedCollisionShapes(t *testing.T) {
	// The bits are horizontal, vertical and diagonal.
	for flips, want := range []string{
		"##. #.. #..", "... ### #..", "#.. #.. ##.", "... #.. ###",
		"##. .#. .#.", "... ### ..#", ".#. .#. ##.", "... ..# ###",
	} {
		cells := fmt.Sprintf("0,0,0,0,0,0,%d,0,0", 1|uint32(flips)<<29)
		fsys := files("tall.tsx", tallTileset, "a.tmx", tmx(3, 3, `<tileset firstgid="1" source="tall.tsx"/>`+csvLayer("", cells)))
		expect(t, fsys, "a.tmx", options{Collisions: true}, want)
	}
}

func TestTilesetDrawingRules(t *testing.T) {
	for rule, want := range map[string]string{
		`<tileset tilerendersize="grid"`: "... ... #..",
		`<tileset objectalignment="top"`: "##. #.. #..", // for objects only
	} {
		fsys := files("tall.tsx", strings.Replace(tallTileset, "<tileset", rule, 1),
			"a.tmx", tmx(3, 3, `<tileset firstgid="1" source="tall.tsx"/>`+csvLayer("", "0,0,0,0,0,0,1,0,0")))
		expect(t, fsys, "a.tmx", options{Collisions: true}, want)
	}
}

const isometricMap = `<map orientation="isometric" width="3" height="3" tilewidth="32" tileheight="16">
	<tileset firstgid="1" tilewidth="32" tileheight="48"><tile id="0"><objectgroup>
	<object y="40"><polygon points="0,0 16,-8 32,0 16,8"/></object></objectgroup></tile></tileset>
	<layer name="w" offsetx="16" offsety="8"><data encoding="csv">0,0,0,0,1,0,0,0,0</data></layer>
	<objectgroup name="o"><object x="16" y="0" width="32" height="16"/></objectgroup></map>`

func TestIsometric(t *testing.T) {
	fsys := files("a.tmx", isometricMap)
	expectPlace(t, expect(t, fsys, "a.tmx", layers("o"), ".## ... ..."), "{1 1} {0 0}")
	expectPlace(t, expect(t, fsys, "a.tmx", options{Collisions: true}, "... .#. ..."), "{1 1} {1 0}")
}

func TestBrokenTiledMaps(t *testing.T) {
	object := func(text string) string { return tmx(1, 1, `<objectgroup name="w">`+text+`</objectgroup>`) }
	for _, c := range [][2]string{
		{tallTileset, "holds <tileset>"},
		{`{"type":"tileset"}`, `holds a "tileset"`},
		{`{"name":"other"}`, "not a Tiled map"},
		{"{\n\"width\":,}", "line 2"},
		{"<map>\n<layer></map>", "line 2"},
		{strings.Replace(isometricMap, "isometric", "staggered", 1), "staggered maps are not supported"},
		{strings.Replace(isometricMap, `"16"`, `"0"`, 1), "tile size"},
		{tmx(1, 1, ""), "no layer"},
		{tmx(1, 1, csvLayer(`name="w" offsetx="NaN"`, "1")), "offset"},
		{tmx(1, 1, csvLayer(`name="w"`, "4294967296")), "expected a whole number"},
		{tmx(1, 1, packedLayer("lzma", "AAAA")), `unknown compression "lzma"`},
		{tmx(1, 1, packedLayer("zlib", "eJxjYGBgAAAABAAC")), "checksum"},
		{tmx(1, 1, `<tileset source="a.tmx"/>`), "expected <tileset>"},
		{tmx(1, 1, `<tileset source="loop.tsx"/>`), "circular"},
		{tmx(1, 1, `<tileset source="."/>`), "not a regular file"},
		{object(`<object template="loop.tx"/>`), "circular"},
		{object(`<object width="Inf" height="1"/>`), "infinite"},
		{object(`<object gid="1"/>`), "in no tileset"},
		{object(`<object><polygon points="1,2 3"/></object>`), `"3" is not a point`},
	} {
		fsys := files("a.tmx", c[0], "loop.tsx", `<tileset source="loop.tsx"/>`, "loop.tx", `<template><object template="loop.tx"/></template>`)
		refuse(t, fsys, "a.tmx", layers("w"), nav.ErrInvalid, c[1])
	}
}

func TestNamesCannotSteerATerminal(t *testing.T) {
	fsys := files("a.json", tmj(1, 1, `{"type":"tilelayer","name":"\u001b[2J\u009b\u202e","data":[1]}`))
	info, err := mapfile.Inspect(fsys, "a.json")
	if err != nil || info.Levels[0].Layers[0].Name != "\uFFFD[2J\uFFFD\uFFFD" {
		t.Fatalf("got %+v, %v", info, err)
	}
	expect(t, fsys, "a.json", layers(info.Levels[0].Layers[0].Name), "#")
	refuse(t, fsys, "a.json", options{}, mapfile.ErrChoose, "[2J")
	refuse(t, fsys, "\x1b.map", options{}, fs.ErrNotExist, ".map")
}
