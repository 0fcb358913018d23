package mapfile

import (
	"bytes"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridnav/gridnav/internal/source"
)

const maxLine = 1 << 20

var (
	errEmpty    = source.Invalid("the file is empty")
	errLongLine = source.TooLarge("a line of more than %d bytes", maxLine)
)

// lineEnd returns the byte that ends a text's lines.
func lineEnd(text []byte) []byte {
	if bytes.IndexByte(text, '\n') < 0 {
		return []byte("\r")
	}
	return []byte("\n")
}

// lines yields the lines that are not blank, numbered from 1 and without trailing
// blanks.
func lines(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		number := 0
		for line := range bytes.SplitSeq(text, lineEnd(text)) {
			number++
			if line = bytes.TrimRight(line, " \t\r"); len(line) > 0 && !yield(number, line) {
				return
			}
		}
	}
}

func firstLine(text []byte) []byte {
	for _, line := range lines(text) {
		return line
	}
	return nil
}

func width(line []byte) int { return utf8.RuneCount(line) }

func atLine(number int, err error) error { return fmt.Errorf("line %d: %w", number, err) }

// parseCost returns what a CSV cell or a property's value costs.
func parseCost(text string, costs map[string]uint8) (uint8, error) {
	plain := text
	n, err := strconv.Atoi(text)
	if err != nil {
		// Spreadsheets and Tiled's float properties write 2 as 2.0.
		if v, bad := strconv.ParseFloat(text, 64); bad == nil && v == float64(int32(v)) {
			n, plain, err = int(v), strconv.Itoa(int(v)), nil
		}
	}
	if len(costs) > 0 {
		for _, key := range [...]string{text, plain, "*"} {
			if cost, ok := costs[key]; ok {
				return cost, nil
			}
		}
	}
	if err != nil || n < 0 || n > 255 {
		return 0, source.Invalid("%.40q is not a whole number from 0 to 255, and was given no cost", text)
	}
	return uint8(n), nil
}

// choose returns an ErrChoose.
func choose(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrChoose, fmt.Sprintf(format, args...))
}

// list quotes names for a message.
func list(names []string) string {
	const most = 40
	if len(names) == 0 {
		return "none"
	}
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, fmt.Sprintf("%.80q", name))
	}
	if len(names) > most {
		quoted = append(quoted, fmt.Sprintf("and %d more", len(names)-most))
	}
	return strings.Join(quoted, ", ")
}

func layerNames(layers []Layer) string {
	names := make([]string, len(layers))
	for i, layer := range layers {
		names[i] = layer.Name
	}
	return list(names)
}
