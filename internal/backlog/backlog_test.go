package backlog

import (
	"slices"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
)

func TestItKeepsTheNewestInOrder(t *testing.T) {
	const agents, kept = 10, 4096 + 80
	var b Backlog[int]
	var want []int
	rng := testmaps.Rand(1)
	for event := range 200_000 {
		b.Add(event, agents)
		want = append(want[max(len(want)+1-kept, 0):], event)
		if rng.IntN(3000) == 0 {
			most := rng.IntN(2 * kept)
			got := b.Take(most)
			if !slices.Equal(got, want[:min(most, len(want))]) {
				t.Fatalf("after event %d it gives %d of %d, or the wrong ones", event, len(got), len(want))
			}
			want = want[len(got):]
		}
	}
	if cap(b.events) > 2*kept {
		t.Errorf("it has room for %d", cap(b.events))
	}
}
