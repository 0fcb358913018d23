package mapfile

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridnav/gridnav/internal/source"
	"github.com/gridnav/gridnav/nav"
)

// legend gives the letters of a Moving AI map or a drawing their costs.
type legend struct {
	costs   map[string]uint8
	met     map[rune]uint8
	unknown []string // the letters met that have no cost
	line    int      // of the first of those

	ascii [utf8.RuneSelf]uint16 // met again, plus one, for speed
}

// letterFormat returns a format whose cells are letters.
func letterFormat(name string, cells func([]byte, *legend) (*Map, error)) *format {
	read := func(f *file, opt Options) (*Map, error) {
		for _, letter := range slices.Sorted(maps.Keys(opt.Costs)) {
			if utf8.RuneCountInString(letter) != 1 {
				return nil, source.Invalid("a cost is given for %.40q, which is not one letter", letter)
			}
		}
		key := &legend{costs: opt.Costs, met: map[rune]uint8{}}
		m, err := cells(f.data, key)
		if err != nil {
			return nil, err
		}
		if len(key.unknown) > 0 {
			slices.Sort(key.unknown)
			return nil, atLine(key.line, choose("give a cost, or 0 for a wall, to the letters %s", list(key.unknown)))
		}
		m.CellSize = nav.Vec{X: 1, Y: 1}
		return m, nil
	}
	inspect := func(f *file) (*Info, error) {
		key := &legend{met: map[rune]uint8{}}
		m, err := cells(f.data, key)
		if err != nil {
			return nil, err
		}
		info := sizeInfo(m.Cols, m.Rows)
		for _, letter := range slices.Sorted(maps.Keys(key.met)) {
			info.Letters = append(info.Letters, string(letter))
		}
		return info, nil
	}
	return &format{name: name, read: read, inspect: inspect}
}

// appendRow appends the costs of a line's letters. One with no cost is only noted,
// so that the error can list them all.
func (l *legend) appendRow(costs []uint8, line []byte, number int) ([]uint8, error) {
	for i := 0; i < len(line); {
		if c := line[i]; c < utf8.RuneSelf && l.ascii[c] != 0 {
			costs = append(costs, uint8(l.ascii[c]-1))
			i++
			continue
		}
		letter, size := utf8.DecodeRune(line[i:])
		cost, ok := l.met[letter]
		if !ok {
			if !unicode.IsGraphic(letter) {
				return nil, source.Invalid("%q cannot be a cell", letter)
			}
			cost = l.meet(letter, number)
		}
		costs = append(costs, cost)
		i += size
	}
	return costs, nil
}

func (l *legend) meet(letter rune, number int) uint8 {
	cost, ok := l.cost(letter)
	if !ok {
		if l.unknown == nil {
			l.line = number
		}
		l.unknown = append(l.unknown, string(letter))
	}
	l.met[letter] = cost
	if letter < utf8.RuneSelf {
		l.ascii[letter] = uint16(cost) + 1
	}
	return cost
}

func (l *legend) cost(letter rune) (cost uint8, ok bool) {
	// Terrain maps reuse G and O as terrain, so "*" must reach those.
	if cost, ok = l.costs[string(letter)]; !ok && !strings.ContainsRune(". @#", letter) {
		cost, ok = l.costs["*"]
	}
	switch {
	case ok:
		return cost, true
	case strings.ContainsRune(". GS", letter):
		return 1, true
	case letter >= '0' && letter <= '9':
		return uint8(letter - '0'), true
	}
	return 0, strings.ContainsRune("@#OTW", letter)
}

// drawingCells spells out a drawing.
func drawingCells(text []byte, key *legend) (*Map, error) {
	size, err := drawingSize(text)
	if err != nil {
		return nil, err
	}
	m, blanks := &Map{size, make([]uint8, 0, size.Cols*size.Rows)}, bytes.Repeat([]byte(" "), size.Cols)
	for number, line := range lines(text) {
		for _, part := range [][]byte{line, blanks[width(line):]} {
			if m.Costs, err = key.appendRow(m.Costs, part, number); err != nil {
				return nil, atLine(number, err)
			}
		}
	}
	return m, nil
}

// drawingSize measures a drawing. Editors drop trailing spaces, so where spaces are
// cells a row may be short. Elsewhere that is a mistake.
func drawingSize(text []byte) (size nav.Config, err error) {
	var spaces, indented bool
	var uneven, afterBlank, last int // line numbers
	for number, line := range lines(text) {
		if uneven == 0 && last > 0 && width(line) != size.Cols {
			uneven = number
		}
		if afterBlank == 0 && last > 0 && number > last+1 {
			afterBlank = number
		}
		spaces, indented = spaces || bytes.IndexByte(line, ' ') >= 0, indented || line[0] == ' '
		size.Cols, size.Rows, last = max(size.Cols, width(line)), size.Rows+1, number
		if err := source.CheckSize(size.Cols, size.Rows); err != nil {
			return size, atLine(number, err)
		}
	}
	switch {
	case uneven > 0 && !spaces:
		err = atLine(uneven, source.Invalid("the row is not as long as those above it"))
	case afterBlank > 0 && (uneven > 0 || indented):
		err = atLine(afterBlank-1, source.Invalid("a blank line may or may not be a row; remove it, or draw it with dots"))
	case spaces && spacedOut(text):
		err = source.Invalid("every second column is blank; remove the spaces between cells, or draw them with dots")
	}
	return size, err
}

// spacedOut reports whether a drawing looks like "# . #", where reading the spaces
// as cells would open every wall.
func spacedOut(text []byte) bool {
	wide := false
	for _, line := range lines(text) {
		for i, letter := range bytes.Runes(bytes.TrimSpace(line)) {
			if (i%2 == 1) != (letter == ' ') {
				return false
			}
			wide = wide || i > 2
		}
	}
	return wide
}
