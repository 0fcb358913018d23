package smoothing

import "github.com/gridnav/gridnav/internal/board"

// The shortest way down a corridor for a box-shaped body is found as Quickhull finds
// a hull: the corner that sticks furthest over a straight line must be a bend, and
// each side of it is the same problem again.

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

// descend emits the bends between two points of a stretch, and the second point.
func (k *corridor) descend(s stretch, runs []board.Run, from, to fixed) {
	// From here on y is measured along the stretch, from the start of its first row.
	way, top := int64(s.way), int64(s.row+(1-s.way)/2)*one
	a, pending := fixed{from.x, (from.y - top) * way}, append(k.pending[:0], fixed{to.x, (to.y - top) * way})
	for len(pending) > 0 {
		b := pending[len(pending)-1]
		if more := k.appendBends(pending, runs, a, b); len(more) > len(pending) {
			pending = more
		} else {
			a, pending = b, pending[:len(pending)-1]
			k.emit(fixed{a.x, top + a.y*way})
		}
	}
	k.pending = pending
}

// The line's x is kept in units of 2^-fine cells. What sticks over it is compared in
// units of 2^-coarse, and by less than two of those, nothing does.
const (
	fine   = 44
	coarse = 18
)

// appendBends appends the body's place at the corner of each side that sticks furthest
// over the line from a to b, if any does, the later one first.
//
// A row's wall touches the body over some range of y. Whichever way the line leans,
// it is nearest to the walls of one side where those ranges begin, and to the walls of
// the other where they end. So each row has just two points to test.
func (k *corridor) appendBends(dst []fixed, runs []board.Run, a, b fixed) []fixed {
	if b.y <= a.y {
		return dst
	}
	lowAt, highAt := -k.margin.y, one+k.margin.y // from the start of a row
	if b.x < a.x {
		lowAt, highAt = highAt, lowAt
	}
	slope := (b.x - a.x) << 32 / (b.y - a.y)
	had := len(dst)
	for side, at := range [2]int64{lowAt, highAt} {
		first, last := max((a.y-at+one-1)>>fraction, 0), min((b.y-at)>>fraction, int64(len(runs)-1))
		if first > last {
			continue
		}
		margin := k.margin.x * int64(1-2*side)
		line := (a.x-margin)<<(fine-fraction) + slope*(first*one+at-a.y)>>(32+fraction-fine)
		if over, i := overstep(runs[first:last+1], side, line, slope<<(fine-32)); over >= 2<<(fine-coarse) {
			edge := [2]int32{runs[first+i].Lo, runs[first+i].Hi}[side]
			dst = append(dst, fixed{int64(edge)*one + margin, (first+i)*one + at})
		}
	}
	if len(dst) == had+2 && dst[had].y < dst[had+1].y {
		dst[had], dst[had+1] = dst[had+1], dst[had]
	}
	return dst
}

// overstep returns how far the walls of one side reach over a line at most, and in
// which run. Each result carries its index in the low bits, scrambled, so that ties
// fall anywhere and a regular zigzag is not taken one corner at a time.
//
// Inlined, its result would feed a load, and the compiler would then branch for each max.
//
//go:noinline
func overstep(runs []board.Run, side int, line, slope int64) (over, index int64) {
	const (
		low               = 1<<(fine-coarse) - 1
		scramble, inverse = 0x9e3779b1 & low, 0x0e8b2f51 & low
	)
	over = -1 << 63
	if side == 0 {
		for _, run := range runs {
			over = max(over, (int64(run.Lo)<<fine-line)&^low|index&low)
			line, index = line+slope, index+scramble
		}
	} else {
		for _, run := range runs {
			over = max(over, (line-int64(run.Hi)<<fine)&^low|index&low)
			line, index = line+slope, index+scramble
		}
	}
	return over, (over & low) * inverse & low
}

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
