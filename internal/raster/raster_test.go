package raster

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const cols, rows = 9, 8

func newGrid(tb testing.TB, cols, rows int, origin, cellSize Point) *Rasterizer {
	tb.Helper()
	r, err := New(cols, rows, origin, cellSize)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func chain(radius float64, closed bool, xy ...float64) Shape {
	s := Shape{Radius: radius, Closed: closed}
	for p := range slices.Chunk(xy, 2) {
		s.Points = append(s.Points, Point{p[0], p[1]})
	}
	return s
}

func box(center, size Point, angle float64) Shape {
	s := chain(0, true, -1, -1, 1, -1, 1, 1, -1, 1)
	sin, cos := Sincos(angle)
	for i, p := range s.Points {
		x, y := p.X*size.X/2, p.Y*size.Y/2
		s.Points[i] = Point{center.X + x*cos - y*sin, center.Y + x*sin + y*cos}
	}
	return s
}

// draw returns the covered cells as rows of text, and checks the spans' form.
func draw(t *testing.T, r *Rasterizer, s Shape) []string {
	t.Helper()
	kept := Span{0, -1, 0} // a caller's span, which must not be merged with ours
	spans, err := r.AppendSpans([]Span{kept}, s)
	if err != nil || spans[0] != kept {
		t.Fatalf("%v: got %v, %v", s, spans, err)
	}
	picture := slices.Repeat([]string{strings.Repeat(".", int(r.cols))}, int(r.rows))
	last := Span{Y: -1}
	for _, p := range spans[1:] {
		if p.X0 < 0 || p.X0 >= p.X1 || p.X1 > r.cols || p.Y < last.Y || p.Y == last.Y && p.X0 <= last.X1 {
			t.Fatalf("%v: malformed spans %v", s, spans[1:])
		}
		row := picture[p.Y]
		picture[p.Y], last = row[:p.X0]+strings.Repeat("#", int(p.X1-p.X0))+row[p.X1:], p
	}
	return picture
}

// randomCase favours the hard cases: points on borders and corners, edges along
// borders, and outlines that cross or retrace themselves.
func randomCase(t *testing.T, rng *rand.Rand) (*Rasterizer, Shape) {
	size := []Point{{1, 1}, {16, 16}, {0.1, 0.1}, {2, 0.5}, {0.7, 3}}[rng.IntN(5)]
	origin := []Point{{}, {-3.3, 7.1}}[rng.IntN(2)]
	steps := []int{1, 1, 2, 4, 997}[rng.IntN(5)]
	random := func(lo, hi int) float64 { return float64(lo*steps+rng.IntN((hi-lo)*steps+1)) / float64(steps) }
	point := func() Point {
		return Point{origin.X + float64(random(-2, cols+2)*size.X), origin.Y + float64(random(-2, rows+2)*size.Y)}
	}

	s := Shape{Points: []Point{point()}, Closed: rng.IntN(3) > 0}
	if rng.IntN(5) == 0 {
		s = box(point(), Point{random(0, 6) * size.X, random(0, 6) * size.Y}, random(-4, 4)*(math.Pi/2))
	} else {
		upright := rng.IntN(2) == 0
		for i := range rng.IntN(9) {
			p := point()
			if upright && rng.IntN(2) == 0 {
				p.X = s.Points[i].X
			} else if upright {
				p.Y = s.Points[i].Y
			}
			if rng.IntN(8) == 0 {
				p = s.Points[rng.IntN(i+1)]
			}
			s.Points = append(s.Points, p)
		}
	}
	if rng.IntN(3) == 0 {
		s.Radius = random(0, 3) * size.X
	}
	return newGrid(t, cols, rows, origin, size), s
}

// liesOnBorder reports whether a bare edge runs along the cell's top or left
// border, and so may claim it without overlapping it.
func liesOnBorder(r *Rasterizer, s Shape, x, y int) bool {
	outer, inner := r.cell(x, y, 1e-6), r.cell(x, y, -1e-6)
	return s.Radius == 0 && slices.ContainsFunc(segments(s), func(e [2]Point) bool {
		a, b := e[0], e[1]
		onLeft := outer.lo.X < min(a.X, b.X) && max(a.X, b.X) < inner.lo.X
		onTop := outer.lo.Y < min(a.Y, b.Y) && max(a.Y, b.Y) < inner.lo.Y
		return (onLeft || onTop) && touches(Shape{Points: e[:]}, rect{outer.lo, inner.hi})
	})
}

// hasArea is true of shapes that surely have no part without thickness.
func hasArea(s Shape) bool {
	all := segments(s)
	for i, e := range all {
		for _, f := range all[:i] {
			if math.Abs(cross(e[0], e[1], f[0]))+math.Abs(cross(e[0], e[1], f[1])) < 1e-9 {
				return false
			}
		}
	}
	return s.Closed && len(all) > 2
}

func TestAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 8000 {
		r, s := randomCase(t, rng)
		picture := draw(t, r, s)
		for i := range cols * rows {
			x, y := i%cols, i/cols
			got, want := picture[y][x] == '#', touches(s, r.cell(x, y, -1e-6))
			// Between the two insets, the overlap is too slight to call.
			if got == want || got && (touches(s, r.cell(x, y, -1e-9)) || !hasArea(s) && liesOnBorder(r, s, x, y)) {
				continue
			}
			t.Fatalf("%v in cells of %v from %v: cell %d,%d is wrong\n%s", s, r.cellSize, r.origin, x, y, strings.Join(picture, "\n"))
		}
	}
}

