package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"

	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/debugdraw"
	"github.com/gridnav/gridnav/nav/mapfile"
)

type pictureFlags struct {
	PNG     string `placeholder:"FILE" help:"Draw the map, the search and the path."`
	GIF     string `placeholder:"FILE" help:"Animate the search."`
	Size    int    `default:"1024" placeholder:"PIXELS" help:"The most that the map's longer side may take (default: ${default})."`
	Regions bool   `help:"Tint the regions, as is done anyway when there is no path."`
	Field   bool   `help:"Draw the flow field to the goal in place of the search."`
}

func (f *pictureFlags) wanted() bool { return f.PNG != "" || f.GIF != "" }

func (f *pictureFlags) check(input string) error {
	switch {
	case f.Size < 16 || f.Size > debugdraw.MaxSide:
		return fmt.Errorf("--size must be from 16 to %d, not %d", debugdraw.MaxSide, f.Size)
	case (f.Regions || f.Field) && !f.wanted():
		return errors.New("--regions and --field need --png or --gif")
	case f.PNG != "" && f.PNG == f.GIF:
		return errors.New("--png and --gif name the same file")
	}
	return checkOutputs(input, f.PNG, f.GIF)
}

// save makes every picture before it writes any.
func (f *pictureFlags) save(out *console, r *route, finder *nav.Finder) (err error) {
	painter := &painter{side: f.Size}
	scene := r.scene()
	scene.Regions = f.Regions || r.Status == nav.NoPath
	if f.Field { // whose arrows a trace would hide
		scene.Field, err = nav.NewField(r.grid, []nav.Goal{{At: r.to}}, r.opt)
	} else {
		scene.Trace = painter.traceOf(r, finder)
	}
	if err = cmp.Or(err, painter.prime(scene)); err != nil {
		return err
	}
	if r.opt.Smoothing != nav.GridAligned {
		opt := r.opt
		opt.Smoothing = nav.GridAligned
		scene.Raw, _ = finder.AppendPath(nil, r.from, r.to, opt)
	}
	page := captionedPage(painter.ground.Rect.Size(), scene, r.outcome()+"; "+r.effort())
	painter.paint(page, scene)
	var files []output
	if f.PNG != "" {
		files = append(files, pngFile(f.PNG, page))
	}
	if f.GIF != "" {
		data, err := animate(out, r, finder, painter, *scene, page)
		if err != nil {
			return err
		}
		files = append(files, output{f.GIF, data})
	}
	for _, file := range files {
		if err := file.save(); err != nil {
			return err
		}
	}
	return nil
}

// A painter draws many searches of one map, and the map only once.
type painter struct {
	side   int
	ground *image.RGBA
	trace  []nav.Visit // kept, and grown at one go: it can take hundreds of megabytes
}

// scene shows a route's ends and its path.
func (r *route) scene() *debugdraw.Scene {
	return &debugdraw.Scene{Grid: r.grid, Options: r.opt, Path: r.path, Starts: []nav.Vec{r.from}, Goals: []nav.Vec{r.to}}
}

// traceOf returns the finder's search for a route, which lasts until the next call.
func (p *painter) traceOf(r *route, finder *nav.Finder) []nav.Visit {
	p.trace = finder.AppendTrace(slices.Grow(p.trace[:0], r.Stats.Generated))
	return p.trace
}

// prime draws a scene's map.
func (p *painter) prime(scene *debugdraw.Scene) (err error) {
	p.ground, err = (&debugdraw.Scene{Grid: scene.Grid, Options: scene.Options, Regions: scene.Regions}).Image(p.side)
	return err
}

// paint draws a scene at a page's top left.
func (p *painter) paint(page *image.RGBA, scene *debugdraw.Scene) {
	paste(page, p.ground, image.Point{})
	_ = scene.DrawOverlay(page.SubImage(p.ground.Rect).(*image.RGBA)) // prime has checked the scene
}

