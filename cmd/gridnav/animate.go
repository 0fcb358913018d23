package main

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/color/palette"
	"image/gif"
	"maps"
	"slices"

	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/debugdraw"
)

// Times are in hundredths of a second.
const mostFrames, frameTime, lastFrameTime = 50, 8, 250

// animate runs a route's search again in slices, with a frame for each, and ends on
// the page that shows the finished scene.
func animate(out *console, r *route, finder *nav.Finder, p *painter, scene debugdraw.Scene, last *image.RGBA) ([]byte, error) {
	slice := max(1, ceilDiv(r.Stats.Expanded, mostFrames))
	bar := out.progress("animating", r.Stats.Expanded/slice+2)
	defer bar.end()

	film, page := newFilm(last, p.ground), image.NewRGBA(last.Rect)
	copy(page.Pix, last.Pix)
	scene.Path, scene.Raw = nil, nil
	finder.Begin(r.from, []nav.Goal{{At: r.to}}, r.opt)
	for done := false; !done; done = finder.Step(slice) {
		scene.Trace = p.traceOf(r, finder)
		p.paint(page, &scene)
		film.add(page, frameTime)
		bar.step()
	}
	film.add(last, lastFrameTime)
	var data bytes.Buffer
	err := gif.EncodeAll(&data, &film.GIF)
	return data.Bytes(), err
}

// A film is a GIF whose frames hold only the pixels that changed. Matching every
// pixel to the palette, as package gif would, takes far longer than the search.
type film struct {
	gif.GIF
	palette color.Palette // the first is transparent
	nearest map[color.RGBA]uint8
	shown   *image.RGBA
}

// newFilm keeps the commonest colours of some pictures' flat areas exact, and leaves
// soft edges to the web palette.
func newFilm(pictures ...*image.RGBA) *film {
	counts := map[color.RGBA]int{}
	for _, picture := range pictures {
		for y := 0; y < picture.Rect.Dy()-2; y += 2 {
			for x := 0; x < picture.Rect.Dx()-2; x += 2 {
				ink := picture.RGBAAt(x, y)
				if ink == picture.RGBAAt(x+2, y) && ink == picture.RGBAAt(x, y+2) && ink == picture.RGBAAt(x+1, y+1) {
					counts[ink]++
				}
			}
		}
	}
	common := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	f := &film{nearest: map[color.RGBA]uint8{}, shown: image.NewRGBA(pictures[0].Rect)}
	f.palette = append(color.Palette{color.Transparent}, palette.WebSafe...)
	for _, ink := range common[:min(len(common), 256-len(f.palette))] {
		f.palette = append(f.palette, ink)
	}
	return f
}

func (f *film) add(page *image.RGBA, time int) {
	frame := image.NewPaletted(page.Rect, f.palette)
	changed := image.Rectangle{}
	for y := range page.Rect.Dy() {
		if at := y * page.Stride; bytes.Equal(page.Pix[at:][:page.Stride], f.shown.Pix[at:][:page.Stride]) {
			continue
		}
		for x := range page.Rect.Dx() {
			if ink := page.RGBAAt(x, y); ink != f.shown.RGBAAt(x, y) {
				frame.SetColorIndex(x, y, f.index(ink))
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	copy(f.shown.Pix, page.Pix)
	if changed.Empty() {
		f.Delay[len(f.Delay)-1] += time
		return
	}
	f.Image = append(f.Image, frame.SubImage(changed).(*image.Paletted))
	f.Delay, f.Disposal = append(f.Delay, time), append(f.Disposal, gif.DisposalNone)
}

func (f *film) index(ink color.RGBA) uint8 {
	i, known := f.nearest[ink]
	if !known {
		i = uint8(1 + f.palette[1:].Index(ink))
		f.nearest[ink] = i
	}
	return i
}
