package mapfile

import (
	"fmt"
	"image"
	"io/fs"
	"math"
	"strconv"
	"strings"

	"github.com/gridnav/gridnav/nav"
)

// Query is a row of a Moving AI scenario.
type Query struct {
	Line       int // in the file, from 1
	Bucket     int
	Map        string // as written; its folder may not exist
	Cols, Rows int    // of the map
	From, To   image.Point
	Length     float64 // of the shortest path, or negative if there is none
}

// Matches reports whether a path's cost is the published length, which old files
// round to two decimals. Pass a negative cost for no path.
func (q Query) Matches(cost float64) bool {
	if q.Length < 0 || cost < 0 {
		return q.Length < 0 && cost < 0
	}
	return math.Abs(cost-q.Length) <= 0.006
}

// ReadScenario reads the rows of a Moving AI scenario file.
func ReadScenario(fsys fs.FS, name string) ([]Query, error) {
	data, err := readText(fsys, name)
	if err != nil {
		return nil, named(name, err)
	}
	var queries []Query
	number := 0
	for line := range strings.Lines(string(data)) {
		number++
		w := strings.Fields(line)
		if len(w) == 0 || w[0] == "version" {
			continue
		}
		if len(w) != 9 {
			return nil, named(name, fmt.Errorf("%w: line %d has %d columns, not 9", nav.ErrInvalid, number, len(w)))
		}
		q := Query{Line: number, Map: w[1]}
		for i, n := range []*int{&q.Bucket, nil, &q.Cols, &q.Rows, &q.From.X, &q.From.Y, &q.To.X, &q.To.Y} {
			if n != nil && err == nil {
				*n, err = strconv.Atoi(w[i])
			}
		}
		if err == nil {
			q.Length, err = strconv.ParseFloat(w[8], 64)
		}
		if err != nil {
			return nil, named(name, fmt.Errorf("%w: line %d: %w", nav.ErrInvalid, number, err))
		}
		if q.Length == 0 && q.From != q.To {
			q.Length = -1
		}
		queries = append(queries, q)
	}
	return queries, nil
}
