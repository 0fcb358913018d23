package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"image"
	"io"

	"github.com/gridnav/gridnav/internal/source"
	"github.com/klauspost/compress/zstd"
)

// The widest window that zstd picks by itself, at its highest level.
const maxWindow = 1 << 27

// GID names a tile of some tileset, and how it is flipped. 0 is no tile.
type GID uint32

const (
	flipX GID = 1 << (31 - iota)
	flipY
	flipDiagonal
	turnHexagon // meaningless here, but Tiled keeps it when a map changes orientation
)

// ID returns the GID without its flips.
func (g GID) ID() GID { return g & (turnHexagon - 1) }

// cells is tile data as the file has it.
type cells struct {
	Data  json.RawMessage `xml:"-"`
	Text  []byte          `xml:",chardata" json:"-"`
	Tiles []xmlTile       `xml:"tile" json:"-"`
}

type xmlTile struct {
	GID uint32 `xml:"gid,attr"`
}

type chunk struct {
	cells
	X      int `xml:"x,attr"`
	Y      int `xml:"y,attr"`
	Width  int `xml:"width,attr"`
	Height int `xml:"height,attr"`
}

// Area returns how many cells Rows would decode.
func (l *Layer) Area() (area int64) {
	for _, c := range l.chunks {
		area += int64(c.Width * c.Height)
	}
	return area
}

// Rows calls visit with each row of GIDs in a tile layer, and the place of the
// first. Only one row is in memory at a time, whatever the data inflates to.
func (m *Map) Rows(l *Layer, visit func(at image.Point, gids []uint32) error) error {
	for _, c := range l.chunks {
		reader, err := m.cellReader(l, c.cells)
		if err != nil {
			return err
		}
		row := make([]uint32, c.Width)
		for y := range c.Height {
			if err := reader.Fill(row); err != nil {
				return err
			}
			if err := visit(image.Pt(c.X, c.Y+y), row); err != nil {
				return err
			}
		}
		if err := reader.End(); err != nil {
			return err
		}
	}
	return nil
}

type cellReader interface {
	Fill(row []uint32) error
	End() error
}

func (m *Map) cellReader(l *Layer, c cells) (cellReader, error) {
	switch {
	case l.encoding == "":
		return &elements{c.Tiles}, nil
	case l.encoding == "csv" && c.Data != nil:
		return source.NumbersIn(c.Data), nil
	case l.encoding == "csv":
		return &source.Numbers{Text: c.Text}, nil
	case l.encoding != "base64":
		return nil, source.Invalid("unknown encoding %.20q", l.encoding)
	}
	if c.Data != nil {
		var text string
		if json.Unmarshal(c.Data, &text) != nil {
			return nil, source.Invalid("base64 data is not a string")
		}
		c.Text = []byte(text)
	}
	text := bytes.Map(func(r rune) rune {
		if r <= ' ' {
			return -1
		}
		return r
	}, c.Text)
	r, err := m.inflate(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(text)), l.compression)
	if err != nil {
		return nil, damaged(err)
	}
	return &packed{r: r}, nil
}

func (m *Map) inflate(r io.Reader, compression string) (_ io.Reader, err error) {
	switch compression {
	case "":
		return r, nil
	case "gzip":
		return gzip.NewReader(r)
	case "zlib":
		return zlib.NewReader(r)
	case "zstd":
		if m.zstd != nil {
			return m.zstd, m.zstd.Reset(r)
		}
		// With a concurrency of 1 it starts no goroutine, and so needs no Close.
		m.zstd, err = zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(maxWindow))
		return m.zstd, err
	}
	return nil, source.Invalid("unknown compression %.20q", compression)
}

// elements reads cells that are one XML element each.
type elements struct{ rest []xmlTile }

func (e *elements) Fill(row []uint32) error {
	if len(e.rest) < len(row) {
		return source.ErrFewCells
	}
	for i := range row {
		row[i] = e.rest[i].GID
	}
	e.rest = e.rest[len(row):]
	return nil
}

func (e *elements) End() error {
	if len(e.rest) > 0 {
		return source.ErrManyCells
	}
	return nil
}

// packed reads cells that are four bytes each.
type packed struct {
	r      io.Reader
	buffer []byte
}

func (p *packed) Fill(row []uint32) error {
	if p.buffer == nil {
		p.buffer = make([]byte, 4*len(row))
	}
	if _, err := io.ReadFull(p.r, p.buffer); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return source.ErrFewCells
	} else if err != nil {
		return damaged(err)
	}
	for i := range row {
		row[i] = binary.LittleEndian.Uint32(p.buffer[4*i:])
	}
	return nil
}

// End also makes a decompressor verify its checksum.
func (p *packed) End() error {
	switch _, err := io.ReadFull(p.r, p.buffer[:1]); {
	case err == nil:
		return source.ErrManyCells
	case errors.Is(err, io.EOF):
		return nil
	default:
		return damaged(err)
	}
}

func damaged(err error) error { return source.Invalid("cannot unpack the data: %v", err) }
