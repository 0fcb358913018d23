package smoothing_test

import (
	"image"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/jps"
	"github.com/gridnav/gridnav/smoothing"
)

// beside returns an open cell at a grid corner, and the point of it nearest there.
func beside(m *testmaps.Map, corner image.Point) (image.Point, vec) {
	for _, back := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		if cell := corner.Sub(back); m.At(cell) != 0 {
			return cell, vec{X: float64(corner.X) - float64(back.X)*1e-6, Y: float64(corner.Y) - float64(back.Y)*1e-6}
		}
	}
	return corner, vec{}
}

func TestNearThePublishedAnyAngleOptima(t *testing.T) {
	plain, queries := testmaps.Scenario(t, "anyangle", "AcrosstheCape")
	m := load(t, plain)
	var searcher jps.Searcher
	var smoother smoothing.Smoother
	excess := 0.0
	for _, q := range queries {
		var r smoothing.Route
		var from, to image.Point
		from, r.From = beside(plain, q.From)
		to, r.To = beside(plain, q.To)
		r.Cells, _ = searcher.AppendPath(nil, m, from, to, jps.Options{})
		path, err := smoother.AppendTaut(nil, m.Terrain(), r)
		length := testmaps.PathCost(plain, path)
		if err != nil || length < q.Length-1e-4 {
			t.Fatalf("%+v: length %v: %v", q, length, err)
		}
		excess += 100 * (length/q.Length - 1) / float64(len(queries))
	}
	t.Logf("%.3f%% above the optimum", excess)
	if excess > 0.1 {
		t.Error("too far from the optimum")
	}
}
