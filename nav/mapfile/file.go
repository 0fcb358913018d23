package mapfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"

	"github.com/gridnav/gridnav/nav"
)

// Disk is the computer's own files. Unlike os.DirFS it takes any path that os.Open
// does, so a map can refer to "../tilesets/walls.tsx" wherever it is.
var Disk fs.FS = disk{}

type disk struct{}

func (disk) Open(name string) (fs.File, error) { return os.Open(name) }

type format struct {
	name string
	read func([]byte, Options) (*Map, error)
}

func open(fsys fs.FS, name string) ([]byte, format, error) {
	if ext := path.Ext(name); !strings.EqualFold(ext, ".map") {
		return nil, format{}, fmt.Errorf("%w: no reader for %q files", nav.ErrInvalid, ext)
	}
	data, err := readText(fsys, name)
	return data, format{"Moving AI", readMovingAI}, err
}

func readText(fsys fs.FS, name string) ([]byte, error) {
	data, err := fs.ReadFile(fsys, name)
	return bytes.TrimPrefix(data, []byte("\uFEFF")), err
}

func named(name string, err error) error {
	if err == nil || errors.As(err, new(*fs.PathError)) {
		return err
	}
	return fmt.Errorf("%s: %w", name, err)
}
