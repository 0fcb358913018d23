package smoothing

import (
	"image"
	"math"
)

// Cost returns what it costs to walk a path: each stretch's length times the
// cost of its cell. Walls count as free, and points off the map give +Inf.
func Cost(t *Terrain, path []Vec) (cost float64) {
	for i, p := range path {
		if !p.on(t.Bounds()) {
			return math.Inf(1)
		}
		if i > 0 {
			cost += legCost(t, path[i-1], p)
		}
	}
	return cost
}

func legCost(t *Terrain, a, b Vec) float64 {
	if a.X > b.X {
		a, b = b, a
	}
	x, y := newAxis(a.X, b.X, 0), newAxis(a.Y, b.Y, 0)
	sum, end := 0.0, int(b.X)+1
	for row := int(lesser(a.Y, b.Y)); row <= int(greater(a.Y, b.Y)); row++ {
		now, leave := 0.0, 1.0
		if y.inverse != 0 {
			now, leave = y.between(float64(row), float64(row+1))
			now, leave = greater(now, 0), lesser(leave, 1)
		} else if row != int(a.Y) {
			continue
		}
		stop := min(int(x.at(leave))+1, end)
		for column := min(int(x.at(now)), stop-1); column < stop; {
			hi := int(t.Run(column, row).Hi)
			until := leave
			if hi < stop {
				_, until = x.between(0, float64(hi))
			}
			sum += float64((until - now) * float64(t.Cost(image.Pt(column, row))))
			now, column = until, hi
		}
	}
	return float64(sum * b.sub(a).length())
}
