package interop_test

import (
	"errors"
	"image"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/interop"
)

var walker = tileLayer{0, 1, 2, 255, 1, 1, 9, 0, blocked + 2: 30}

func newTerrain(tb testing.TB, tiles *tileGrid) *interop.Terrain {
	tb.Helper()
	terrain, err := interop.NewTerrain(tiles, walker, nav.FourWay)
	must(tb, err)
	return terrain
}

func syncTerrain(tb testing.TB, terrain *interop.Terrain, want int) {
	tb.Helper()
	if changed, err := terrain.Sync(); changed != want || err != nil {
		tb.Fatalf("Sync() = %d, %v; want %d changes", changed, err, want)
	}
}

func TestTerrainFollowsEdits(t *testing.T) {
	for seed := range testmaps.Seeds(30) {
		rng := testmaps.Rand(seed)
		tiles := &tileGrid{testmaps.New(1+rng.IntN(80), 1+rng.IntN(80), 2), image.Pt(1+rng.IntN(33), 1+rng.IntN(33))}
		terrain, want := newTerrain(t, tiles), testmaps.New(tiles.Cols, tiles.Rows, 2)
		size := nav.Vec{X: float64(tiles.cell.X), Y: float64(tiles.cell.Y)}
		if got := terrain.Grid().Config(); got != (nav.Config{Cols: tiles.Cols, Rows: tiles.Rows, CellSize: size, Moves: nav.FourWay}) {
			t.Fatalf("seed %d: %+v for cells of %v", seed, got, size)
		}
		for range 8 {
			wantGround(t, terrain.Grid(), want)
			for range rng.IntN(4) {
				tiles.Fill(tiles.Rect(rng, 40), uint8(rng.IntN(len(walker))))
			}
			changes := 0
			for i, tile := range tiles.Costs {
				if want.Costs[i] != walker[tile] {
					want.Costs[i] = walker[tile]
					changes++
				}
			}
			syncTerrain(t, terrain, changes)
		}
		wantGround(t, terrain.Grid(), want)
	}
}

func TestTerrainOwnsTheCellsButNotTheObstacles(t *testing.T) {
	terrain := newTerrain(t, &tileGrid{testmaps.Draw("..2."), image.Pt(1, 1)})
	g := terrain.Grid()
	_, err := g.AddObstacle(nav.ObstacleConfig{Shape: nav.Circle(0.2), At: g.Center(image.Pt(3, 0))})
	must(t, err)
	must(t, g.SetCost(image.Pt(0, 0), 7))
	syncTerrain(t, terrain, 1)
	wantGround(t, g, testmaps.Draw("..2#"))
}

func TestTerrainRefusesBadSources(t *testing.T) {
	sized := func(cols, rows int) *tileGrid {
		return &tileGrid{&testmaps.Map{Cols: cols, Rows: rows}, image.Pt(8, 8)}
	}
	for source, want := range map[*tileGrid]error{nil: nav.ErrInvalid, sized(0, 4): nav.ErrInvalid, sized(1<<20, 1<<20): nav.ErrTooLarge} {
		if terrain, err := interop.NewTerrain(source, walker, nav.EightWay); terrain != nil || !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	for _, other := range []tileGrid{{testmaps.Draw("###"), image.Pt(8, 8)}, {testmaps.Draw("##"), image.Pt(8, 9)}} {
		tiles := &tileGrid{testmaps.Draw(".2"), image.Pt(8, 8)}
		terrain := newTerrain(t, tiles)
		*tiles = other
		if _, err := terrain.Sync(); !errors.Is(err, nav.ErrInvalid) {
			t.Errorf("after a resize: %v", err)
		}
		wantGround(t, terrain.Grid(), testmaps.Draw(".2"))
	}
}

func TestTerrainSyncAllocatesNothing(t *testing.T) {
	tiles := &tileGrid{testmaps.Town(70, 70), image.Pt(16, 16)}
	terrain := newTerrain(t, tiles)
	tiles.Costs[0] = 1
	_, err := terrain.Sync()
	must(t, err)
	if n := testing.AllocsPerRun(20, func() {
		syncTerrain(t, terrain, 0)
		tiles.Costs[0] ^= blocked
		syncTerrain(t, terrain, 1)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkTerrainSync(b *testing.B) {
	terrain := newTerrain(b, &tileGrid{testmaps.Town(512, 512), image.Pt(16, 16)})
	b.ReportAllocs()
	for b.Loop() {
		syncTerrain(b, terrain, 0)
	}
}
