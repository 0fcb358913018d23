package main

import (
	"fmt"
	"image"
	"image/color"

	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/debugdraw"
)

const panelSide, chartHeight = 440, 240

// poster lays out a panel for each algorithm, over two charts of the sweep.
func (c *comparison) poster(r *route) *image.RGBA {
	const top = 2*lineHeight + 2*margin
	slot := image.Pt(panelSide+margin, c.Algorithms[0].panel.Rect.Dy()+2*lineHeight+margin)
	across := min(len(c.Algorithms), 4)
	width, bottom := max(across, 3)*slot.X+margin, top+ceilDiv(len(c.Algorithms), across)*slot.Y
	page := newPage(width, bottom+min(len(c.Sweep), 1)*(chartHeight+margin))

	write(page, image.Pt(margin, margin/2), c.title(r)+"; dots are jump points")
	shown := debugdraw.Scene{Grid: r.grid, Options: r.opt, Path: []nav.Vec{r.from}, Trace: []nav.Visit{{}}}
	paste(page, keyTo(&shown), image.Pt(margin, margin+lineHeight))
	for i, t := range c.Algorithms {
		at, row := image.Pt(margin+i%across*slot.X, top+i/across*slot.Y), t.row(t.name())
		write(page, at.Add(image.Pt(0, 4)), row[0])
		write(page, at.Add(image.Pt(0, lineHeight)), fmt.Sprintf("cost %s, excess %s, %s expanded", row[1], row[2], row[3]))
		paste(page, t.panel, at.Add(image.Pt(0, 2*lineHeight)))
	}
	if len(c.Sweep) > 0 {
		left := image.Rect(margin, bottom, width/2-margin, bottom+chartHeight)
		c.chart(page, left, "nodes expanded, by weight", func(t trial) (float64, string) {
			return float64(t.Expanded), fmt.Sprint(t.Expanded)
		})
		c.chart(page, left.Add(image.Pt(width/2, 0)), "cost over the cheapest, by weight", func(t trial) (float64, string) {
			if t.status != nav.Found {
				return 0, "-"
			}
			return t.Excess, fmt.Sprintf("%.1f%%", t.Excess)
		})
	}
	return page
}

// chart draws a labelled bar for each weight of the sweep.
func (c *comparison) chart(page *image.RGBA, box image.Rectangle, title string, measure func(trial) (value float64, label string)) {
	write(page, box.Min, title)
	most := 1.0 // so that next to nothing looks it
	for _, t := range c.Sweep {
		value, _ := measure(t)
		most = max(most, value)
	}
	base, room, pitch := box.Max.Y-lineHeight, box.Dy()-3*lineHeight, box.Dx()/len(c.Sweep)
	for i, t := range c.Sweep {
		value, label := measure(t)
		x, y, weight := box.Min.X+i*pitch+pitch/2, base-int(float64(room)*value/most), fmt.Sprint(t.Weight)
		fill(page, image.Rect(x-pitch/3, y, x+pitch/3, base), color.RGBA{0, 114, 178, 255})
		write(page, image.Pt(x-len(label)*letterWidth/2, y-lineHeight), label)
		write(page, image.Pt(x-len(weight)*letterWidth/2, base), weight)
	}
	fill(page, image.Rect(box.Min.X, base, box.Max.X, base+1), textInk)
}
