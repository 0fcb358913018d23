package queue

type entry struct {
	rank int64
	item uint32
}

func (q *Queue) pushHeap(e entry) {
	q.heap = append(q.heap, e)
	lift(q.heap, len(q.heap)-1, e, e.rank)
}

// lift puts e at position i, or above every ancestor that ranks at least over.
func lift(h []entry, i int, e entry, over int64) {
	for i > 0 && h[(i-1)/2].rank >= over {
		h[i] = h[(i-1)/2]
		i = (i - 1) / 2
	}
	h[i] = e
}

// popHeap sinks the hole at the root to a leaf and lifts the last entry from
// there, which needs no unpredictable branch on the way down.
func (q *Queue) popHeap() entry {
	h := q.heap
	n := len(h) - 1
	top, last := h[0], h[n]
	i := 0
	for child := 1; child < n; child = 2*i + 1 {
		child += int(uint64(h[child+1].rank-h[child].rank) >> 63)
		h[i] = h[child]
		i = child
	}
	lift(h, i, last, last.rank+1)
	q.heap = h[:n]
	return top
}
