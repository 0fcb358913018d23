package source

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/gridnav/gridnav/internal/board"
)

// fault is an error of a kind whose own words would add nothing to the message.
type fault struct {
	kind error
	text string
}

func (e *fault) Error() string { return e.text }
func (e *fault) Unwrap() error { return e.kind }

// Invalid returns an error about a broken file or an unusable option.
func Invalid(format string, args ...any) error {
	return &fault{board.ErrInvalid, fmt.Sprintf(format, args...)}
}

// TooLarge returns an error about a limit.
func TooLarge(format string, args ...any) error {
	return fmt.Errorf("%w: %s", board.ErrTooLarge, fmt.Sprintf(format, args...))
}

// Named puts a file's name before an error, and makes it fit for a terminal
// whatever a decoder quoted from the file. It returns nil for nil.
func Named(name string, err error) error {
	if err == nil {
		return nil
	}
	text := strings.TrimPrefix(err.Error(), "open "+name+": ") // once is enough
	return &fault{err, Printable(fmt.Sprintf("%s: %.4000s", name, text))}
}

// Printable replaces whatever could steer a terminal.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, s)
}
