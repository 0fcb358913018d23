package smoothing

import "image"

// A path passes through a chain of runs, one in each row that it crosses, and
// wherever two of them end at different columns there is a wall corner. The
// shortest way down the chain for a box-shaped body is found as Quickhull finds
// a hull: the corner that sticks furthest over a straight line must be a bend,
// and each side of it is the same problem again. Whole numbers make it exact.

const (
	fraction = 16
	one      = 1 << fraction
	half     = one / 2
)

// fixed is a position in units of 1/one cells.
type fixed struct{ x, y int32 }

func toFixed(v Vec) fixed {
	return fixed{int32(float64(v.X*one) + 0.5), int32(float64(v.Y*one) + 0.5)}
}

type run struct{ y, lo, hi int32 }

// A corner is where the body's centre is when its box touches a wall's corner.
type corner struct {
	fixed
	side int32 // 1 if the wall is on the right of a path going down the screen, else -1
}

type corridor struct {
	margin fixed // half the body's box, short of half a cell so that no gap is empty
	snug   fixed // 1 on an axis where it is short only for that reason

	runs    []run
	corners []corner
	pending []int32
	out     []Vec
}

func (k *corridor) setMargin(margin Vec) {
	m := toFixed(margin)
	k.margin = fixed{min(m.x, half-1), min(m.y, half-1)}
	k.snug = fixed{m.x - k.margin.x, m.y - k.margin.y}
}

// pull appends the shortest path that passes each wall on the same side as the
// given one does. The body fits at both of its ends.
func (k *corridor) pull(dst []Vec, g ground, path []Vec) []Vec {
	start, end := path[0], path[len(path)-1]
	k.out = append(dst, start)
	from, runs := toFixed(start), k.chain(g, path)
	for i := 1; i < len(runs)-1; i++ {
		if before, after := runs[i-1], runs[i+1]; before.y == after.y {
			// The path turns back here, round the tip of a wall.
			y := max(before.y, runs[i].y)*one + (runs[i].y-before.y)*k.margin.y
			in, out := fixed{before.hi*one - k.margin.x, y}, fixed{after.lo*one + k.margin.x, y}
			if after.lo < before.lo {
				in.x, out.x = before.lo*one+k.margin.x, after.hi*one-k.margin.x
			}
			k.descend(runs[:i+1], from, in)
			k.emit(in)
			k.emit(out)
			from, runs, i = out, runs[i:], 0
		}
	}
	k.descend(runs, from, toFixed(end))
	if len(k.out) > len(dst)+1 && toFixed(k.out[len(k.out)-1]) == toFixed(end) {
		k.out = k.out[:len(k.out)-1]
	}
	return append(k.out, end)
}

func runAt(g ground, x, y int) run {
	lo, hi := g.Run(x, y)
	return run{int32(y), int32(lo), int32(hi)}
}

// chain lists the runs that a path goes through, without any that it only dips
// into and leaves the way it came.
func (k *corridor) chain(g ground, path []Vec) []run {
	a := toFixed(path[0])
	y := int(a.y >> fraction)
	runs := append(k.runs[:0], run{y: -1}, runAt(g, int(a.x>>fraction), y))
	for _, p := range path[1:] {
		b := toFixed(p)
		if last := int(b.y >> fraction); last != y {
			// x is where the leg crosses into the next row, with twice the precision.
			step, rise := 1, int64(y+1)*one-int64(a.y)
			if last < y {
				step, rise = -1, one-rise
			}
			slope := int64(b.x-a.x) << (2 * fraction) / int64(max(b.y-a.y, a.y-b.y))
			for x := int64(a.x)<<fraction + slope*rise>>fraction; y != last; x += slope {
				y += step
				if next := runAt(g, int(x>>(2*fraction)), y); runs[len(runs)-2] == next {
					runs = runs[:len(runs)-1]
				} else {
					runs = append(runs, next)
				}
			}
		}
		a = b
	}

	// At either end the body may reach into one more row, whose walls count too.
	first := 1
	if extra, ok := k.overhang(g, toFixed(path[0])); ok && (len(runs) == 2 || runs[2] != extra) {
		runs[0], first = extra, 0
	}
	if extra, ok := k.overhang(g, a); ok && runs[len(runs)-2] != extra {
		runs = append(runs, extra)
	}
	k.runs = runs
	return runs[first:]
}

