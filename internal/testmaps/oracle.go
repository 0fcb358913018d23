package testmaps

import (
	"container/heap"
	"fmt"
	"image"
	"math"
)

// The oracles are slow and plain, and share no code with the library.

// Move returns the cost of one move, and whether it is legal.
func (m *Map) Move(p, q image.Point, fourWay bool) (cost float64, legal bool) {
	d := q.Sub(p)
	length := math.Hypot(float64(d.X), float64(d.Y))
	legal = length > 0 && length < 1.5 && (length == 1 || !fourWay) &&
		m.At(p) != 0 && m.At(q) != 0 && m.At(image.Pt(p.X, q.Y)) != 0 && m.At(image.Pt(q.X, p.Y)) != 0
	return length * (float64(m.At(p)) + float64(m.At(q))) / 2, legal
}

// Distances returns the cheapest cost from any of the sources to every cell, row
// by row, with +Inf where there is no way.
func (m *Map) Distances(fourWay bool, sources ...image.Point) []float64 {
	return m.dijkstra(sources, func(p, q image.Point) (float64, bool) { return m.Move(p, q, fourWay) })
}

// Distance returns the cheapest cost between two cells, or +Inf.
func (m *Map) Distance(from, to image.Point, fourWay bool) float64 {
	return m.Distances(fourWay, from)[to.Y*m.Cols+to.X]
}

// FewestMoves returns the least number of moves between two cells, or +Inf.
func (m *Map) FewestMoves(from, to image.Point, fourWay bool) float64 {
	return m.dijkstra([]image.Point{from}, func(p, q image.Point) (float64, bool) {
		_, legal := m.Move(p, q, fourWay)
		return 1, legal
	})[to.Y*m.Cols+to.X]
}

func (m *Map) dijkstra(sources []image.Point, move func(p, q image.Point) (float64, bool)) []float64 {
	dist := make([]float64, len(m.Costs))
	for i := range dist {
		dist[i] = math.Inf(1)
	}
	var open visits
	for _, p := range sources {
		if m.At(p) != 0 {
			dist[p.Y*m.Cols+p.X] = 0
			open = append(open, visit{p, 0})
		}
	}
	for len(open) > 0 {
		v := open[0]
		heap.Pop(&open)
		if v.cost > dist[v.at.Y*m.Cols+v.at.X] {
			continue
		}
		for n := range 9 {
			q := v.at.Add(image.Pt(n%3-1, n/3-1))
			if cost, legal := move(v.at, q); legal && v.cost+cost < dist[q.Y*m.Cols+q.X]-1e-9 {
				dist[q.Y*m.Cols+q.X] = v.cost + cost
				open = append(open, visit{q, v.cost + cost})
				heap.Fix(&open, len(open)-1)
			}
		}
	}
	return dist
}

type visit struct {
	at   image.Point
	cost float64
}

type visits []visit

func (v visits) Len() int           { return len(v) }
func (v visits) Less(i, j int) bool { return v[i].cost < v[j].cost }
func (v visits) Swap(i, j int)      { v[i], v[j] = v[j], v[i] }
func (v *visits) Push(x any)        { *v = append(*v, x.(visit)) }
func (v *visits) Pop() any          { *v = (*v)[:len(*v)-1]; return nil }

// Walk follows a grid path cell by cell, and returns its cost and its number of
// moves. It fails on an illegal move, or on a point that is not a turn.
func (m *Map) Walk(path []image.Point, fourWay bool) (cost float64, moves int, err error) {
	var previous image.Point
	for i := 1; i < len(path); i++ {
		run := path[i].Sub(path[i-1])
		n := max(run.X, -run.X, run.Y, -run.Y)
		if n == 0 || run.Div(n).Mul(n) != run || run.Div(n) == previous {
			return 0, 0, fmt.Errorf("%v to %v is no new straight or 45° run", path[i-1], path[i])
		}
		previous = run.Div(n)
		for p := path[i-1]; p != path[i]; p = p.Add(previous) {
			step, legal := m.Move(p, p.Add(previous), fourWay)
			if !legal {
				return 0, 0, fmt.Errorf("illegal move from %v to %v", p, p.Add(previous))
			}
			cost += step
			moves++
		}
	}
	return cost, moves, nil
}

// Same reports whether two costs agree to within rounding.
func Same(a, b float64) bool { return a == b || math.Abs(a-b) <= 1e-6*max(1, min(a, b)) }
