package mapfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/gridnav/gridnav/internal/board"
	"github.com/gridnav/gridnav/nav"
)

func readMovingAI(data []byte, opt Options) (*Map, error) {
	m, number, inRows := &Map{}, 0, false
	for line := range bytes.Lines(data) {
		number++
		line = bytes.TrimSpace(line)
		words := strings.Fields(string(line))
		switch {
		case len(line) == 0:
		case inRows && len(line) != m.Cols:
			return nil, fmt.Errorf("%w: line %d has %d cells, not %d", nav.ErrInvalid, number, len(line), m.Cols)
		case inRows:
			for _, c := range line {
				cost, ok := opt.Costs[string(c)]
				if i := strings.IndexByte(".GS@OTW", c); !ok && i >= 0 {
					cost, ok = "\x01\x01\x01\x00\x00\x00\x00"[i], true
				}
				if !ok {
					if cost, ok = opt.Costs["*"]; !ok {
						return nil, fmt.Errorf("%w: line %d: %q has no cost", ErrChoose, number, c)
					}
				}
				m.Costs = append(m.Costs, cost)
			}
		case words[0] == "type":
		case words[0] == "height" && len(words) == 2:
			m.Rows, _ = strconv.Atoi(words[1])
		case words[0] == "width" && len(words) == 2:
			m.Cols, _ = strconv.Atoi(words[1])
		case words[0] == "map":
			if err := board.CheckSize(m.Cols, m.Rows); err != nil {
				return nil, err
			}
			inRows = true
		default:
			return nil, fmt.Errorf("%w: line %d is not type, height, width or map", nav.ErrInvalid, number)
		}
	}
	if !inRows || len(m.Costs) != m.Cols*m.Rows {
		return nil, fmt.Errorf("%w: line %d: expected %d rows", nav.ErrInvalid, number, m.Rows)
	}
	return m, nil
}

// WriteMovingAI writes the map in the Moving AI format, with @ for a wall and a dot
// for any other cell. The format has no place for costs, cell size or origin.
func (m *Map) WriteMovingAI(w io.Writer) error {
	if err := board.CheckSize(m.Cols, m.Rows); err != nil {
		return err
	}
	if len(m.Costs) != m.Cols*m.Rows {
		return fmt.Errorf("%w: %d costs for a %dx%d map", nav.ErrInvalid, len(m.Costs), m.Cols, m.Rows)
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
