package mapfile

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridnav/gridnav/internal/source"
)

// The most bytes to read. JSON and XML take several times their size to decode.
const (
	maxPlain    = 192 << 20
	maxDocument = 64 << 20
)

// Disk is the computer's own files. Unlike os.DirFS it takes any path that os.Open
// does, so a map can refer to "../tilesets/walls.tsx" wherever it is.
var Disk fs.FS = disk{}

type disk struct{}

func (disk) Open(name string) (fs.File, error)     { return os.Open(name) }
func (disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// file is a level's main file, in memory.
type file struct {
	name   string
	data   []byte
	format *format
	files  *source.Files // for those that it refers to
}

type format struct {
	name    string
	read    func(*file, Options) (*Map, error)
	inspect func(*file) (*Info, error)

	layers, levels, tiles bool // what it has for Options to choose from
}

var (
	movingAIFormat = letterFormat("Moving AI", movingAICells)
	drawingFormat  = letterFormat("ASCII", drawingCells)
	csvFormat      = &format{name: "CSV", read: readCSV, inspect: inspectCSV}
	pngFormat      = &format{name: "PNG", read: readPNG, inspect: inspectPNG}
	tiledFormat    = &format{name: "Tiled", read: readTiled, inspect: inspectTiled, layers: true, tiles: true}
	ldtkFormat     = &format{name: "LDtk", read: readLDtk, inspect: inspectLDtk, layers: true, levels: true}

	formats = map[string]*format{
		".map": movingAIFormat, ".txt": drawingFormat, ".ascii": drawingFormat, "": drawingFormat,
		".csv": csvFormat, ".tsv": csvFormat, ".png": pngFormat,
		".tmx": tiledFormat, ".tmj": tiledFormat, ".xml": tiledFormat, ".json": tiledFormat,
		".ldtk": ldtkFormat, ".ldtkl": ldtkFormat,
	}
)

func open(fsys fs.FS, name string) (*file, error) {
	ext := strings.ToLower(filepath.Ext(name))
	f := &file{name: name, format: formats[ext], files: source.New(fsys, maxPlain)}
	read := f.files.Text
	switch f.format {
	case nil:
		return nil, source.Invalid("%.20q is no level's extension; use .map, .tmx, .tmj, .json, .ldtk, .csv, .tsv, .png or .txt", ext)
	case pngFormat:
		read = f.files.Read
	case tiledFormat, ldtkFormat:
		f.files = source.New(fsys, maxDocument)
		read = f.files.Text
	}
	var err error
	if f.data, err = read(name); err != nil {
		return nil, err
	}
	first := firstLine(f.data)
	switch {
	case len(first) == 0:
		return nil, errEmpty

	// These extensions serve more than one format.
	case ext == ".json" && bytes.Contains(f.data, []byte(`"pxWid"`)) && !bytes.Contains(f.data, []byte(`"tilewidth"`)):
		f.format = ldtkFormat
	case f.format == drawingFormat && bytes.HasPrefix(first, []byte("type")):
		f.format = movingAIFormat
	case f.format == drawingFormat && bytes.ContainsAny(first, ",;\t") && len(bytes.Trim(first, "0123456789,;\t ")) == 0:
		f.format = csvFormat
	}
	return f, nil
}

// check refuses an option that would otherwise be ignored in silence.
func (f *format) check(opt Options) error {
	switch {
	case len(opt.Layers) > 0 && !f.layers:
		return source.Invalid("%s files have no layers", f.name)
	case opt.Level != "" && !f.levels:
		return source.Invalid("%s files have no levels", f.name)
	case opt.readsTiles() && !f.tiles:
		return source.Invalid("%s files have no tile properties or collision shapes", f.name)
	}
	return nil
}

// sizeInfo describes a file that is one map and nothing else.
func sizeInfo(cols, rows int) *Info { return &Info{Levels: []Level{{Cols: cols, Rows: rows}}} }