func pngFile(name string, picture image.Image) output {
	var data bytes.Buffer
	_ = png.Encode(&data, picture) // it fails only on an empty image or a failing writer
	return output{name, data.Bytes()}
}

// Sizes of text and layout, in pixels.
const letterWidth, lineHeight, margin = 8, 24, 12

var textInk = color.RGBA{30, 30, 30, 255}

func newPage(width, height int) *image.RGBA {
	page := image.NewRGBA(image.Rect(0, 0, width, height))
	fill(page, page.Rect, color.White)
	return page
}

func fill(page *image.RGBA, r image.Rectangle, ink color.Color) {
	draw.Draw(page, r, image.NewUniform(ink), image.Point{}, draw.Src)
}

func paste(page, picture *image.RGBA, at image.Point) {
	draw.Draw(page, picture.Rect.Add(at), picture, image.Point{}, draw.Src)
}

// write puts a line of text below and to the right of a point.
func write(page *image.RGBA, at image.Point, text string) {
	pen := font.Drawer{Dst: page, Src: image.NewUniform(textInk), Face: inconsolata.Regular8x16, Dot: fixed.P(at.X, at.Y+16)}
	pen.DrawString(text)
}

// captionedPage has room for a picture of some size, over a caption and a key.
func captionedPage(size image.Point, scene *debugdraw.Scene, caption string) *image.RGBA {
	key := keyTo(scene)
	page := newPage(max(size.X, key.Rect.Dx()+2*margin, len(caption)*letterWidth+2*margin), size.Y+2*lineHeight+2*margin)
	write(page, image.Pt(margin, size.Y+margin/2), caption)
	paste(page, key, image.Pt(margin, size.Y+margin+lineHeight))
	return page
}

// keyTo returns a line that names what a scene shows. Each sample is itself a scene
// of one cell, and so cannot differ from the real thing.
func keyTo(scene *debugdraw.Scene) *image.RGBA {
	const side = 20
	key, x := newPage(1024, side), 0
	sample := func(shown bool, name string, cost uint8, s debugdraw.Scene) {
		if !shown {
			return
		}
		// None of this can fail on one cell.
		s.Grid, _ = (&mapfile.Map{Config: nav.Config{Cols: 1, Rows: 1}, Costs: []uint8{cost}}).Grid()
		_ = s.Draw(key.SubImage(image.Rect(x, 0, x+side, side)).(*image.RGBA))
		write(key, image.Pt(x+side+4, -1), name)
		x += side + (len(name)+2)*letterWidth
	}
	middle, across := []nav.Vec{{X: 0.5, Y: 0.5}}, []nav.Vec{{Y: 0.5}, {X: 1, Y: 0.5}}
	search, costs := nav.Options{Algorithm: scene.Options.Algorithm}, countCosts(scene.Grid)
	closed := "closed"
	if search.Algorithm == nav.JPS {
		closed = "jump point"
	}
	sample(true, "start", 1, debugdraw.Scene{Starts: middle})
	sample(true, "goal", 1, debugdraw.Scene{Goals: middle})
	sample(len(scene.Path) > 0, "path", 1, debugdraw.Scene{Path: across})
	sample(len(scene.Raw) > 0, "grid path", 1, debugdraw.Scene{Raw: across})
	sample(len(scene.Trace) > 0, closed, 1, debugdraw.Scene{Options: search, Trace: []nav.Visit{{Closed: true}}})
	sample(len(scene.Trace) > 0, "open", 1, debugdraw.Scene{Options: search, Trace: []nav.Visit{{}}})
	sample(costs[0] > 0, "wall", 0, debugdraw.Scene{})
	sample(slices.Max(costs[2:]) > 0, "costly", 5, debugdraw.Scene{})
	sample(isWide(scene.Grid, scene.Options), "too tight", 1, debugdraw.Scene{Options: nav.Options{Radius: 1}})
	sample(scene.Regions, "a region", 1, debugdraw.Scene{Regions: true})
	return key.SubImage(image.Rect(0, 0, x, side)).(*image.RGBA)
}
