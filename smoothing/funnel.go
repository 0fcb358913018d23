package smoothing

import "github.com/gridnav/gridnav/internal/board"

// The shortest way down a corridor for a box-shaped body is found in one pass by the
// funnel algorithm: Lee and Preparata, "Euclidean Shortest Paths in the Presence of
// Rectilinear Barriers", 1984.

// pull appends the shortest path that passes each wall on the same side as the
// given one does. The body fits at both of its ends.
func (k *corridor) pull(dst []Vec, g ground, path []Vec) []Vec {
	start, end := path[0], path[len(path)-1]
	k.chain(g, path)
	from := toFixed(start)
	k.points = append(k.points[:0], from)
	for i, s := range k.stretches {
		if i == len(k.stretches)-1 {
			k.descend(s, k.runs[s.first:], from, toFixed(end))
			break
		}
		// The path turns back here, round the tip of a wall.
		next := k.stretches[i+1]
		before, after := k.runs[next.first-1], k.runs[next.first+1]
		y := int64(max(next.row, next.row-s.way))*one + int64(s.way)*k.margin.y
		in, out := fixed{int64(before.Hi)*one - k.margin.x, y}, fixed{int64(after.Lo)*one + k.margin.x, y}
		if after.Lo < before.Lo {
			in.x, out.x = int64(before.Lo)*one+k.margin.x, int64(after.Hi)*one-k.margin.x
		}
		k.descend(s, k.runs[s.first:next.first+1], from, in)
		k.emit(out)
		from = out
	}
	dst = append(dst, start)
	for _, p := range k.points[min(1, len(k.points)-1) : len(k.points)-1] {
		if k.snug.x != 0 {
			p.x = p.x&^(one-1) + half
		}
		if k.snug.y != 0 {
			p.y = p.y&^(one-1) + half
		}
		if v := (Vec{float64(p.x) / one, float64(p.y) / one}); v != dst[len(dst)-1] {
			dst = append(dst, v)
		}
	}
	if dst[len(dst)-1] != end {
		dst = append(dst, end)
	}
	return dst
}

// A corner is where the body's centre is when its box touches a wall's corner.
type corner struct {
	x, y int32 // y is measured along the stretch
	side int32 // 0 if the wall is on the low-x side, else 1
}

// descend emits the bends between two points of a stretch, and the second point.
func (k *corridor) descend(s stretch, runs []board.Run, from, to fixed) {
	way, top := int64(s.way), int64(s.row+(1-s.way)/2)*one
	apex, end := fixed{from.x, (from.y - top) * way}, fixed{to.x, (to.y - top) * way}
	corners := k.listCorners(runs, apex, end)

	// Each side of the funnel holds the corners, from first to last, that a string from
	// the apex would wrap on its way to the newest one there.
	if len(k.sides[0]) <= len(corners) {
		k.sides = [2][]fixed{make([]fixed, 2*len(corners)+2), make([]fixed, 2*len(corners)+2)}
	}
	var first, last [2]int
	k.sides[0][0], k.sides[1][0] = apex, apex
	for _, c := range corners {
		p, side, inward := fixed{int64(c.x), int64(c.y)}, c.side&1, int64(1-2*c.side)
		mine, n := k.sides[side], last[side]
		for n > first[side] && across(mine[n-1], mine[n], p)*inward >= 0 {
			n--
		}
		if n == first[side] {
			// If p is beyond the other side too, the string has met corners there.
			other, i := k.sides[side^1], first[side^1]
			for ; i < last[side^1] && across(other[i], other[i+1], p)*inward > 0; i++ {
				k.emit(fixed{other[i+1].x, top + other[i+1].y*way})
			}
			mine[n], first[side^1] = other[i], i
		}
		mine[n+1], last[side] = p, n+1
	}
	for _, p := range k.sides[0][first[0]+1 : last[0]+1] {
		k.emit(fixed{p.x, top + p.y*way})
	}
}

// across is positive if c lies on the high-x side of the line from a to b.
func across(a, b, c fixed) int64 { return (b.y-a.y)*(c.x-a.x) - (b.x-a.x)*(c.y-a.y) }

// listCorners returns the corners between two points in order, and then the second.
//
// Whether a row has a corner is unpredictable, so each row writes two, and only the
// count says whether to keep them.
func (k *corridor) listCorners(runs []board.Run, from, to fixed) []corner {
	if len(k.corners) < 2*len(runs) {
		k.corners = make([]corner, 4*len(runs))
	}
	corners, n := k.corners, 0
	mx, my := int32(k.margin.x), int32(k.margin.y)
	for i, line := 1, int32(one); i < len(runs); i, line = i+1, line+one {
		a, b := runs[i-1], runs[i]
		if a == b {
			continue
		}
		// A wall that begins at this line is met before it; one that ends, after.
		lowBegins, highBegins := (a.Lo-b.Lo)>>31, (b.Hi-a.Hi)>>31 // all ones if so
		hasLow, hasHigh := nonzero(a.Lo-b.Lo), nonzero(a.Hi-b.Hi)
		swap := int(highBegins&^lowBegins) & hasLow
		corners[n+swap] = corner{max(a.Lo, b.Lo)*one + mx, line + my - 2*my&lowBegins, 0}
		corners[n+hasLow-swap] = corner{min(a.Hi, b.Hi)*one - mx, line + my - 2*my&highBegins, 1}
		n += hasLow + hasHigh
	}
	first := 0
	for first < n && int64(corners[first].y) < from.y {
		first++
	}
	for n > first && int64(corners[n-1].y) > to.y {
		n--
	}
	corners[n] = corner{int32(to.x), int32(to.y), 0}
	return corners[first : n+1]
}

func nonzero(v int32) int { return int(uint32(v|-v) >> 31) }

// emit adds a bend, in place of the last one if that turns out to be none.
func (k *corridor) emit(p fixed) {
	n := len(k.points)
	a, b := k.points[max(n-2, 0)], k.points[n-1]
	if n > 1 && (b.x-a.x)*(p.y-a.y) == (b.y-a.y)*(p.x-a.x) {
		k.points[n-1] = p
	} else if p != b {
		k.points = append(k.points, p)
	}
}