func (k *corridor) overhang(g ground, p fixed) (extra run, ok bool) {
	cell := image.Pt(int(p.x>>fraction), int(p.y>>fraction))
	switch depth := p.y & (one - 1); {
	case depth < k.margin.y:
		cell.Y--
	case one-depth < k.margin.y:
		cell.Y++
	default:
		return run{}, false
	}
	if g.wall(cell) {
		return run{}, false
	}
	return runAt(g, cell.X, cell.Y), true
}

// descend emits the bends between two points, along runs that all go one way.
func (k *corridor) descend(runs []run, from, to fixed) {
	if len(runs) < 2 {
		return
	}
	corners := k.listCorners(runs, from, to)
	a, pending := 0, append(k.pending[:0], int32(len(corners)-1))
	for {
		b := int(pending[len(pending)-1])
		if bend := furthest(corners[a : b+1]); bend > 0 {
			pending = append(pending, int32(a+bend))
		} else if a, pending = b, pending[:len(pending)-1]; len(pending) > 0 {
			k.emit(corners[a].fixed)
		} else {
			break
		}
	}
	k.pending = pending
}

// listCorners returns the two ends and the corners between them, in order.
//
// Whether a row has a corner is unpredictable, so each row writes two, and only
// the count says whether to keep them.
func (k *corridor) listCorners(runs []run, from, to fixed) []corner {
	if len(k.corners) < 2*len(runs)+2 {
		k.corners = make([]corner, 4*len(runs))
	}
	corners, n := k.corners, 1
	way := runs[1].y - runs[0].y
	line, ahead := max(runs[0].y, runs[1].y)*one, way*k.margin.y
	a := runs[0]
	for _, b := range runs[1:] {
		// A wall that begins at this line is met before it; one that ends, after.
		lowBegins, highBegins := (a.lo-b.lo)>>31, (b.hi-a.hi)>>31 // all ones if so
		hasLow, hasHigh := nonzero(a.lo-b.lo), nonzero(a.hi-b.hi)
		swap := int(highBegins&^lowBegins) & hasLow
		corners[n+swap] = corner{fixed{max(a.lo, b.lo)*one + k.margin.x, line + ahead - 2*ahead&lowBegins}, way}
		corners[n+hasLow-swap] = corner{fixed{min(a.hi, b.hi)*one - k.margin.x, line + ahead - 2*ahead&highBegins}, -way}
		n += hasLow + hasHigh
		a, line = b, line+way*one
	}
	first := 1
	for first < n && (corners[first].y-from.y)*way < 0 {
		first++
	}
	for n > first && (corners[n-1].y-to.y)*way > 0 {
		n--
	}
	corners[first-1].fixed, corners[n].fixed = from, to
	return corners[first-1 : n+1]
}

func nonzero(v int32) int { return int(uint32(v|-v) >> 31) }

// furthest returns the index of the corner that sticks furthest over the line
// between the first and the last, or 0 if none does. A tie goes to the one nearest
// the middle, which keeps the work down on a regular zigzag.
func furthest(corners []corner) (index int) {
	last := len(corners) - 1
	a, b := corners[0], corners[last]
	dx, dy := int64(b.x-a.x), int64(b.y-a.y)
	offset, most := dy*int64(a.x)-dx*int64(a.y), int64(1)
	for i := 1; i < last; i++ {
		c := &corners[i]
		if over := int64(c.side) * (dy*int64(c.x) - dx*int64(c.y) - offset); over >= most {
			most, index = over+int64(uint64(last-2*i)>>63), i
		}
	}
	return index
}

func (k *corridor) emit(p fixed) {
	if k.snug.x != 0 {
		p.x = p.x&^(one-1) + half
	}
	if k.snug.y != 0 {
		p.y = p.y&^(one-1) + half
	}
	if v := (Vec{float64(p.x) / one, float64(p.y) / one}); v != k.out[len(k.out)-1] {
		k.out = append(k.out, v)
	}
}
