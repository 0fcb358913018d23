package mapfile_test

import (
	"image"
	"image/color"
	"image/color/palette"
	imagedraw "image/draw"
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/mapfile"
	"golang.org/x/text/encoding/unicode"
)

const (
	smallMap      = "type octile\nheight 2\nwidth 3\nmap\n.@G\nTS.\n"
	smallScenario = "version 1\n0\tmaps/a b.map\t3\t2\t0\t0\t2\t1\t0\n1\ta.map\t3\t2\t1\t1\t2\t0\t2.00\n"
)

// asSaved returns a text as editors and other systems leave it.
func asSaved(text string) []string {
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	return []string{
		little, big,
		text, "\uFEFF" + text, strings.TrimSuffix(text, "\n"), "\n" + text + "\n\n",
		strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"),
		strings.ReplaceAll(text, "\n", " \t\n"), strings.ReplaceAll(text, "\n", "\n\n"),
	}
}

func TestFilesAsSaved(t *testing.T) {
	for _, c := range []struct {
		ext, text string
		opt       options
	}{
		{".map", smallMap, options{}},
		{".map", strings.ReplaceAll(smallMap, " ", "\t"), options{}},
		{".map", "type octile\nWidth  3\nHeight 2\nMap\n.@.\n@..\n", options{}},
		{".txt", smallMap, options{}},
		{".txt", ".#.\n#..\n", options{}},
		{".txt", "1\t0\t1\n0\t1\t1\n", options{}},
		{".csv", "1,0,1\n0,1,1\n", options{}},
		{".csv", "1, 0, 1.0,,\n,,,,\n\"0\",1,1,\n", options{}},
		{".csv", "sep=;\n1;0;1;\n0;1;1;\n", options{}},
		{".csv", "1  0 1\n0 1 1\n", options{}},
		{".tsv", "1\t0\t1\t\n0\t1\t1\n", options{}},
		{".tmx", "<?xml version=\"1.0\" encoding=\"UTF-16\"?>\n" + tmx(3, 2, csvLayer(`name="w"`, "\n0,1,0,\n1,0,0\n")), layers("w")},
		{".json", tmj(3, 2, "\n"+`{"type":"tilelayer","name":"w","data":[0,1,0,`+"\n1,0,0]}"), layers("w")},
		{".json", ldtk(3, 2, "0,1,0,\n1,0,0\n"), layers("w")},
		{".ldtk", ldtk(3, 2, "0,1,0,\n1,0,0\n"), layers("w")},
	} {
		for _, text := range asSaved(c.text) {
			for _, name := range []string{"a" + c.ext, "mes cartes/Forêt 1" + strings.ToUpper(c.ext)} {
				expect(t, files(name, text), name, c.opt, ".#. #..")
			}
		}
	}
}

func TestPlainCosts(t *testing.T) {
	for _, c := range []struct {
		name, text string
		costs      costs
		want       string
	}{
		{"a.map", smallMap, costs{"T": 4, "S": 0}, ".#. 4#."},
		{"a.map", smallMap, costs{"T": 4, "*": 9}, ".#9 49."},
		{"a.txt", "█~.\n07#\n", costs{"█": 0, "~": 5}, "#5. #7#"},
		{"a.txt", " ##\n#  #\n#\n", nil, ".##. #..# #..."},
		{"a.csv", "2,3\n0,15\n", nil, "23 #f"},
		{"a.csv", "-1,37\n4,-1\n", costs{"-1": 1, "*": 0}, ".# #."},
		{"a.csv", "0.0,1.0\n1e+00,0.000e+00\n", costs{"0": 1, "*": 0}, ".# #."},
		{"a.csv", "mud\n3\n", costs{"mud": 6}, "6 3"},
	} {
		expectPlace(t, expect(t, files(c.name, c.text), c.name, options{Costs: c.costs}, c.want), "{1 1} {0 0}")
	}
}

func TestBrokenPlainFiles(t *testing.T) {
	for _, c := range [][3]string{
		{"a.map", " \n", "a.map: the file is empty"},
		{"a.map", "type octile\nheight two\n", `line 2: the height is "two"`},
		{"a.map", "type octile\nheight 2\nmap\n", "line 3: a 0x2 map"},
		{"a.map", "..\n..\n", "line 1: expected"},
		{"a.map", "type octile\n", "ends before"},
		{"a.map", smallMap[:len(smallMap)-2], "line 6: 2 cells"},
		{"a.map", smallMap[:len(smallMap)-4], "after 1 rows of 2"},
		{"a.map", smallMap + "...", "line 7: more rows"},
		{"a.txt", "caf\xe9", "UTF-8"},
		{"a.txt", "...\n..\n", "line 2: the row is not as long"},
		{"a.txt", ".\x1b.\n", `line 1: '\x1b'`},
		{"a.txt", "# . #\n# . #\n", "spaces between cells"},
		{"a.txt", " #\n\n##\n", "line 2: a blank line"},
		{"a.csv", "x,y\n1,1\n", "no title, header"},
		{"a.csv", "Cave\n\n1,1\n", "no title, header"},
		{"a.csv", "1,1,\n1,1,1\n", "line 2: 3 cells"},
		{"a.csv", "1,1\n\n1,256\n", `line 3: column 2: "256"`},
		{"a.csv", "1;1\n1,5;1\n", `"1,5"`},
		{"a.csv", "1,1,1\n1,,1\n", "line 2: column 2: the cell is empty"},
		{"a.csv", "1,1\n1\n", "line 2: 1 cells"},
		{"a.csv", "1,\"1\n", "line 1"},
		{"a.csv", ",,\n", "no cells"},
		{"a.png", "GIF89a and so on", "not a PNG"},
		{"a.jpg", "", `".jpg" is no level's extension`},
	} {
		refuse(t, files(c[0], c[1]), c[0], options{}, nav.ErrInvalid, c[2])
	}
}

