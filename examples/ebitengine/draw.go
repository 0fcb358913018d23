package main

import (
	"bytes"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
	"golang.org/x/image/font/gofont/gomedium"

	"github.com/gridnav/gridnav/nav"
)

var (
	grassColors = [2]color.NRGBA{{43, 68, 58, 255}, {45, 72, 61, 255}}
	mudColors   = [2]color.NRGBA{{92, 70, 48, 255}, {97, 74, 51, 255}}
	wallColor   = color.NRGBA{150, 158, 168, 255}
	wallFront   = color.NRGBA{96, 104, 118, 255}
	woodColor   = color.NRGBA{214, 150, 76, 255}
	darkColor   = color.NRGBA{20, 25, 32, 255}
	flagColor   = color.NRGBA{255, 84, 84, 255}
	routeColor  = color.NRGBA{255, 224, 102, 255}
	trailColor  = color.NRGBA{255, 255, 255, 14}
	closedColor = color.NRGBA{80, 160, 255, 70}
	openColor   = color.NRGBA{110, 255, 190, 120}
	linkColor   = color.NRGBA{150, 205, 255, 100}
	coatColors  = []color.NRGBA{{255, 236, 210, 255}, {255, 150, 130, 255}, {130, 215, 255, 255}, {205, 170, 255, 255}}
)

// art is what drawing keeps between frames. Nearly everything is a tinted copy
// of the pixel or the disc, which Ebitengine batches into a few draw calls.
type art struct {
	pixel, disc *ebiten.Image
	ground      *ebiten.Image
	groundStale bool
	font        text.Face
	path        []nav.Vec
}

func newArt() (*art, error) {
	source, err := text.NewGoTextFaceSource(bytes.NewReader(gomedium.TTF))
	if err != nil {
		return nil, err
	}
	a := &art{
		pixel:       ebiten.NewImage(1, 1),
		disc:        ebiten.NewImage(24, 24),
		ground:      ebiten.NewImage(screenWidth, townHeight),
		groundStale: true,
		font:        &text.GoTextFace{Source: source, Size: 15},
	}
	a.pixel.Fill(color.White)
	vector.FillCircle(a.disc, 12, 12, 11, darkColor, true)
	vector.FillCircle(a.disc, 12, 12, 8.5, color.White, true)
	return a, nil
}

// Draw draws the town from the ground up.
func (g *game) Draw(screen *ebiten.Image) {
	t, a := g.town, g.art
	if a.groundStale {
		a.drawGround(t.grid)
	}
	screen.DrawImage(a.ground, nil)
	if g.showSearch {
		a.drawVisits(screen, t.grid, g.search.visits)
	}
	if g.showPaths {
		for _, w := range t.walkers {
			a.path = w.agent.AppendPath(a.path[:0])
			a.line(screen, 2, trailColor, a.path...)
		}
	}
	for i, w := range t.walkers {
		a.dot(screen, w.agent.Position(), bodyRadius, coatColors[i%len(coatColors)])
	}
	for _, m := range t.machines {
		stamp(screen, a.pixel, m.at, nav.Vec{X: m.size.X + 3, Y: m.size.Y + 3}, m.angle, darkColor)
		stamp(screen, a.pixel, m.at, m.size, m.angle, woodColor)
		a.dot(screen, m.at, 4, wallFront)
	}
	if g.showSearch {
		a.line(screen, 3, routeColor, g.search.path...)
		a.dot(screen, g.cursor, bodyRadius, routeColor)
	}
	a.drawFlag(screen, t.flag)
	a.fill(screen, pixels(t.brush(g.cursor)), color.NRGBA{255, 255, 255, 40})
	g.drawPanel(screen)
}

func (a *art) drawGround(grid *nav.Grid) {
	a.groundStale = false
	for y := range grid.Bounds().Dy() {
		for x := range grid.Bounds().Dx() {
			square := pixels(image.Rect(x, y, x+1, y+1))
			switch grid.Cost(image.Pt(x, y)) {
			case grass:
				a.fill(a.ground, square, grassColors[(x+y)%2])
			case mud:
				a.fill(a.ground, square, mudColors[(x+y)%2])
			case wall:
				a.fill(a.ground, square, wallColor)
				if grid.Cost(image.Pt(x, y+1)) != wall {
					square.Min.Y = square.Max.Y - 5
					a.fill(a.ground, square, wallFront)
				}
			}
		}
	}
}

// drawVisits shows a search's tree: blue nodes were expanded, and green ones
// were still open.
func (a *art) drawVisits(dst *ebiten.Image, grid *nav.Grid, visits []nav.Visit) {
	for _, v := range visits {
		tint := openColor
		if v.Closed {
			tint = closedColor
		}
		stamp(dst, a.pixel, grid.Center(v.Cell), nav.Vec{X: cellSize - 2, Y: cellSize - 2}, 0, tint)
		a.line(dst, 1.5, linkColor, grid.Center(v.Parent), grid.Center(v.Cell))
	}
}

func (a *art) drawFlag(dst *ebiten.Image, at nav.Vec) {
	foot := image.Pt(int(at.X), int(at.Y))
	a.fill(dst, image.Rect(-2, -29, 19, -14).Add(foot), darkColor)
	a.fill(dst, image.Rect(0, -27, 17, -16).Add(foot), flagColor)
	a.fill(dst, image.Rect(-2, -29, 1, 0).Add(foot), color.White)
}

func (a *art) dot(dst *ebiten.Image, at nav.Vec, radius float64, tint color.Color) {
	stamp(dst, a.disc, at, nav.Vec{X: 2*radius + 1, Y: 2*radius + 1}, 0, tint)
}

func (a *art) line(dst *ebiten.Image, width float64, tint color.Color, points ...nav.Vec) {
	for i := 1; i < len(points); i++ {
		from := points[i-1]
		dx, dy := points[i].X-from.X, points[i].Y-from.Y
		middle := nav.Vec{X: from.X + dx/2, Y: from.Y + dy/2}
		stamp(dst, a.pixel, middle, nav.Vec{X: math.Hypot(dx, dy), Y: width}, math.Atan2(dy, dx), tint)
	}
}

func (a *art) fill(dst *ebiten.Image, r image.Rectangle, tint color.Color) {
	middle := nav.Vec{X: float64(r.Min.X+r.Max.X) / 2, Y: float64(r.Min.Y+r.Max.Y) / 2}
	stamp(dst, a.pixel, middle, nav.Vec{X: float64(r.Dx()), Y: float64(r.Dy())}, 0, tint)
}

// stamp draws a square sprite centred on a point, stretched, turned and tinted.
func stamp(dst, sprite *ebiten.Image, at, size nav.Vec, angle float64, tint color.Color) {
	var op ebiten.DrawImageOptions
	side := float64(sprite.Bounds().Dx())
	if side > 1 {
		op.Filter = ebiten.FilterLinear
	}
	op.GeoM.Translate(-side/2, -side/2)
	op.GeoM.Scale(size.X/side, size.Y/side)
	op.GeoM.Rotate(angle)
	op.GeoM.Translate(at.X, at.Y)
	op.ColorScale.ScaleWithColor(tint)
	dst.DrawImage(sprite, &op)
}

// pixels converts a rectangle of cells.
func pixels(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: r.Min.Mul(cellSize), Max: r.Max.Mul(cellSize)}
}
