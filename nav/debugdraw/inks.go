package debugdraw

import (
	"image/color"
	"math"
)

// The hues follow Okabe and Ito's, which stay apart under the common kinds of colour
// blindness. The ground is nearly grey, which leaves hue to the search.
var (
	floorInk   = color.RGBA{250, 249, 245, 255}
	dearestInk = color.RGBA{112, 96, 72, 255}
	wallInk    = color.RGBA{38, 42, 52, 255}
	tightInk   = color.RGBA{204, 121, 167, 255}

	closedInk = color.RGBA{86, 180, 233, 255}
	openInk   = color.RGBA{240, 190, 20, 255}
	jumpInk   = color.RGBA{0, 94, 160, 255}
	arrowInk  = color.RGBA{50, 60, 80, 255}
	rawInk    = color.RGBA{20, 20, 20, 255}
	pathInk   = color.RGBA{205, 65, 0, 255}
	startInk  = color.RGBA{0, 138, 100, 255}
	goalInk   = color.RGBA{20, 20, 20, 255}
	haloInk   = color.RGBA{255, 255, 255, 255}

	regionInks = [...]color.RGBA{{240, 228, 66, 255}, {120, 94, 240, 255}, {0, 158, 115, 255}, {213, 94, 0, 255}}
)

// costInks shades each cost. The scale is fixed, so that an edit changes no other
// cell's colour, and steepest over the small costs that games use most.
var costInks = func() (inks [256]color.RGBA) {
	inks[0] = wallInk
	for cost := 1; cost < len(inks); cost++ {
		inks[cost] = mix(floorInk, dearestInk, int(whole*(1-math.Pow(float64(cost), -0.45))))
	}
	return inks
}()

// whole is the share of a mix that leaves only the second colour.
const whole = 256

// mix lays a share of an opaque colour over another, which may be transparent.
func mix(under, over color.RGBA, share int) color.RGBA {
	part := func(a, b uint8) uint8 { return uint8((int(a)*(whole-share) + int(b)*share) / whole) }
	return color.RGBA{part(under.R, over.R), part(under.G, over.G), part(under.B, over.B), part(under.A, over.A)}
}
