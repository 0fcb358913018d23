package mapfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/gridnav/gridnav/internal/source"
	"github.com/gridnav/gridnav/nav"
)

// movingAICells spells out a Moving AI map.
func movingAICells(text []byte, key *legend) (*Map, error) {
	var size nav.Config
	var m *Map // once the header is over
	last := 1
	for number, line := range lines(text) {
		line, last = bytes.TrimSpace(line), number
		var err error
		switch {
		case m == nil && bytes.EqualFold(line, []byte("map")):
			if err = source.CheckSize(size.Cols, size.Rows); err == nil {
				// The file's length bounds what a false size can take.
				m = &Map{size, make([]uint8, 0, min(size.Cols*size.Rows, len(text)))}
			}
		case m == nil:
			err = readHeader(line, &size)
		case len(m.Costs) == m.Cols*m.Rows:
			err = source.Invalid("more rows than the height of %d", m.Rows)
		case width(line) != m.Cols:
			err = source.Invalid("%d cells in the row, but the width is %d", width(line), m.Cols)
		default:
			m.Costs, err = key.appendRow(m.Costs, line, number)
		}
		if err != nil {
			return nil, atLine(number, err)
		}
	}
	if m == nil {
		return nil, atLine(last, source.Invalid(`the file ends before the line "map"`))
	}
	if rows := len(m.Costs) / m.Cols; rows < m.Rows {
		return nil, atLine(last, source.Invalid("the file ends after %d rows of %d", rows, m.Rows))
	}
	return m, nil
}

func readHeader(line []byte, size *nav.Config) (err error) {
	if len(line) > maxLine {
		return errLongLine
	}
	words := strings.Fields(strings.ToLower(string(line)))
	switch {
	case len(words) == 2 && words[0] == "type":
	case len(words) == 2 && words[0] == "height":
		size.Rows, err = wholeNumber("height", words[1])
	case len(words) == 2 && words[0] == "width":
		size.Cols, err = wholeNumber("width", words[1])
	default:
		err = source.Invalid(`expected "type octile", "height H", "width W" or "map", not %.40q`, line)
	}
	return err
}

func wholeNumber(what, word string) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < 0 {
		return 0, source.Invalid("the %s is %.40q, not a whole number from 0 up", what, word)
	}
	return n, nil
}

// WriteMovingAI writes the map in the Moving AI format, with @ for a wall and a dot
// for any other cell. The format has no place for costs, cell size or origin.
func (m *Map) WriteMovingAI(w io.Writer) error {
	if err := source.CheckSize(m.Cols, m.Rows); err != nil {
		return err
	}
	if len(m.Costs) != m.Cols*m.Rows {
		return source.Invalid("%d costs for a %dx%d map", len(m.Costs), m.Cols, m.Rows)
	}
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	fmt.Fprintf(out, "type octile\nheight %d\nwidth %d\nmap\n", m.Rows, m.Cols)
	for i, cost := range m.Costs {
		_ = out.WriteByte("@."[min(cost, 1)])
		if (i+1)%m.Cols == 0 {
			_ = out.WriteByte('\n')
		}
	}
	return out.Flush()
}
