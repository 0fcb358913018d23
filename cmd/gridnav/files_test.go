package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func contents(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return string(data)
}

func TestEveryCommandTakesEveryFormat(t *testing.T) {
	mask := image.NewGray(image.Rect(0, 0, 5, 3))
	for i, letter := range ".@.@..@.@....@." {
		if letter == '.' {
			mask.Pix[i] = 255
		}
	}
	const ldtk = `{"jsonVersion":"1.5.3","defs":{"layers":[{"identifier":"Walls","type":"IntGrid","uid":1,"gridSize":8}]},
"levels":[{"identifier":"Yard","pxWid":40,"pxHei":24,"layerInstances":[{"__identifier":"Walls","__type":"IntGrid",
"__cWid":5,"__cHei":3,"__gridSize":8,"layerDefUid":1,"intGridCsv":[0,1,0,1,0,0,1,0,1,0,0,0,0,1,0]}]}]}`
	files := map[string]string{
		"cour pavée.MAP": "\uFEFF" + strings.ReplaceAll(yard, "\n", "\r\n"),
		"yard.csv":       "1;0;1;0;1;\n1;0;1;0;1;\n\n1;1;1;0;1;\n",
		"yard.txt":       ".#.#.\n.#.#.\n...#.",
		"yard.png":       string(pngFile("", mask).data),
		"yard.tmx":       tiledYard,
		"yard.ldtk":      ldtk,
	}
	flags := map[string][]string{"yard.tmx": {"--layer", "Walls, outer"}, "yard.ldtk": {"--layer", "Walls", "--level", "Yard"}}
	inFolder(t, files)
	must(t, os.WriteFile("rows.scen", []byte(yardRows), 0o644))
	for name := range files {
		args := func(command string, more ...string) []string {
			return slices.Concat([]string{command, name}, flags[name], more)
		}
		if stdout, _ := gridnav(t, exitOK, args("convert")...); stdout != yard {
			t.Errorf("%s became:\n%s", name, stdout)
		}
		path := decoded[pathAnswer](t, exitOK, args("path", "--from", "0,0", "--to", "2,0")...)
		compared := decoded[compareAnswer](t, exitOK, args("compare", "--to", "2,0", "-a", "jps", "--weights", "1")...)
		bench := decoded[benchAnswer](t, exitOK, args("bench", "--scenario", "rows.scen")...)
		if path.Cost != 6 || compared.Algorithms[0].Cost != 6 || bench.Total.Rows != 3 {
			t.Errorf("%s: %+v %+v %+v", name, path, compared, bench)
		}
		stdout, _ := gridnav(t, exitOK, args("info", "--json")...)
		wantText(t, stdout, `"costs":[{"cost":0,"cells":5},{"cost":1,"cells":10}],"regions":2`, `{"cells":7,"first":[0,0],"last":[2,2]}`)
	}
}

func TestInfoListsWhatThereIsToChoose(t *testing.T) {
	inFolder(t, map[string]string{"yard.tmx": strings.Replace(tiledYard, "outer", "&#x9b;2J&#10;", 1), "mud.txt": "3x"})
	stdout, _ := gridnav(t, exitOK, "info", "yard.tmx")
	wantText(t, stdout, "Tiled", "5x3 cells", "Walls, \uFFFD2J\uFFFD (tiles)", "--layer")
	stdout, _ = gridnav(t, exitOK, "info", "mud.txt", "--costs", "x=0")
	wantText(t, stdout, `"3" "x"`, "wall      1  50.0%")
	_, stderr := gridnav(t, exitOK, "convert", "mud.txt", "--costs", "x=0")
	wantText(t, stderr, "holds no costs")
}

func TestInfoCountsAWideBodysRegions(t *testing.T) {
	inFolder(t, map[string]string{"door.txt": "...#..\n......\n...#..\n"})
	stdout, _ := gridnav(t, exitOK, "info", "door.txt", "--radius", "1", "--json")
	wantText(t, stdout, `"regions":2`, `{"cells":4,"first":[0,0],"last":[1,1]},{"cells":2,"first":[4,0],"last":[4,1]}`)
}

func TestTheAnimationEndsOnThePicture(t *testing.T) {
	inFolder(t, nil)
	gridnav(t, exitOK, "path", "-a", "astar", "--size", "320", "--png", "a.png", "--gif", "a.gif")
	still, err := png.Decode(strings.NewReader(contents(t, "a.png")))
	must(t, err)
	film, err := gif.DecodeAll(strings.NewReader(contents(t, "a.gif")))
	must(t, err)
	if len(film.Image) < 30 || len(film.Image) > mostFrames+2 {
		t.Errorf("%d frames", len(film.Image))
	}
	screen := image.NewRGBA(still.Bounds())
	for _, frame := range film.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	for i := range len(screen.Pix) / 4 {
		x, y := i%screen.Rect.Dx(), i/screen.Rect.Dx()
		got, want := screen.RGBAAt(x, y), color.RGBAModel.Convert(still.At(x, y)).(color.RGBA)
		r, g, b := int(got.R)-int(want.R), int(got.G)-int(want.G), int(got.B)-int(want.B)
		if r*r+g*g+b*b > 3*26*26 || got.A != 255 { // half a step of the web palette
			t.Fatalf("%d,%d is %v, want %v", x, y, got, want)
		}
	}
}

func TestPicturesOfEveryOutcome(t *testing.T) {
	inFolder(t, nil)
	var seen [][]byte
	for _, c := range []struct {
		args string
		code exitCode
	}{
		{"path --size 64 --gif a.gif", exitOK},
		{"path --size 64 --gif a.gif --regions", exitOK},
		{"path --size 64 --field", exitOK},
		{"path --size 64 --gif a.gif --to 2,2", exitOK},
		{"path --size 64 --gif a.gif --radius 1.4", exitNoPath},
		{"path --size 64 --gif a.gif --field --to 0,0", exitNoPath},
		{"compare -a jps,astar", exitOK},
	} {
		gridnav(t, c.code, strings.Fields(c.args+" --png a.png")...)
		data := []byte(contents(t, "a.png"))
		_, err := png.Decode(bytes.NewReader(data))
		if err != nil || slices.ContainsFunc(seen, func(old []byte) bool { return bytes.Equal(old, data) }) {
			t.Errorf("%s: a broken or repeated picture: %v", c.args, err)
		}
		seen = append(seen, data)
	}
}

func TestOutputFilesStayWhole(t *testing.T) {
	inFolder(t, map[string]string{"yard.map": yard, "broken.map": "type octile", "old": "old"})
	for _, args := range []string{
		"convert broken.map -o old", "path --to 99,99 --png old", "path --png old --gif gone/a.gif", "compare broken.map --png old",
	} {
		if gridnav(t, exitBadInput, strings.Fields(args)...); contents(t, "old") != "old" {
			t.Fatalf("%s changed the file", args)
		}
	}
	if runtime.GOOS == "windows" {
		t.Skip("the rest needs links and modes")
	}
	must(t, os.Chmod("old", 0o600))
	must(t, os.Symlink("old", "link"))
	gridnav(t, exitOK, "convert", "yard.map", "-o", "link")
	info, err := os.Stat("old")
	must(t, err)
	entries, err := os.ReadDir(".")
	must(t, err)
	if contents(t, "old") != yard || info.Mode().Perm() != 0o600 || len(entries) != 4 {
		t.Errorf("mode %v, files %v", info.Mode(), entries)
	}
}
