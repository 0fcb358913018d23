package tiled

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"

	"github.com/gridnav/gridnav/internal/source"
)

const maxPoints = 1 << 16 // of one polygon

type object struct {
	extent
	form
	X        float64  `xml:"x,attr"`
	Y        float64  `xml:"y,attr"`
	Rotation *float64 `xml:"rotation,attr"` // nil takes the template's
	GID      GID      `xml:"gid,attr"`
	Template string   `xml:"template,attr"`
}

// form is an object's kind of shape. The zero form is a rectangle.
type form struct {
	Ellipse  flag      `xml:"ellipse"`
	Capsule  flag      `xml:"capsule"`
	Point    flag      `xml:"point"`
	Text     *struct{} `xml:"text"`
	Polygon  *points   `xml:"polygon"`
	Polyline *points   `xml:"polyline"`
}

// flag is a boolean in JSON, and an empty element in XML.
type flag bool

func (f *flag) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*f = true
	return d.Skip()
}

type points []Point

func (p *points) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		Points string `xml:"points,attr"`
	}
	if err := d.DecodeElement(&element, &start); err != nil {
		return err
	}
	count := strings.Count(element.Points, ",")
	if count > maxPoints {
		return source.TooLarge("a polygon has more than %d points", maxPoints)
	}
	*p = make(points, 0, count)
	for pair := range strings.FieldsSeq(element.Points) {
		first, second, _ := strings.Cut(pair, ",")
		x, errX := strconv.ParseFloat(first, 64)
		y, errY := strconv.ParseFloat(second, 64)
		if errX != nil || errY != nil {
			return source.Invalid("%.40q is not a point", pair)
		}
		*p = append(*p, Point{X: x, Y: y})
	}
	return nil
}

type template struct {
	root
	Tileset *tilesetRef `xml:"tileset"`
	Object  *object     `xml:"object"`
	sets    []tilesetRef
}

func (m *Map) template(name string) (*template, error) {
	if t := m.templates[name]; t != nil {
		return t, nil
	}
	t := &template{}
	switch err := m.load(name, "template", t); {
	case err != nil:
		return nil, err
	case t.Object == nil:
		return nil, source.Invalid("template %.300q holds no object", name)
	case t.Object.Template != "":
		return nil, circular("template", name)
	}
	if t.Tileset != nil {
		t.sets = []tilesetRef{*t.Tileset}
	}
	m.templates[name] = t
	return t, m.link(t.sets, name)
}

// complete fills in what an object in the file from leaves to its template. It
// also returns the tilesets that the object's GID counts in.
func (m *Map) complete(o object, from string) (object, []tilesetRef, error) {
	if o.Template == "" {
		return o, m.sets, nil
	}
	if len(o.Template) > maxPath {
		return o, nil, errLongName
	}
	t, err := m.template(source.Resolve(from, o.Template))
	if err != nil {
		return o, nil, err
	}
	if o.Width <= 0 || o.Height <= 0 {
		o.extent = t.Object.extent
	}
	o.form, o.Rotation = cmp.Or(o.form, t.Object.form), cmp.Or(o.Rotation, t.Object.Rotation)
	if o.GID != 0 {
		return o, m.sets, nil
	}
	o.GID = t.Object.GID
	return o, t.sets, nil
}

// Object is an object of a layer, with its template applied.
type Object struct {
	Tile Placed // zero unless it shows a tile
	object
}

// Objects calls visit with each object of a layer.
func (m *Map) Objects(l *Layer, visit func(Object) error) error {
	for _, o := range l.objects {
		var tile Placed
		o, sets, err := m.complete(o, m.name)
		if err == nil && o.GID.ID() != 0 {
			tile, err = find(sets, o.GID)
		}
		if err == nil {
			err = visit(Object{tile, o})
		}
		if err != nil {
			return fmt.Errorf("the object at (%g,%g): %w", o.X, o.Y, err)
		}
	}
	return nil
}
