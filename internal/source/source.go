// Package source fetches and decodes the files of one level, within limits that
// hold for all of them together.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/gridnav/gridnav/internal/board"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Files reads a level and the files that it refers to.
type Files struct {
	fsys         fs.FS
	limit, bytes int64
	items        int // decoded so far
}

// New returns Files that read at most limit bytes in all.
func New(fsys fs.FS, limit int64) *Files { return &Files{fsys: fsys, limit: limit} }

// Read returns a file's bytes.
func (f *Files) Read(name string) ([]byte, error) { return f.read(name, transform.Nop) }

// Text returns a file as UTF-8. It may be UTF-16 if a byte-order mark says so.
func (f *Files) Text(name string) ([]byte, error) {
	text, err := f.read(name, unicode.BOMOverride(encoding.UTF8Validator))
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		return nil, Invalid("the file is not UTF-8 text; save it as UTF-8")
	}
	return text, err
}

func (f *Files) read(name string, decoder transform.Transformer) ([]byte, error) {
	file, err := f.fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	// A pipe has no size, so the limit is checked afterwards too.
	if room := f.limit - f.bytes; info.Size() <= room {
		buffer := bytes.NewBuffer(make([]byte, 0, max(info.Size(), 0)+bytes.MinRead))
		n, err := buffer.ReadFrom(io.LimitReader(transform.NewReader(file, decoder), room+1))
		if f.bytes += n; n <= room {
			return buffer.Bytes(), err
		}
	}
	return nil, TooLarge("more than %d MiB to read", f.limit>>20)
}

// Referred is Text for a name that came from a file, and so must not be trusted to
// name something that ends, as a device or a pipe need not.
func (f *Files) Referred(name string) ([]byte, error) {
	info, err := fs.Stat(f.fsys, name)
	switch {
	case err != nil && !fs.ValidPath(name):
		return nil, fmt.Errorf("%w, or is outside the file system given", fs.ErrNotExist)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, Invalid("not a regular file")
	}
	return f.Text(name)
}

// Resolve returns the name of the file that the file from refers to as ref.
func Resolve(from, ref string) string {
	ref = strings.ReplaceAll(ref, `\`, "/")
	if path.IsAbs(ref) || filepath.IsAbs(ref) {
		return path.Clean(ref)
	}
	return path.Join(path.Dir(filepath.ToSlash(from)), ref)
}

// CheckSize refuses a size that no grid can have.
func CheckSize(cols, rows int) error {
	if min(cols, rows) < 1 {
		return Invalid("a %dx%d map has no cells", cols, rows)
	}
	return board.CheckSize(cols, rows)
}
