package jps

import (
	"image"
	"math"
	"testing"
)

func TestMarksWrapRound(t *testing.T) {
	m, err := NewMap(5, 3, EightWay)
	if err != nil || m.Fill(image.Rect(2, 0, 3, 2), 0) != nil {
		t.Fatal(err)
	}
	for algorithm := range BidirectionalGreedy + 1 {
		var s Searcher
		_, want := s.AppendPath(nil, m, image.Point{}, image.Pt(4, 2), Options{Algorithm: algorithm})
		memory := &s.own.sides[0]
		memory.ceiling = math.MaxInt64 - 3*memory.span + 1
		for range 6 {
			if _, got := s.AppendPath(nil, m, image.Point{}, image.Pt(4, 2), Options{Algorithm: algorithm}); got != want || got.Status != Found {
				t.Fatalf("%v: got %+v, want %+v", algorithm, got, want)
			}
		}
		if memory.ceiling > 6*memory.span {
			t.Fatal("the marks did not wrap")
		}
	}
}
