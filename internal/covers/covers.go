// Package covers counts the obstacles that lie over each cell, by their value,
// so that taking one away leaves exactly the others.
package covers

import "github.com/gridnav/gridnav/internal/board"

// Covers is empty, and takes no memory by the cell, until the first Add.
type Covers struct {
	first  []uint32 // by cell; 0 ends a list
	covers []cover
	unused uint32
}

type cover struct {
	next  uint32
	count uint32
	value uint8
}

// Reserve makes room for a map's cells.
func (c *Covers) Reserve(cells int) {
	if c.first == nil {
		c.first, c.covers = make([]uint32, cells), make([]cover, 1)
	}
}

// Add lays a value over a cell, and reports whether it is the first such.
func (c *Covers) Add(cell int, value uint8) (changed bool) {
	for i := c.first[cell]; i != 0; i = c.covers[i].next {
		if c.covers[i].value == value {
			c.covers[i].count++
			return false
		}
	}
	i := c.unused
	if i == 0 {
		i, c.covers = uint32(len(c.covers)), append(c.covers, cover{})
	}
	c.unused = c.covers[i].next
	c.covers[i], c.first[cell] = cover{c.first[cell], 1, value}, i
	return true
}

// Remove undoes one Add, and reports whether that was the last such.
func (c *Covers) Remove(cell int, value uint8) (changed bool) {
	link := &c.first[cell]
	for c.covers[*link].value != value {
		link = &c.covers[*link].next
	}
	i := *link
	if c.covers[i].count--; c.covers[i].count > 0 {
		return false
	}
	*link, c.covers[i].next, c.unused = c.covers[i].next, c.unused, i
	return true
}

// Hides reports whether anything lies over a cell. Like Add, it comes after Reserve.
func (c *Covers) Hides(cell int) bool { return c.first[cell] != 0 }

// Overlay worsens the costs of some cells in a row, from cell on, by the cost of
// each value that lies over them.
func (c *Covers) Overlay(row []uint8, cell int, costs *[256]uint8) {
	if c.first == nil {
		return
	}
	for x, i := range c.first[cell:][:len(row)] {
		for ; i != 0; i = c.covers[i].next {
			row[x] = board.Worse(row[x], costs[c.covers[i].value])
		}
	}
}
