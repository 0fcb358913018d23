package mapfile

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/gridnav/gridnav/internal/source"
	"github.com/gridnav/gridnav/nav"
)

const noHeader = "the table must have no title, header or notes"

func inspectCSV(f *file) (*Info, error) {
	m, err := readCSV(f, Options{Costs: map[string]uint8{"*": 1}})
	if err != nil {
		return nil, err
	}
	return sizeInfo(m.Cols, m.Rows), nil
}

func readCSV(f *file, opt Options) (*Map, error) {
	text := f.data
	if end := lineEnd(text); end[0] != '\n' {
		text = bytes.ReplaceAll(text, end, []byte("\n"))
	}
	input := &io.LimitedReader{R: bytes.NewReader(text)}
	table := csv.NewReader(input)
	table.Comma, table.FieldsPerRecord, table.ReuseRecord = separator(firstLine(text)), -1, true
	table.TrimLeadingSpace = table.Comma != '\t' // or it would swallow empty cells

	m := &Map{Config: nav.Config{CellSize: nav.Vec{X: 1, Y: 1}}}
	for {
		input.N = maxLine // the reader keeps dozens of bytes for each field of a row
		row, err := table.Read()
		switch {
		case input.N == 0:
			return nil, errLongLine
		case errors.Is(err, io.EOF):
			if err := source.CheckSize(m.Cols, m.Rows); err != nil {
				return nil, err
			}
			return m, nil
		case err != nil:
			return nil, source.Invalid("%v", err)
		case m.Rows == 0 && strings.HasPrefix(row[0], "sep="): // Excel's hint
			continue
		}
		if err := m.appendCells(row, opt.Costs); err != nil {
			number, _ := table.FieldPos(0)
			return nil, atLine(number, err)
		}
	}
}

// separator returns what divides the cells of a table's first line. A comma comes
// late, because beside a semicolon it is a decimal mark.
func separator(line []byte) rune {
	for _, r := range ";\t,| " {
		if bytes.ContainsRune(bytes.TrimSpace(line), r) {
			return r
		}
	}
	if string(line) == "sep=" { // and a blank, which was trimmed
		return '\t'
	}
	return ','
}

// appendCells adds a row of a table, unless it is blank.
func (m *Map) appendCells(row []string, costs map[string]uint8) error {
	for len(row) > 0 && strings.TrimSpace(row[len(row)-1]) == "" {
		row = row[:len(row)-1]
	}
	if len(row) == 0 {
		return nil
	}
	if m.Rows++; m.Rows == 1 {
		m.Cols = len(row)
	}
	if len(row) != m.Cols {
		return source.Invalid("%d cells in the row, but %d in the first (%s)", len(row), m.Cols, noHeader)
	}
	if err := source.CheckSize(m.Cols, m.Rows); err != nil {
		return err
	}
	for i, cell := range row {
		cell = strings.TrimSpace(cell)
		cost, err := parseCost(cell, costs)
		if cell == "" {
			err = source.Invalid("the cell is empty")
		}
		if err != nil && m.Rows == 1 {
			err = fmt.Errorf("%w (%s)", err, noHeader)
		}
		if err != nil {
			return fmt.Errorf("column %d: %w", i+1, err)
		}
		m.Costs = append(m.Costs, cost)
	}
	return nil
}