func TestNoMoveCrossesAnOutline(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 8000 {
		r, s := randomCase(t, rng)
		s.Radius = []float64{0, 0, 0, 1e-300}[rng.IntN(4)]
		for i := range s.Points {
			nudge := []float64{0, 0, 0, 1, 2, 3}[rng.IntN(6)] * slack // try the tolerance too
			s.Points[i].X += nudge * r.cellSize.X * float64(rng.IntN(3)-1)
			s.Points[i].Y += nudge * r.cellSize.Y * float64(rng.IntN(3)-1)
		}
		picture, outline := draw(t, r, s), segments(s)
		open := func(x, y int) bool { return x >= 0 && x < cols && y < rows && picture[y][x] == '.' }
		for i := range cols * rows {
			x, y := i%cols, i/cols
			for _, to := range [][2]int{{x + 1, y}, {x, y + 1}, {x + 1, y + 1}, {x - 1, y + 1}} {
				if !open(x, y) || !open(to[0], to[1]) || !open(x, to[1]) || !open(to[0], y) {
					continue
				}
				for _, e := range outline {
					if segmentToSegment(e[0], e[1], r.cell(x, y, 0).center(), r.cell(to[0], to[1], 0).center()) < 1e-9 {
						t.Fatalf("%v leaks from %d,%d to %v\n%s", s, x, y, to, strings.Join(picture, "\n"))
					}
				}
			}
		}
	}
}

