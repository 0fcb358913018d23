package main

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/gridnav/gridnav/nav"
)

// A sheet is a map in text. A square of cells takes two characters, since those are
// twice as tall as wide. The path is in Braille, whose 2x4 dots to a character can
// show a line at any angle.
type sheet struct {
	grid       *nav.Grid
	step       int // cells to a square's side
	cols, rows int // in characters
	text       []rune
}

const (
	wall, upperWall, lowerWall = '█', '▀', '▄'
	someWall                   = '+'
	slow, slowest              = '░', '▒'
	noDots                     = '\u2800'
)

// sketch draws a route as large as fits, with a key.
func sketch(out *console, r *route) {
	size := r.grid.Bounds().Max
	step := max(ceilDiv(size.X, out.cols/2), ceilDiv(size.Y, out.rows))
	if 2*size.X <= out.cols && size.Y <= 64 {
		step = 1 // scrolling a little is better than losing walls
	}
	s := sheet{grid: r.grid, step: step, cols: 2 * ceilDiv(size.X, step), rows: ceilDiv(size.Y, step)}
	s.drawMap()
	key := s.key()
	for i := 1; i < len(r.path); i++ {
		s.drawLine(s.inDots(r.path[i-1]), s.inDots(r.path[i]))
	}
	s.drawEnd(r.from, 'S')
	s.drawEnd(r.to, 'G')
	for row := range slices.Chunk(s.text, s.cols) {
		out.inked(strings.TrimRight(string(row), " "))
	}
	out.inked(key)
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

func (s *sheet) drawMap() {
	cheapest := 255.0
	for cost, cells := range countCosts(s.grid) {
		if cost > 0 && cells > 0 {
			cheapest = min(cheapest, float64(cost))
		}
	}
	for y := range s.rows {
		for x := range s.cols {
			upper, upperCost := s.quarter(x, 2*y)
			lower, lowerCost := s.quarter(x, 2*y+1)
			letter := ' '
			switch cost := (upperCost + lowerCost) / 2 / cheapest; {
			case upper > 0.5 && lower > 0.5:
				letter = wall
			case upper > 0.5:
				letter = upperWall
			case lower > 0.5:
				letter = lowerWall
			case upper+lower > 0:
				letter = someWall
			case cost >= 4:
				letter = slowest
			case cost > 1:
				letter = slow
			}
			s.text = append(s.text, letter)
		}
	}
}

// quarter returns the share of a quarter of a square that is wall, and the mean cost
// of the rest of it.
func (s *sheet) quarter(x, y int) (walls, cost float64) {
	corner, side := image.Pt(x, y).Mul(s.step).Div(2), ceilDiv(s.step, 2)
	last := s.grid.Bounds().Max.Sub(image.Pt(1, 1)) // stands in for what a square overhangs
	open, sum := 0, 0
	for dy := range side {
		for dx := range side {
			cost := int(s.grid.Cost(image.Pt(min(corner.X+dx, last.X), min(corner.Y+dy, last.Y))))
			open, sum = open+min(cost, 1), sum+cost
		}
	}
	return 1 - float64(open)/float64(side*side), float64(sum) / float64(max(open, 1))
}

func (s *sheet) inDots(p nav.Vec) nav.Vec {
	p, scale := inCells(s.grid, p), 4/float64(s.step)
	return nav.Vec{X: p.X * scale, Y: p.Y * scale}
}

// at returns the character that holds a dot.
func (s *sheet) at(x, y int) *rune { return &s.text[min(y/4, s.rows-1)*s.cols+min(x/2, s.cols-1)] }

func (s *sheet) drawLine(a, b nav.Vec) {
	bits := [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}
	steps := max(1, math.Ceil(max(math.Abs(b.X-a.X), math.Abs(b.Y-a.Y))))
	for i := 0.0; i <= steps; i++ {
		x, y := int(a.X+(b.X-a.X)*i/steps), int(a.Y+(b.Y-a.Y)*i/steps)
		letter := s.at(x, y)
		if !isDots(*letter) {
			*letter = noDots
		}
		*letter |= bits[y%4][x%2]
	}
}

func isDots(letter rune) bool { return letter&^0xff == noDots }

func (s *sheet) drawEnd(p nav.Vec, letter rune) {
	p = s.inDots(p)
	*s.at(int(p.X), int(p.Y)) = letter
}

func (s *sheet) key() string {
	key := "S start  G goal  ⠒⠒ path  ██ wall"
	if slices.Contains(s.text, someWall) {
		key += "  ++ some wall"
	}
	if slices.Contains(s.text, slow) {
		key += "  ░░ slow"
	}
	if slices.Contains(s.text, slowest) {
		key += "  ▒▒ slower"
	}
	if s.step > 1 {
		key += fmt.Sprintf("  (scale 1:%d)", s.step)
	}
	return key
}

// inked writes a line of a sketch, in colour if the terminal takes it. The letters
// alone tell everything apart.
func (c *console) inked(line string) {
	const plain = "0"
	current := plain
	for _, letter := range line + "\n" {
		ink := plain
		switch {
		case letter == wall || letter == upperWall || letter == lowerWall || letter == someWall:
			ink = "0;90"
		case letter == slow:
			ink = "0;32"
		case letter == slowest:
			ink = "0;34"
		case letter == 'S' || letter == 'G':
			ink = "0;1;7"
		case isDots(letter):
			ink = "0;1"
		}
		if c.colour && ink != current {
			current = ink
			fmt.Fprintf(c, "\x1b[%sm", ink)
		}
		fmt.Fprintf(c, "%c", letter)
	}
}
