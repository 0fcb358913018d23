package mapfile

import (
	"image"
	"io/fs"
	"math"
	"strconv"
	"strings"

	"github.com/gridnav/gridnav/internal/source"
)

const maxQueries = 1 << 20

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
	text, err := source.New(fsys, maxDocument).Text(name)
	if err != nil {
		return nil, source.Named(name, err)
	}
	queries, err := readQueries(text)
	return queries, source.Named(name, err)
}

func readQueries(text []byte) (queries []Query, err error) {
	begun := false
	for number, line := range lines(text) {
		if len(line) > maxLine {
			return nil, atLine(number, errLongLine)
		}
		words := strings.Fields(string(line))
		switch {
		case len(words) == 0:
		case strings.EqualFold(words[0], "version"):
			if version := strings.Join(words[1:], " "); version != "1" && version != "1.0" {
				err = source.Invalid("only version 1 is supported, not %.20q", version)
			}
		case len(queries) == maxQueries:
			err = source.TooLarge("more than %d rows", maxQueries)
		default:
			q := Query{Line: number}
			err = q.read(words)
			queries = append(queries, q)
		}
		if err != nil {
			return nil, atLine(number, err)
		}
		begun = true
	}
	if !begun {
		return nil, errEmpty
	}
	return queries, nil
}

func (q *Query) read(words []string) (err error) {
	if len(words) < 9 {
		return source.Invalid("%d columns, not the 9 of bucket, map, width, height, start x, start y, goal x, goal y and length", len(words))
	}
	if q.Bucket, err = wholeNumber("bucket", words[0]); err != nil {
		return err
	}
	// A map's name may hold spaces, so the numbers are counted from the end.
	numbers := words[len(words)-7:]
	q.Map = source.Printable(strings.Join(words[1:len(words)-7], " "))
	names := [...]string{"width", "height", "start x", "start y", "goal x", "goal y"}
	for i, field := range [...]*int{&q.Cols, &q.Rows, &q.From.X, &q.From.Y, &q.To.X, &q.To.Y} {
		if *field, err = wholeNumber(names[i], numbers[i]); err != nil {
			return err
		}
	}
	if max(q.From.X, q.To.X) >= q.Cols || max(q.From.Y, q.To.Y) >= q.Rows {
		return source.Invalid("%v to %v is not on a %dx%d map", q.From, q.To, q.Cols, q.Rows)
	}
	if q.Length, err = strconv.ParseFloat(numbers[6], 64); err != nil || math.IsNaN(q.Length) || math.IsInf(q.Length, 0) {
		return source.Invalid("the length is %.40q, not a number", numbers[6])
	}
	if q.Length == 0 && q.From != q.To { // how old files say "no path"
		q.Length = -1
	}
	return nil
}
