package mapfile_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"github.com/gridnav/gridnav/nav/mapfile"
	"github.com/klauspost/compress/zstd"
)

type (
	options = mapfile.Options
	costs   = map[string]uint8
)

func layers(names ...string) options { return options{Layers: names} }

// files takes names and contents by turns.
func files(pairs ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for i := 0; i < len(pairs); i += 2 {
		fsys[pairs[i]] = &fstest.MapFile{Data: []byte(pairs[i+1])}
	}
	return fsys
}

// draw shows a map with # for a wall, a dot for 1, other costs in hexadecimal, and
// a space between rows.
func draw(m *mapfile.Map) string {
	var rows []string
	for y := range m.Rows {
		var row strings.Builder
		for _, cost := range m.Costs[y*m.Cols:][:m.Cols] {
			row.WriteByte("#.23456789abcdef"[min(cost, 15)])
		}
		rows = append(rows, row.String())
	}
	return strings.Join(rows, " ")
}

func read(t testing.TB, fsys fs.FS, name string, opt options) *mapfile.Map {
	t.Helper()
	m, err := mapfile.Read(fsys, name, opt)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func expect(t *testing.T, fsys fs.FS, name string, opt options, want string) *mapfile.Map {
	t.Helper()
	m := read(t, fsys, name, opt)
	if got := draw(m); got != want {
		t.Errorf("%s with %+v:\n got %s\nwant %s", name, opt, got, want)
	}
	return m
}

func expectPlace(t *testing.T, m *mapfile.Map, want string) {
	t.Helper()
	if got := fmt.Sprint(m.CellSize, m.Origin); got != want {
		t.Errorf("cell size and origin are %s, want %s", got, want)
	}
}

func expectError(t *testing.T, err, kind error, words string) {
	t.Helper()
	if !errors.Is(err, kind) || !strings.Contains(err.Error(), words) || !printable(err.Error()) {
		t.Errorf("got error %.300q, want %q with %q", fmt.Sprint(err), kind, words)
	}
}

func refuse(t *testing.T, fsys fs.FS, name string, opt options, kind error, words string) {
	t.Helper()
	_, err := mapfile.Read(fsys, name, opt)
	expectError(t, err, kind, words)
}

func printable(s string) bool { return !strings.ContainsFunc(s, unicode.IsControl) }

// tmx returns an orthogonal map of 10-pixel tiles.
func tmx(cols, rows int, body string) string {
	return fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="%d" tilewidth="10" tileheight="10">%s</map>`, cols, rows, body)
}

func infinite(tmx string) string { return strings.Replace(tmx, "<map", `<map infinite="1"`, 1) }

func tmj(cols, rows int, layers string) string {
	return fmt.Sprintf(`{"orientation":"orthogonal","width":%d,"height":%d,"tilewidth":10,"tileheight":10,"layers":[%s]}`, cols, rows, layers)
}

func csvLayer(attributes, cells string) string {
	return `<layer ` + attributes + `><data encoding="csv">` + cells + `</data></layer>`
}

func packedLayer(compression, text string) string {
	return `<layer name="w"><data encoding="base64" compression="` + compression + `">` + "\n   " + text + "\n  </data></layer>"
}

// pack compresses data and encodes it as base64.
func pack(compression string, data []byte) string {
	var out bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "gzip":
		w = gzip.NewWriter(&out)
	case "zlib":
		w = zlib.NewWriter(&out)
	case "zstd":
		w, _ = zstd.NewWriter(&out)
	default:
		return base64.StdEncoding.EncodeToString(data)
	}
	_, _ = w.Write(data) // a buffer cannot fail
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(out.Bytes())
}

func encodePNG(picture image.Image) string {
	var out strings.Builder
	_ = png.Encode(&out, picture)
	return out.String()
}

func intGrid(name string, cols, rows, size int, values string) string {
	return fmt.Sprintf(`{"__identifier":%q,"__type":"IntGrid","__cWid":%d,"__cHei":%d,"__gridSize":%d,"intGridCsv":[%s]}`, name, cols, rows, size, values)
}

// ldtk returns a project with one level and one IntGrid, named w.
func ldtk(cols, rows int, values string) string {
	return `{"defs":{"layers":[{"identifier":"w","__type":"IntGrid","gridSize":8}]},
		"levels":[{"identifier":"L","pxWid":8,"pxHei":8,"layerInstances":[` + intGrid("w", cols, rows, 8, values) + `]}]}`
}
