package smoothing

import (
	"image"
	"slices"

	"github.com/gridnav/gridnav/internal/board"
)

const (
	fraction = 16
	one      = 1 << fraction
	half     = one / 2
)

// fixed is a position in units of 1/one cells. Whole numbers make pulling exact.
type fixed struct{ x, y int64 }

func toFixed(v Vec) fixed {
	return fixed{int64(float64(v.X*one) + 0.5), int64(float64(v.Y*one) + 0.5)}
}

func (p fixed) row() int { return int(p.y >> fraction) }

// A corridor is the chain of runs that a path goes through, one in each row that it
// crosses. Any path through the same chain passes each wall on the same side.
type corridor struct {
	margin fixed // half the body's box, short of half a cell so that no gap is empty
	snug   fixed // 1 on an axis where it is short only for that reason

	runs      []board.Run
	stretches []stretch

	corners []corner
	sides   [2][]fixed
	points  []fixed
}

// A stretch is a part of the chain that goes all down the map, or all up. Its last
// run is the first of the next.
type stretch struct {
	first    int // of its runs
	row, way int // of that run, and from each to the next
}

func (k *corridor) setMargin(margin Vec) {
	m := toFixed(margin)
	k.margin = fixed{min(m.x, half-1), min(m.y, half-1)}
	k.snug = fixed{m.x - k.margin.x, m.y - k.margin.y}
}

// chain lists the runs of a path. At either end the body may reach into one more
// row, whose walls count too.
func (k *corridor) chain(g ground, path []Vec) {
	a := toFixed(path[0])
	column, row := int(a.x>>fraction), a.row()
	over := k.overhang(g, a)
	k.runs, k.stretches = append(k.runs[:0], g.Run(column, row+over)), k.stretches[:0]
	if over != 0 {
		k.cross(g, row+over, -over, 1, a.x<<fraction, 0, false)
	}
	for _, p := range path[1:] {
		b := toFixed(p)
		if rows := b.row() - a.row(); rows != 0 {
			way, rise := 1, one-a.y&(one-1)
			if rows < 0 {
				way, rise = -1, one-rise
			}
			slope := (b.x - a.x) << (2 * fraction) / max(b.y-a.y, a.y-b.y)
			k.cross(g, a.row(), way, rows*way, a.x<<fraction+slope*rise>>fraction, slope, over != 0)
		}
		a = b
	}
	if over = k.overhang(g, a); over != 0 {
		last := k.stretches[max(len(k.stretches)-1, 0):]
		if len(last) == 0 || last[0].way == over || k.runs[len(k.runs)-2] != g.Run(int(a.x>>fraction), a.row()+over) {
			k.cross(g, a.row(), over, 1, a.x<<fraction, 0, false)
		}
	}
}

// overhang returns the way to the other row that the body at p reaches into, or 0.
func (k *corridor) overhang(g ground, p fixed) (way int) {
	if depth := p.y & (one - 1); depth < k.margin.y {
		way = -1
	} else if one-depth < k.margin.y {
		way = 1
	}
	if way != 0 && g.wall(image.Pt(int(p.x>>fraction), p.row()+way)) {
		return 0
	}
	return way
}

// cross adds the runs of some rows beyond a row, which a leg enters at x, x+slope
// and so on, in units of 1/one² cells. A run that the path only dips into, and
// leaves the way it came, drops out of the chain.
func (k *corridor) cross(g ground, row, way, rows int, x, slope int64, overhung bool) {
	for ; rows > 0 && len(k.stretches) > 0; row, rows, x = row+way, rows-1, x+slope {
		last, n := k.stretches[len(k.stretches)-1], len(k.runs)
		if last.way == way {
			k.runs = board.AppendRuns(k.runs, g.Terrain, row+way, way, rows, x, slope)
			return
		}
		if k.runs[n-2] != g.Run(int(x>>(2*fraction)), row+way) {
			break
		}
		if overhung && n == 2 {
			// The body starts in both of these runs, so keep both.
			slices.Reverse(k.runs)
			k.stretches[0] = stretch{0, row, way}
			continue
		}
		if k.runs = k.runs[:n-1]; last.first == n-2 {
			k.stretches = k.stretches[:len(k.stretches)-1]
		}
	}
	if rows > 0 {
		k.stretches = append(k.stretches, stretch{len(k.runs) - 1, row, way})
		k.runs = board.AppendRuns(k.runs, g.Terrain, row+way, way, rows, x, slope)
	}
}
