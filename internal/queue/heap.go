package queue

type entry struct {
	rank int64
	item uint32
}

// A heap orders its entries only when it is asked for one, since most searches
// end before they need any.
type heap struct {
	entries []entry
	ordered int // how many of them are in heap order
}

func (h *heap) clear() { h.entries, h.ordered = h.entries[:0], 0 }

func (h *heap) push(e entry) { h.entries = append(h.entries, e) }

func (h *heap) lowest() int64 {
	for ; h.ordered < len(h.entries); h.ordered++ {
		e := h.entries[h.ordered]
		lift(h.entries, h.ordered, e, e.rank)
	}
	return h.entries[0].rank
}

// lift puts e at position i, or above every ancestor that ranks at least over.
func lift(entries []entry, i int, e entry, over int64) {
	for i > 0 && entries[(i-1)/2].rank >= over {
		entries[i] = entries[(i-1)/2]
		i = (i - 1) / 2
	}
	entries[i] = e
}

// pop sinks the hole at the root to a leaf and lifts the last entry from
// there, which needs no unpredictable branch on the way down.
func (h *heap) pop() entry {
	h.lowest()
	entries := h.entries
	n := len(entries) - 1
	top, last := entries[0], entries[n]
	i := 0
	for child := 1; child < n; child = 2*i + 1 {
		child += int(uint64(entries[child+1].rank-entries[child].rank) >> 63)
		entries[i] = entries[child]
		i = child
	}
	lift(entries, i, last, last.rank+1)
	h.entries, h.ordered = entries[:n], n
	return top
}
