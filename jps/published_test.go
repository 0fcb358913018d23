package jps_test

import (
	"image"
	"math"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/jps"
)

func (w world) checkPublished(t *testing.T, s *jps.Searcher, q testmaps.Query) {
	t.Helper()
	path, result := s.AppendPath(nil, w.Map, q.From, q.To, jps.Options{})
	if result.Status.HasPath() != (q.Length >= 0) || q.Length >= 0 && math.Abs(result.Cost-q.Length) > 0.006 {
		t.Fatalf("%+v: %+v", q, result)
	}
	if q.Length >= 0 {
		w.checkWalk(t, path, result, q.From, q.To)
	}
}

func TestPublishedLengths(t *testing.T) {
	for _, name := range testmaps.MovingAI {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			plain, queries := testmaps.Scenario(t, "movingai", name)
			if testing.Short() {
				queries = testmaps.Sample(queries, 20)
			}
			w := load(t, plain, jps.EightWay)
			var s jps.Searcher
			for range 2 {
				for _, q := range queries {
					w.checkPublished(t, &s, q)
				}
				w.Optimize()
			}
		})
	}
}

func TestPublishedChangingMaps(t *testing.T) {
	for _, name := range []string{"dao_arena2", "switch_sc1_Aurora_TheFrozenSea"} {
		for _, how := range []string{"plain", "optimized", "stepped"} {
			t.Run(name+"/"+how, func(t *testing.T) {
				t.Parallel()
				size, commands := testmaps.Dynamic(t, name)
				if testing.Short() {
					commands = commands[:500]
				}
				w := load(t, testmaps.New(size.X, size.Y, 1), jps.EightWay)
				var s jps.Searcher
				for i, c := range commands {
					if how == "optimized" && i%(len(commands)/12) == 1 {
						w.Optimize()
					} else if how == "stepped" {
						w.OptimizeStep(1000)
					}
					if c.Patch == nil {
						w.checkPublished(t, &s, c.Query)
						continue
					}
					must(t, w.SetCosts(c.Patch.Bounds().Add(c.At), c.Patch.Costs))
					for j, cost := range c.Patch.Costs {
						w.plain.Set(c.At.Add(image.Pt(j%c.Patch.Cols, j/c.Patch.Cols)), cost)
					}
				}
			})
		}
	}
}