func TestPictures(t *testing.T) {
	const huge = math.MaxFloat64
	for name, c := range map[string]struct {
		shape Shape
		want  string
	}{
		"box on borders":        {box(Point{2, 2}, Point{2, 2}, 0), ".... .##. .##. ...."},
		"quarter turn":          {box(Point{2, 1.5}, Point{1, 4}, math.Pi/2), ".... #### .... ...."},
		"box above the grid":    {chain(0, true, 0, -2, 2, -2, 4, -2, 4, 0, 0, 0), ".... .... .... ...."},
		"flat box":              {box(Point{2, 2}, Point{2, 0}, 0), ".... .... .##. ...."},
		"circle in a cell":      {chain(0.5, false, 1.5, 1.5), ".... .#.. .... ...."},
		"point on a corner":     {chain(0, false, 2, 1), ".... ..#. .... ...."},
		"line on a border":      {chain(0, false, 2, 0, 2, 3), "..#. ..#. ..#. ...."},
		"hair on a border":      {chain(1e-30, false, 2, -1, 2, 9), ".##. .##. .##. .##."},
		"line through corners":  {chain(0, false, 4, 0, 0, 4), "...# ..#. .#.. #..."},
		"concave":               {chain(0, true, 0, 0, 4, 0, 4, 3, 3, 3, 3, 1, 1, 1, 1, 3, 0, 3), "#### #..# #..# ...."},
		"spike on a border":     {chain(0, true, 0, 0, 2, 0, 2, 2, 4, 2, 0, 2), "##.. ##.. ..## ...."},
		"huge circle":           {chain(huge, false, -1e300, 5), "#### #### #### ####"},
		"huge box":              {box(Point{}, Point{huge, huge}, 1), "#### #### #### ####"},
		"endless wall":          {chain(0.5, false, -huge, 1.5, huge, 1.5), ".... #### .... ...."},
		"ray":                   {chain(0, false, 2e200, 1e200, 0, 0), "##.. ..## .... ...."},
		"long diagonal":         {chain(0, false, -1e8, -1e8, 1e8, 1e8), "#... .#.. ..#. ...#"},
		"far off":               {chain(1e200, false, huge, -huge), ".... .... .... ...."},
		"line around the grid":  {chain(0, false, -1e30, -1e30, 1e30, -1e30, 1e30, 1e30, -1e30, 1e30), ".... .... .... ...."},
		"line leaves and comes": {chain(0, false, 0.5, 0.5, -9, 0.5, -9, 3.5, 0.5, 3.5), "#... .... .... #..."},
	} {
		if got := strings.Join(draw(t, newGrid(t, 4, 4, Point{}, Point{1, 1}), c.shape), " "); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestExtremeNumbersStayNumbers(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	sizes := []float64{5e-324, 1e-300, 1e-7, 0.5, 1, 3, 1e9, 1e18, 1e160, 1e300, math.MaxFloat64}
	size := func() float64 { return sizes[rng.IntN(len(sizes))] }
	signed := func() float64 { return size() * float64(rng.IntN(3)-1) }
	for range 50000 {
		r := newGrid(t, cols, rows, Point{signed(), signed()}, Point{size(), size()})
		s := Shape{Radius: max(0, signed()), Closed: rng.IntN(2) == 0}
		for range 1 + rng.IntN(5) {
			s.Points = append(s.Points, Point{signed(), signed()})
		}
		draw(t, r, s)
		r.listEdges()
		for _, e := range r.edges {
			for y := e.first; y < e.end; y++ {
				if !finite(e.reach(y, left, r.radius)) || !finite(e.reach(y, right, r.radius)) {
					t.Fatalf("%v in cells of %v from %v overflows", s, r.cellSize, r.origin)
				}
			}
		}
	}
}

func TestBadInput(t *testing.T) {
	nan, inf, one := math.NaN(), math.Inf(1), Point{1, 1}
	r := newGrid(t, cols, rows, Point{}, one)
	for want, shapes := range map[error][]Shape{
		ErrEmpty:     {{}, {Closed: true, Radius: 1}},
		ErrNegative:  {chain(-1, false, 1, 1)},
		ErrNotFinite: {chain(nan, false, 1, 1), chain(inf, false, 1, 1), chain(0, true, 1, 1, nan, 2), chain(0, false, 1, -inf)},
	} {
		for _, s := range shapes {
			if spans, err := r.AppendSpans(make([]Span, 1), s); !errors.Is(err, want) || len(spans) != 1 {
				t.Errorf("%v: got %v, %v; want %v", s, spans, err, want)
			}
		}
	}
	for _, size := range []Point{{}, {1, -1}, {nan, 1}, {1, inf}} {
		if _, err := New(1, 1, one, size); !errors.Is(err, ErrGrid) {
			t.Errorf("cell size %v: %v", size, err)
		}
	}
	for _, n := range []int{0, maxSide + 1} {
		if _, err := New(n, 1, one, one); !errors.Is(err, ErrGrid) {
			t.Errorf("%d columns: %v", n, err)
		}
	}
}

func TestSincos(t *testing.T) {
	for angle := -20.0; angle < 20; angle += 0.01 {
		if sin, cos := Sincos(angle); math.Hypot(sin-math.Sin(angle), cos-math.Cos(angle)) > 2e-15 {
			t.Fatalf("Sincos(%v) = %v, %v", angle, sin, cos)
		}
	}
	if sin, cos := Sincos(-math.Pi / 2); sin != -1 || cos != 0 {
		t.Errorf("a quarter turn back gives %v, %v", sin, cos)
	}
}

func TestSameOnEveryPlatform(t *testing.T) {
	rng, hash := rand.New(rand.NewPCG(4, 4)), fnv.New64a()
	for i := range 2000 {
		r, s := randomCase(t, rng)
		sin, cos := Sincos(float64(i))
		fmt.Fprintln(hash, draw(t, r, s), sin, cos)
	}
	if got, want := hash.Sum64(), uint64(0xdc0b760bd5907851); got != want {
		t.Errorf("hash %#x, want %#x", got, want)
	}
}

// smallShapes are 2 or 3 cells across, on cells 16 units wide.
var smallShapes = []struct {
	name string
	at   func(p Point, angle float64) Shape
}{
	{"circle", func(p Point, _ float64) Shape { return chain(16, false, p.X, p.Y) }},
	{"box", func(p Point, _ float64) Shape { return box(p, Point{32, 32}, 0) }},
	{"turned box", func(p Point, angle float64) Shape { return box(p, Point{28, 20}, angle) }},
	{"capsule", func(p Point, angle float64) Shape {
		return chain(8, false, p.X, p.Y, p.X+20*math.Cos(angle), p.Y+20*math.Sin(angle))
	}},
	{"concave", func(p Point, _ float64) Shape {
		return chain(0, true, p.X, p.Y, p.X+16, p.Y+12, p.X+32, p.Y, p.X+16, p.Y+32)
	}},
}

func TestWarmCallsDoNotAllocate(t *testing.T) {
	r := newGrid(t, 512, 512, Point{}, Point{16, 16})
	var spans []Span
	for _, c := range smallShapes {
		s := c.at(Point{96, 96}, 1)
		if n := testing.AllocsPerRun(10, func() { spans, _ = r.AppendSpans(spans[:0], s) }); n != 0 {
			t.Errorf("%s: %v allocations", c.name, n)
		}
	}
}

func BenchmarkSmall(b *testing.B) {
	r, rng := newGrid(b, 512, 512, Point{}, Point{16, 16}), rand.New(rand.NewPCG(5, 5))
	for _, c := range smallShapes {
		var shapes [256]Shape
		for i := range shapes {
			shapes[i] = c.at(Point{8192 * rng.Float64(), 8192 * rng.Float64()}, 7*rng.Float64())
		}
		b.Run(c.name, func(b *testing.B) {
			var spans []Span
			for i := 0; b.Loop(); i++ {
				spans, _ = r.AppendSpans(spans[:0], shapes[i%len(shapes)])
			}
		})
	}
}

func BenchmarkHuge(b *testing.B) {
	r, s := newGrid(b, 16384, 4096, Point{}, Point{1, 1}), box(Point{}, Point{1e30, 1e30}, 1)
	var spans []Span
	for b.Loop() {
		spans, _ = r.AppendSpans(spans[:0], s)
	}
}
