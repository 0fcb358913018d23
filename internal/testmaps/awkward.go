package testmaps

import "image"

// Awkward is a kind of map that is hard on some part of a pathfinder.
type Awkward struct {
	Name string
	Make func(side int) *Map
}

// Awkwards lists the kinds. Each has about side*side cells.
var Awkwards = []Awkward{
	{"caves", func(side int) *Map { return Caves(side, side) }},
	{"open", func(side int) *Map { return New(side, side, 1) }},
	{"strip", func(side int) *Map { return Town(side*side/64, 64) }},
	{"hills", func(side int) *Map { return Hills(side, side) }},
	{"spiral", painted(func(x, y, side int) uint8 {
		// Square rings, each with one gap, on opposite sides in turn.
		ring := min(x, y, side-1-x, side-1-y)
		return open(ring%4 != 3 || y == side/2 && (x < side/2) == (ring%8 == 3))
	})},
	{"checkerboard", painted(func(x, y, _ int) uint8 { return open(x%2 == 0 || y%2 == 0) })},
	{"diagonals", painted(func(x, y, side int) uint8 {
		wall := (x + y) / 24
		return open((x+y)%24 > 1 || wall%2 == 0 && min(x, side-1-y) < 4 || wall%2 == 1 && min(y, side-1-x) < 4)
	})},
	{"noise", painted(func(x, y, _ int) uint8 { return uint8(1 + Rand(x<<16+y).IntN(9)) })},
	{"stripes", painted(func(x, y, _ int) uint8 { return uint8(1 + (x+2*y)/40%2*3) })},
}

func open(is bool) uint8 {
	if is {
		return 1
	}
	return 0
}

func painted(cost func(x, y, side int) uint8) func(int) *Map {
	return func(side int) *Map {
		m := New(side, side, 0)
		for i := range m.Costs {
			m.Set(image.Pt(i%side, i/side), cost(i%side, i/side, side))
		}
		return m
	}
}
