package smoothing

import (
	"fmt"
	"math"
)

// DefaultSpacing is the distance between a curve's points, in cells, if none is
// given. A spacing under 1/64 counts as 1/64.
const DefaultSpacing = 0.25

const (
	widestArc   = 2.0 // how far an arc reaches from its bend, in cells
	tightestArc = 1.0 / 64
)

// A knot is a point that the curve passes in a set direction, or in any
// direction if that is zero.
type knot struct {
	at, heading Vec
	bend        Vec // if rounded, the control point of the arc to the next knot
	rounded     bool
}

// curve is the state of one AppendCurved.
type curve struct {
	t       *Terrain
	radius  Vec
	spacing float64
	out     []Vec
}

// AppendCurved is AppendTaut with the bends rounded by quadratic Bézier arcs,
// whose points are at most spacing apart; 0 is DefaultSpacing. It keeps the same
// promises about the ends, the walls and the cost.
//
// A bend with room inside it is cut. A taut path mostly has none, so the curve
// swings out on both sides to pass through the bend. Each arc tightens until it
// is clear and affordable, if need be down to the sharp bend.
func (s *Smoother) AppendCurved(dst []Vec, t *Terrain, r Route, spacing float64) ([]Vec, error) {
	if !(Vec{X: spacing}).finite() || spacing < 0 {
		return dst, fmt.Errorf("%w: spacing %v", ErrInvalid, spacing)
	}
	if err := r.check(t); err != nil {
		return dst, err
	}
	if spacing == 0 {
		spacing = DefaultSpacing
	}
	s.pull(t, &r)
	if len(s.path) < 3 {
		return append(dst, s.path...), nil
	}
	c := curve{t: t, radius: s.radius, spacing: greater(spacing, tightestArc), out: s.spare[:0]}
	s.knots = c.appendKnots(s.knots[:0], s.path)

	// Swinging out costs a little, which comes out of what pulling saved.
	s.piece = append(s.piece[:0], r.From)
	for _, cell := range r.Cells {
		s.piece = append(s.piece, center(cell))
	}
	s.piece = append(s.piece, s.path[len(s.path)-1])
	saved := Cost(t, s.piece) - Cost(t, s.path) - tolerance

	s.spare, c.out = c.out, append(dst, r.From)
	for i, k := range s.knots[1:] {
		if from := s.knots[i]; from.rounded {
			c.arc(from.bend, k.at)
		} else {
			saved -= c.swing(from, k, saved/float64(len(s.knots)-1-i))
		}
	}
	return c.out, nil
}

func unit(v Vec) Vec {
	if length := v.length(); length > tolerance {
		return v.scale(1 / length)
	}
	return Vec{}
}

// appendKnots turns each bend of a taut path into one knot, or into two with an
// arc between them.
func (c *curve) appendKnots(knots []knot, path []Vec) []knot {
	knots = append(knots, knot{at: path[0]})
	for i := 1; i < len(path)-1; i++ {
		bend, before, after := path[i], path[i].sub(path[i-1]), path[i+1].sub(path[i])
		in, out := unit(before), unit(after)
		size := lesser(widestArc, lesser(before.length(), after.length())/2)
		for ; size > 0.2; size /= 2 {
			corner := [3]Vec{bend.sub(in.scale(size)), bend, bend.add(out.scale(size))}
			c.out = append(c.out[:0], corner[0])
			if c.arc(bend, corner[2]); c.clear(c.out) && Cost(c.t, c.out) <= Cost(c.t, corner[:]) {
				knots = append(knots, knot{corner[0], in, bend, true}, knot{at: corner[2], heading: out})
				break
			}
		}
		if size <= 0.2 {
			knots = append(knots, knot{at: bend, heading: unit(in.add(out))})
		}
	}
	return append(knots, knot{at: path[len(path)-1]})
}

// swing joins two knots by an arc, a straight and an arc, and returns what that
// costs more than a straight leg: no more than the allowance.
func (c *curve) swing(a, b knot, allowance float64) (extra float64) {
	start, leg := len(c.out)-1, b.at.sub(a.at)
	askew := func(k knot) bool { return k.heading != (Vec{}) && k.heading.dot(unit(leg)) < 1-tolerance }
	if askew(a) || askew(b) {
		straight := legCost(c.t, a.at, b.at)
		for size := lesser(widestArc/2, leg.length()/4); size >= tightestArc; size /= 2 {
			leave, enter := a.at.add(a.heading.scale(size)), b.at.sub(b.heading.scale(size))
			way := unit(enter.sub(leave)).scale(size)
			if leave != a.at {
				c.arc(leave, leave.add(way))
			}
			if enter != b.at {
				c.line(enter.sub(way))
				c.arc(enter, b.at)
			}
			c.line(b.at)
			if swung := c.out[start:]; c.clear(swung) {
				// It may be longer than the leg, but not on dearer ground.
				cost := Cost(c.t, swung)
				if cost-straight <= allowance && float64(cost*leg.length()) <= float64(float64(straight*length(swung))*1.01) {
					return cost - straight
				}
			}
			c.out = c.out[:start+1]
		}
	}
	c.line(b.at)
	return 0
}

func (c *curve) line(to Vec) {
	if last := &c.out[len(c.out)-1]; to.sub(*last).length() > tolerance || len(c.out) == 1 {
		c.out = append(c.out, to)
	} else {
		*last = to
	}
}

// arc adds a Bézier arc from the last point.
func (c *curve) arc(control, to Vec) {
	from := c.out[len(c.out)-1]
	fastest := 2 * greater(control.sub(from).length(), to.sub(control).length())
	steps := max(2, int(math.Ceil(fastest/c.spacing)))
	for i := 1; i < steps; i++ {
		t := float64(i) / float64(steps)
		c.out = append(c.out, from.toward(control, t).toward(control.toward(to, t), t))
	}
	c.out = append(c.out, to)
}

func (c *curve) clear(path []Vec) bool {
	for i, p := range path[1:] {
		if !Visible(c.t, path[i], p, c.radius) {
			return false
		}
	}
	return true
}
