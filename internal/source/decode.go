package source

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/gridnav/gridnav/internal/board"
)

// A few bytes of JSON or XML can become a struct of hundreds, so a limit on bytes
// alone would not bound memory.
const (
	maxItems      = 1 << 19 // elements of lists, not counting cells
	maxDepth      = 200
	maxAttributes = 1 << 16 // of one element
)

func (f *Files) count(items, depth int) error {
	if f.items += items; f.items > maxItems {
		return TooLarge("more than %d layers, objects, points and other items", maxItems)
	}
	if depth > maxDepth {
		return TooLarge("nested more than %d deep", maxDepth)
	}
	return nil
}

// JSON decodes data into v. What is under the keys in bulk is not counted as items,
// so v must ignore it, keep it raw or hold it in fixed space.
func (f *Files) JSON(data []byte, v any, bulk ...string) error {
	if err := f.countJSON(data, bulk); err != nil {
		return err
	}
	err := json.Unmarshal(data, v)
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	switch {
	case err == nil:
		return nil
	case errors.As(err, &syntax):
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return Invalid("line %d: %v", line, err)
	case errors.As(err, &mismatch):
		return Invalid("unexpected %.40s in the field %q", mismatch.Value, strings.ToLower(mismatch.Field))
	}
	return Invalid("%v", err)
}

func (f *Files) countJSON(data []byte, bulk []string) error {
	type scope struct{ list, bulk bool }
	var key []byte // the last string
	open := []scope{{}}
	for i := 0; i < len(data) && len(open) > 0; i++ {
		top := open[len(open)-1]
		switch data[i] {
		case '"':
			start := i + 1
			for i++; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
			key = data[start:min(i, len(data))]
		case '[', '{':
			isBulk := top.bulk || !top.list && slices.Contains(bulk, string(key))
			open, key = append(open, scope{data[i] == '[', isBulk}), nil
			fallthrough
		case ',':
			items := 0
			if top = open[len(open)-1]; top.list && !top.bulk {
				items = 1
			}
			if err := f.count(items, len(open)); err != nil {
				return err
			}
		case ']', '}':
			open = open[:len(open)-1]
		}
	}
	return nil
}

// XML decodes data, whose outermost element must be root, into v. Elements that
// isCell accepts are not counted as items.
func (f *Files) XML(data []byte, root string, v any, isCell func(parent, name string) bool) error {
	for tag := range bytes.SplitSeq(data, []byte("<")) {
		if len(tag) > maxAttributes && bytes.Count(tag, []byte("=")) > maxAttributes {
			return TooLarge("an element has more than %d attributes", maxAttributes)
		}
	}
	tokens := &countedXML{xml.NewDecoder(bytes.NewReader(data)), f, root, isCell, []string{""}}
	// Text has decoded the file, whatever encoding it still declares.
	tokens.decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	err := xml.NewTokenDecoder(tokens).Decode(v)
	var syntax *xml.SyntaxError
	line, _ := tokens.decoder.InputPos()
	switch {
	case err == nil || errors.Is(err, board.ErrTooLarge):
		return err
	case errors.As(err, &syntax):
		return Invalid("line %d: %s", line, syntax.Msg)
	case errors.Is(err, io.EOF):
		return Invalid("the file holds no XML element")
	}
	return Invalid("line %d: %v", line, err)
}

type countedXML struct {
	decoder *xml.Decoder
	files   *Files
	root    string
	isCell  func(parent, name string) bool
	open    []string
}

func (c *countedXML) Token() (xml.Token, error) {
	token, err := c.decoder.Token()
	switch t := token.(type) {
	case xml.StartElement:
		if len(c.open) == 1 && t.Name.Local != c.root {
			return nil, Invalid("expected <%s>, but the file holds <%.20s>", c.root, t.Name.Local)
		}
		items := 1
		if c.isCell(c.open[len(c.open)-1], t.Name.Local) {
			items = 0
		}
		c.open = append(c.open, t.Name.Local)
		if err := c.files.count(items, len(c.open)); err != nil {
			return nil, err
		}
	case xml.EndElement:
		c.open = c.open[:len(c.open)-1]
	}
	return token, err
}

// Numbers reads the whole numbers, separated by commas, in which editors store
// cells. It holds none of them, where a decoder would hold them all.
type Numbers struct{ Text []byte }

// NumbersIn returns the Numbers of a JSON array.
func NumbersIn(array json.RawMessage) *Numbers {
	return &Numbers{bytes.TrimSuffix(bytes.TrimPrefix(array, []byte("[")), []byte("]"))}
}

// Fill reads len(row) numbers.
func (n *Numbers) Fill(row []uint32) error {
	for i := range row {
		text := skipBlanks(n.Text)
		if len(text) == 0 {
			return ErrFewCells
		}
		value, digits := uint64(0), 0
		for ; digits < min(len(text), 11) && text[digits]-'0' <= 9; digits++ {
			value = value*10 + uint64(text[digits]-'0')
		}
		rest := skipBlanks(text[digits:])
		if digits == 0 || value >= 1<<32 || len(rest) > 0 && rest[0] != ',' {
			return Invalid("expected a whole number and a comma at %.12q", text)
		}
		row[i], n.Text = uint32(value), rest[min(1, len(rest)):]
	}
	return nil
}

// End returns an error if any number is left.
func (n *Numbers) End() error {
	if len(skipBlanks(n.Text)) > 0 {
		return ErrManyCells
	}
	return nil
}

// The ways in which a layer's data can disagree with its size.
var (
	ErrFewCells  = Invalid("the data has fewer cells than its size says")
	ErrManyCells = Invalid("the data has more cells than its size says")
)

func skipBlanks(text []byte) []byte {
	for len(text) > 0 && text[0] <= ' ' {
		text = text[1:]
	}
	return text
}