func TestOptionsThatDoNotApply(t *testing.T) {
	fsys := files("a.map", smallMap, "a.txt", "..\nzy\n")
	refuse(t, fsys, "a.map", layers("w"), nav.ErrInvalid, "have no layers")
	refuse(t, fsys, "a.map", options{Level: "L"}, nav.ErrInvalid, "have no levels")
	refuse(t, fsys, "a.map", options{Collisions: true}, nav.ErrInvalid, "collision shapes")
	refuse(t, fsys, "a.map", options{Costs: costs{"tree": 2}}, nav.ErrInvalid, "not one letter")
	refuse(t, fsys, "a.txt", options{}, mapfile.ErrChoose, `line 2: choose what to read: give a cost, or 0 for a wall, to the letters "y", "z"`)
	info, err := mapfile.Inspect(fsys, "a.txt")
	if err != nil || strings.Join(info.Letters, "") != ".yz" || info.Format != "ASCII" || info.Levels[0].Cols != 2 {
		t.Errorf("got %+v, %v", info, err)
	}
}

func TestPNG(t *testing.T) {
	r := image.Rect(0, 0, 4, 1)
	for _, picture := range []imagedraw.Image{
		image.NewGray(r), image.NewGray16(r), image.NewNRGBA(r), image.NewNRGBA64(r), image.NewPaletted(r, palette.WebSafe),
	} {
		for x, level := range []uint8{0, 0x66, 0x99, 0xff} {
			picture.Set(x, 0, color.Gray{level})
		}
		expect(t, files("a.PNG", encodePNG(picture)), "a.PNG", options{}, "##..")
	}
	picture := image.NewNRGBA(r)
	picture.Set(1, 0, color.NRGBA{0x33, 0x66, 0xff, 0xc0})
	picture.Set(2, 0, color.Black)
	picture.Set(3, 0, color.White)
	fsys := files("a.png", encodePNG(picture))
	expect(t, fsys, "a.png", options{Costs: costs{"#3366FF": 5}}, ".5#.")
	expect(t, fsys, "a.png", options{Costs: costs{"transparent": 0, "ffffff": 1, "*": 3}}, "#33.")
	refuse(t, fsys, "a.png", options{Costs: costs{"blue": 5}}, nav.ErrInvalid, "not a colour")
}

func TestScenario(t *testing.T) {
	want := []mapfile.Query{
		{Map: "maps/a b.map", Cols: 3, Rows: 2, To: image.Pt(2, 1), Length: -1},
		{Bucket: 1, Map: "a.map", Cols: 3, Rows: 2, From: image.Pt(1, 1), To: image.Pt(2, 0), Length: 2},
	}
	for _, text := range append(asSaved(smallScenario), strings.ReplaceAll(smallScenario, "\t", " ")) {
		got, err := mapfile.ReadScenario(files("a.scen", text), "a.scen")
		for i := range got {
			got[i].Line = 0
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	if !want[0].Matches(-1) || want[0].Matches(0) || !want[1].Matches(2.005) || want[1].Matches(2.01) || want[1].Matches(-1) {
		t.Error("Matches is wrong")
	}
	for row, words := range map[string]string{
		"0 a 3 2 0 0":         "line 4: 6 columns",
		"0 a 3 2 0 x 1 1 1":   `line 4: the start y is "x"`,
		"0 a 3 2 0 0 3 1 1":   "not on a 3x2 map",
		"0 a 3 2 0 0 1 1 NaN": "the length",
		"version 2":           "only version 1",
	} {
		_, err := mapfile.ReadScenario(files("a.scen", smallScenario+row), "a.scen")
		expectError(t, err, nav.ErrInvalid, words)
	}
}

func TestWriteRefusesAnInconsistentMap(t *testing.T) {
	m := mapfile.Map{Config: nav.Config{Cols: 2, Rows: 2}, Costs: []uint8{1}}
	expectError(t, m.WriteMovingAI(io.Discard), nav.ErrInvalid, "1 costs")
}
