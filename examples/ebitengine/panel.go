package main

import (
	"fmt"
	"image"
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

var labelColor = color.NRGBA{140, 152, 168, 255}

// meter keeps the last second of navigation times. One frame's is too jumpy to
// read, and a browser's clock too coarse.
type meter struct {
	times  [ebiten.DefaultTPS]time.Duration
	frames int
}

func (m *meter) add(spent time.Duration) {
	m.times[m.frames%len(m.times)] = spent
	m.frames++
}

func (m *meter) milliseconds() float64 {
	var sum time.Duration
	for _, spent := range m.times {
		sum += spent
	}
	return 1000 * sum.Seconds() / float64(max(1, min(m.frames, len(m.times))))
}

// drawPanel draws the controls and the figures below the town.
func (g *game) drawPanel(screen *ebiten.Image) {
	t, a := g.town, g.art
	paths, search := "hidden", "hidden"
	if g.showPaths {
		paths = "shown"
	}
	if g.showSearch {
		search = fmt.Sprintf("%v, %d expanded", g.search.result.Status, g.search.result.Stats.Expanded)
	}
	a.fill(screen, image.Rect(0, townHeight, screenWidth, screenHeight), darkColor)
	for _, item := range []struct {
		x            float64
		label, value string
	}{
		{16, "Navigation per frame", fmt.Sprintf("%.2f ms", g.meter.milliseconds())},
		{196, fmt.Sprintf("%d agents", len(t.walkers)), fmt.Sprintf("%d in the queue", t.waiting)},
		{356, "[A] Algorithm", t.options.Algorithm.String()},
		{536, "[S] Smoothing", t.options.Smoothing.String()},
		{686, "[O] Search, flag to cursor", search},
		{916, "[P] Paths", paths},
		{1036, "[B] Brush", brushes[g.brush].name},
	} {
		a.print(screen, item.label, item.x, townHeight+8, labelColor)
		a.print(screen, item.value, item.x, townHeight+28, routeColor)
	}
	a.print(screen, "Click to call everyone to the flag. Drag with the right button to paint.", 16, townHeight+54, color.White)
}

func (a *art) print(dst *ebiten.Image, s string, x, y float64, tint color.Color) {
	var op text.DrawOptions
	op.GeoM.Translate(x, y)
	op.ColorScale.ScaleWithColor(tint)
	text.Draw(dst, s, a.font, &op)
}
