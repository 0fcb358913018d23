package graph_test

import (
	"container/heap"
	"image"
	"math"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav/graph"
)

type plainEntry[S any] struct {
	state          S
	cost, priority float64
}

type plainHeap[S any] []plainEntry[S]

func (h plainHeap[S]) Len() int      { return len(h) }
func (h plainHeap[S]) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *plainHeap[S]) Push(e any)   { *h = append(*h, e.(plainEntry[S])) }

func (h plainHeap[S]) Less(i, j int) bool {
	return h[i].priority < h[j].priority || h[i].priority == h[j].priority && h[i].cost > h[j].cost
}

func (h *plainHeap[S]) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

// plainAStar is the textbook search. It returns the cost alone, which favours it.
func plainAStar[S comparable](p graph.Problem[S], start S) float64 {
	open, best := &plainHeap[S]{{state: start}}, map[S]float64{start: 0}
	var edges []graph.Edge[S]
	for open.Len() > 0 {
		at := heap.Pop(open).(plainEntry[S])
		if at.cost > best[at.state] {
			continue
		}
		if p.IsGoal(at.state) {
			return at.cost
		}
		edges = p.AppendEdges(edges[:0], at.state)
		for _, e := range edges {
			if known, seen := best[e.To]; !seen || at.cost+e.Cost < known*(1-1e-12) {
				best[e.To] = at.cost + e.Cost
				heap.Push(open, plainEntry[S]{e.To, at.cost + e.Cost, at.cost + e.Cost + p.Estimate(e.To)})
			}
		}
	}
	return inf
}

// race times a warm Finder, a new one and the textbook on one problem.
func race[S comparable](b *testing.B, name string, p graph.Problem[S], start S) {
	var warm graph.Finder[S]
	path, want := warm.AppendPath(nil, p, start, graph.Options{})
	run := func(way string, search func() float64) {
		b.Run(name+"/"+way, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if got := search(); !testmaps.Same(got, want.Cost) {
					b.Fatalf("cost %v, want %v", got, want.Cost)
				}
			}
		})
	}
	with := func(f *graph.Finder[S]) float64 {
		_, result := f.AppendPath(path[:0], p, start, graph.Options{})
		return result.Cost
	}
	run("warm", func() float64 { return with(&warm) })
	run("new", func() float64 { return with(new(graph.Finder[S])) })
	run("plain", func() float64 { return plainAStar(p, start) })
}

// across leads over a map to its last cell.
func across(m *testmaps.Map) graph.Problem[image.Point] {
	goal := image.Pt(m.Cols-1, m.Rows-1)
	p := plane(goal)
	p.AppendEdges = func(dst []graph.Edge[image.Point], from image.Point) []graph.Edge[image.Point] {
		for i := range 9 {
			to := from.Add(image.Pt(i%3-1, i/3-1))
			if cost := m.At(to); cost != 0 && to != from {
				dst = append(dst, graph.Edge[image.Point]{To: to, Cost: float64(cost) * [...]float64{math.Sqrt2, 1}[i%2]})
			}
		}
		return dst
	}
	p.Estimate = func(at image.Point) float64 { return math.Hypot(float64(at.X-goal.X), float64(at.Y-goal.Y)) }
	return p
}

func BenchmarkAgainstTheTextbook(b *testing.B) {
	race(b, "puzzle", puzzle(manhattan), board{8, 6, 7, 2, 5, 4, 3, 0, 1})
	race(b, "steps4", plane(image.Pt(2, 2)), image.Point{})
	race(b, "steps2000", plane(image.Pt(1000, 1000)), image.Point{})
	for _, kind := range testmaps.Awkwards {
		if kind.Name == "noise" || kind.Name == "stripes" {
			race(b, kind.Name+"16", across(kind.Make(16)), image.Point{})
			race(b, kind.Name+"512", across(kind.Make(512)), image.Point{})
		}
	}
}
