package testmaps

import (
	"image"
	"math/rand/v2"
	"strings"
)

// Map is a plain map for tests: costs row by row, 0 for a wall.
type Map struct {
	Cols, Rows int
	Costs      []uint8
	Marks      map[byte]image.Point // where a drawing has letters
}

// New returns a map whose cells all have one cost.
func New(cols, rows int, cost uint8) *Map {
	m := &Map{Cols: cols, Rows: rows, Costs: make([]uint8, cols*rows)}
	m.Fill(m.Bounds(), cost)
	return m
}

// Draw reads a drawing whose rows are separated by slashes: # is a wall, a digit
// is a cost, and anything else costs 1. Letters are marks.
func Draw(drawing string) *Map {
	rows := strings.Split(drawing, "/")
	m := New(len(rows[0]), len(rows), 1)
	m.Marks = map[byte]image.Point{}
	for y, row := range rows {
		for x, c := range []byte(row) {
			switch {
			case c == '#':
				m.Set(image.Pt(x, y), 0)
			case c >= '1' && c <= '9':
				m.Set(image.Pt(x, y), c-'0')
			case c != '.':
				m.Marks[c] = image.Pt(x, y)
			}
		}
	}
	return m
}

// Bounds returns the rectangle of all cells.
func (m *Map) Bounds() image.Rectangle { return image.Rect(0, 0, m.Cols, m.Rows) }

// At returns a cell's cost, or 0 off the map.
func (m *Map) At(p image.Point) uint8 {
	if !p.In(m.Bounds()) {
		return 0
	}
	return m.Costs[p.Y*m.Cols+p.X]
}

// Set sets a cell's cost.
func (m *Map) Set(p image.Point, cost uint8) { m.Costs[p.Y*m.Cols+p.X] = cost }

// Fill sets the cost of the part of r that is on the map.
func (m *Map) Fill(r image.Rectangle, cost uint8) {
	r = r.Intersect(m.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			m.Set(image.Pt(x, y), cost)
		}
	}
}

// Turned returns one of the map's eight rotations and mirror images, and the
// function that says where each cell went.
func (m *Map) Turned(way int) (*Map, func(image.Point) image.Point) {
	move := func(p image.Point) image.Point {
		if way&1 != 0 {
			p.X = m.Cols - 1 - p.X
		}
		if way&2 != 0 {
			p.Y = m.Rows - 1 - p.Y
		}
		if way&4 != 0 {
			p.X, p.Y = p.Y, p.X
		}
		return p
	}
	t := New(m.Cols, m.Rows, 0)
	if way&4 != 0 {
		t.Cols, t.Rows = m.Rows, m.Cols
	}
	for i, cost := range m.Costs {
		t.Set(move(image.Pt(i%m.Cols, i/m.Cols)), cost)
	}
	t.Marks = map[byte]image.Point{}
	for letter, p := range m.Marks {
		t.Marks[letter] = move(p)
	}
	return t, move
}

// Cell returns any cell.
func (m *Map) Cell(rng *rand.Rand) image.Point { return image.Pt(rng.IntN(m.Cols), rng.IntN(m.Rows)) }

// OpenCell returns an open cell, unless there are hardly any.
func (m *Map) OpenCell(rng *rand.Rand) image.Point {
	p := m.Cell(rng)
	for tries := 0; m.At(p) == 0 && tries < 100; tries++ {
		p = m.Cell(rng)
	}
	return p
}

// Rect returns a rectangle of cells with sides of at most side.
func (m *Map) Rect(rng *rand.Rand, side int) image.Rectangle {
	p := m.Cell(rng)
	return image.Rect(p.X, p.Y, p.X+1+rng.IntN(side), p.Y+1+rng.IntN(side)).Intersect(m.Bounds())
}

// String draws the map, a row to a line.
func (m *Map) String() string {
	var b strings.Builder
	for i, cost := range m.Costs {
		if i%m.Cols == 0 {
			b.WriteByte('\n')
		}
		b.WriteByte("#.23456789+"[min(cost, 10)])
	}
	return b.String()
}
