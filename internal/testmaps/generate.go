package testmaps

import (
	"fmt"
	"image"
	"iter"
	"math/rand/v2"
	"os"
)

// Rand returns a generator with a fixed seed.
func Rand(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// Random returns a small map of an awkward shape, with scattered and blocky
// walls and, if terrain is set, mixed costs.
func Random(rng *rand.Rand, terrain bool) *Map {
	sizes := []image.Point{
		{1, 1 + rng.IntN(40)}, {2 + rng.IntN(10), 2 + rng.IntN(10)}, {8 + rng.IntN(32), 8 + rng.IntN(32)},
		{20 + rng.IntN(30), 20 + rng.IntN(30)}, {61 + rng.IntN(6), 3 + rng.IntN(20)}, {253 + rng.IntN(6), 2 + rng.IntN(8)},
	}
	size := sizes[rng.IntN(len(sizes))]
	if rng.IntN(2) == 0 {
		size.X, size.Y = size.Y, size.X
	}
	m := New(size.X, size.Y, 1)
	if terrain {
		m.Fill(m.Bounds(), uint8(1+rng.IntN(3)))
		for range rng.IntN(2 + len(m.Costs)/(4<<rng.IntN(6))) {
			m.Fill(m.Rect(rng, 1+rng.IntN(12)), Cost(rng, true))
		}
	}
	for range rng.IntN(2 + len(m.Costs)/60) {
		m.Fill(m.Rect(rng, 5), 0)
	}
	for range int(float64(len(m.Costs)) * []float64{0, 0, 0.01, 0.1, 0.3}[rng.IntN(5)]) {
		m.Set(m.Cell(rng), 0)
	}
	return m
}

// Cost returns a cost for an edit: a wall, floor or, if terrain is set, more.
func Cost(rng *rand.Rand, terrain bool) uint8 {
	if terrain {
		return []uint8{0, 1, 1, 2, 3, 4, 9, 255}[rng.IntN(8)]
	}
	return uint8(rng.IntN(2))
}

// Town returns open ground with buildings on about a quarter of it.
func Town(cols, rows int) *Map {
	rng, m := Rand(1), New(cols, rows, 1)
	for range cols * rows / 400 {
		m.Fill(m.Rect(rng, 20), 0)
	}
	return m
}

// Caves returns rounded caverns, grown from noise by a majority rule.
func Caves(cols, rows int) *Map {
	rng, m := Rand(2), New(cols, rows, 1)
	for i := range m.Costs {
		if rng.IntN(100) < 44 {
			m.Costs[i] = 0
		}
	}
	for range 4 {
		next := New(cols, rows, 0)
		for i := range next.Costs {
			open := 0
			for n := range 9 {
				open += int(m.At(image.Pt(i%cols+n%3-1, i/cols+n/3-1)))
			}
			next.Costs[i] = uint8(open / 5)
		}
		m = next
	}
	return m
}

// Winding returns one corridor that snakes through every second row.
func Winding(cols, rows int, cost uint8) *Map {
	m := New(cols, rows, cost)
	for y := 1; y < rows; y += 2 {
		gap := y / 2 % 2
		m.Fill(image.Rect(gap, y, cols-1+gap, y+1), 0)
	}
	return m
}

// Seeds yields the seeds of a property test: the first n, or with
// GRIDNAV_SEEDS=FROM,TIMES in the environment, TIMES as many from FROM on.
func Seeds(n int) iter.Seq[int] {
	from, times := 0, 1
	_, _ = fmt.Sscanf(os.Getenv("GRIDNAV_SEEDS"), "%d,%d", &from, &times)
	return func(yield func(int) bool) {
		for seed := from; seed < from+n*times; seed++ {
			if !yield(seed) {
				return
			}
		}
	}
}

// Hills returns a town whose ground is in blobs of different costs.
func Hills(cols, rows int) *Map {
	rng, m := Rand(3), Town(cols, rows)
	for range cols * rows / 250 {
		center, radius, cost := m.Cell(rng), 2+rng.IntN(16), []uint8{1, 2, 3, 5, 8}[rng.IntN(5)]
		for i := range 4 * radius * radius {
			d := image.Pt(i%(2*radius)-radius, i/(2*radius)-radius)
			if p := center.Add(d); d.X*d.X+d.Y*d.Y < radius*radius && m.At(p) != 0 {
				m.Set(p, cost)
			}
		}
	}
	return m
}

// Thorough reports whether GRIDNAV_SEEDS asks for more than the quick tests.
func Thorough() bool { return os.Getenv("GRIDNAV_SEEDS") != "" }
