package mapfile

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridnav/gridnav/internal/source"
	"github.com/gridnav/gridnav/nav"
)

func inspectPNG(f *file) (*Info, error) {
	header, err := png.DecodeConfig(bytes.NewReader(f.data))
	if err != nil {
		return nil, source.Invalid("%v", err)
	}
	if err := source.CheckSize(header.Width, header.Height); err != nil {
		return nil, err
	}
	switch header.ColorModel {
	case color.Gray16Model, color.RGBA64Model, color.NRGBA64Model:
		if header.Width*header.Height > nav.MaxCells/2 {
			return nil, source.TooLarge("more than %d pixels of 16 bits a channel; save it with 8", nav.MaxCells/2)
		}
	}
	return sizeInfo(header.Width, header.Height), nil
}

func readPNG(f *file, opt Options) (*Map, error) {
	key, err := newPalette(opt.Costs)
	if err != nil {
		return nil, err
	}
	if _, err := inspectPNG(f); err != nil {
		return nil, err
	}
	picture, err := png.Decode(bytes.NewReader(f.data))
	if err != nil {
		return nil, source.Invalid("the picture is damaged or cut short: %v", err)
	}
	size := picture.Bounds().Size()
	m := &Map{nav.Config{Cols: size.X, Rows: size.Y, CellSize: nav.Vec{X: 1, Y: 1}}, make([]uint8, 0, size.X*size.Y)}
	pixels := picture.(image.RGBA64Image) // as every kind that png returns is
	last, cost := color.RGBA64{}, key.cost(color.RGBA64{})
	for y := range size.Y {
		for x := range size.X {
			if c := pixels.RGBA64At(x, y); c != last {
				last, cost = c, key.cost(c)
			}
			m.Costs = append(m.Costs, cost)
		}
	}
	return m, nil
}

// palette holds costs by 0xRRGGBB, or by one of the two keys past those.
type palette map[uint32]uint8

const (
	transparent = 1<<24 + iota
	otherColors
)

func newPalette(costs map[string]uint8) (palette, error) {
	p := palette{transparent: 1}
	for _, name := range slices.Sorted(maps.Keys(costs)) {
		digits := strings.TrimPrefix(name, "#")
		key, err := strconv.ParseUint(digits, 16, 24)
		switch {
		case name == "transparent":
			key = transparent
		case name == "*":
			key = otherColors
		case err != nil || len(digits) != 6:
			return nil, source.Invalid(`a cost is given for %.40q, which is not a colour such as "#3366ff", or "transparent"`, name)
		}
		p[uint32(key)] = costs[name]
	}
	return p, nil
}

func (p palette) cost(c color.RGBA64) uint8 {
	if c.A < 0x8000 {
		return p[transparent]
	}
	plain := func(v uint16) uint32 { return uint32(v) * 0xffff / uint32(c.A) >> 8 } // without its alpha
	r, g, b := plain(c.R), plain(c.G), plain(c.B)
	for _, key := range [...]uint32{r<<16 | g<<8 | b, otherColors} {
		if cost, ok := p[key]; ok {
			return cost
		}
	}
	if luma := (299*r + 587*g + 114*b) / 1000; luma < 128 {
		return 0
	}
	return 1
}
