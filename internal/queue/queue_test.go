package queue

import (
	"math/rand/v2"
	"testing"
)

func TestPopsTheLowestBucket(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var q Queue
	for round := range 200 {
		shift := uint8(round % 7)
		spread := int64(1) << rng.IntN(40)
		q.Reset(rng.Int64N(spread), shift)
		held := map[uint32]int64{}
		for item := range uint32(300) {
			if held[item] = rng.Int64N(spread); round%3 == 0 {
				held[item] = held[item] / 300 * int64(300-item) // falling, as a greedy search's do
			}
			q.Push(held[item], item)
			for q.Len() > 0 && rng.IntN(5) < 2 {
				lowest := spread
				for _, key := range held {
					lowest = min(lowest, key)
				}
				peeked := q.Floor()
				got, floor := q.Pop()
				key, ok := held[got]
				if !ok || key>>shift != lowest>>shift || floor != lowest>>shift<<shift || peeked != floor {
					t.Fatalf("round %d: popped key %d with floors %d and %d; the lowest is %d", round, key, peeked, floor, lowest)
				}
				delete(held, got)
			}
			if q.Len() != len(held) {
				t.Fatalf("Len is %d, want %d", q.Len(), len(held))
			}
		}
	}
}

func TestTiesGoToTheNewest(t *testing.T) {
	var q Queue
	q.Reset(0, 4)
	for item := range uint32(3) {
		q.Push(100, item)
	}
	for _, want := range []uint32{2, 1, 0} {
		if got, _ := q.Pop(); got != want {
			t.Fatalf("popped %d, want %d", got, want)
		}
	}
}
