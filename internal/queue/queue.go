// Package queue is the open list of every search in gridnav: a window of
// buckets (Dial, "Algorithm 360", 1969) with a binary heap for the keys that
// fall outside it.
package queue

import "math/bits"

const (
	buckets  = 64 * 64
	headroom = buckets / 8 // below the lowest key, when the window is placed
)

// Queue hands out items by ascending key, to within the width of one bucket.
// Within a bucket the newest item comes first, so a search that ties keeps
// going deeper. A width of 1 makes the order exact.
//
// There is no decrease-key: push the item again and skip the stale entry.
// Call Reset before the first Push.
type Queue struct {
	shift uint8 // a key's rank is key >> shift
	base  int64 // the rank of bucket 0
	below int   // entries in the heap that rank before the window
	size  int

	// owed is how long links must be before the window may go down. Each entry
	// that slide took from the heap is paid for by a push, so none bounces for free.
	owed int

	// Bit w of summary says that filled[w] is not zero, and bit b of
	// filled[w] that heads[64*w+b] starts a list.
	summary uint64
	filled  [buckets / 64]uint64
	heads   [buckets]uint32

	links []link // links[0] is unused, so that 0 ends a list
	heap  heap
}

type link struct{ item, next uint32 }

// Reset empties the queue and makes its buckets 1<<shift wide. The window
// starts round the first key, and follows the lowest one from there.
func (q *Queue) Reset(first int64, shift uint8) {
	for ; q.summary != 0; q.summary &= q.summary - 1 {
		q.filled[bits.TrailingZeros64(q.summary)&63] = 0
	}
	q.shift, q.base, q.below, q.size, q.owed = shift, first>>shift-headroom, 0, 0, 0
	q.links = append(q.links[:0], link{})
	q.heap.clear()
}

// Len returns the number of entries.
func (q *Queue) Len() int { return q.size }

// Push adds an item. Keys are not negative.
func (q *Queue) Push(key int64, item uint32) {
	q.size++
	rank := key >> (q.shift & 63)
	if b := uint64(rank - q.base); b < buckets {
		q.file(b, item)
		return
	}
	q.pushOutside(entry{rank, item})
}

func (q *Queue) pushOutside(e entry) {
	switch {
	case e.rank >= q.base:
		q.heap.push(e)
	case q.below > 0 || len(q.links) < q.owed:
		q.below++
		q.heap.push(e)
	default:
		q.spill()
		q.base = min(q.base-buckets, e.rank-headroom)
		q.file(uint64(e.rank-q.base), e.item)
	}
}

func (q *Queue) file(b uint64, item uint32) {
	word := q.filled[b>>6&63]
	next := q.heads[b&(buckets-1)] & -uint32(word>>(b&63)&1)
	q.heads[b&(buckets-1)] = uint32(len(q.links))
	q.links = append(q.links, link{item, next})
	q.filled[b>>6&63] = word | 1<<(b&63)
	q.summary |= 1 << (b >> 6 & 63)
}

// Pop removes an item of the lowest bucket. No key in the queue, the item's
// included, is below floor. The queue must not be empty.
func (q *Queue) Pop() (item uint32, floor int64) {
	q.size--
	if q.below > 0 {
		q.below--
		e := q.heap.pop()
		return e.item, e.rank << (q.shift & 63)
	}
	if q.summary == 0 {
		q.slide()
	}
	w := bits.TrailingZeros64(q.summary) & 63
	word := q.filled[w]
	b := w<<6 | bits.TrailingZeros64(word)&63
	l := q.links[q.heads[b]]
	q.heads[b] = l.next

	// Whether the bucket is now empty is a coin toss, so do not branch on it.
	word &= word - (uint64(l.next)-1)>>63
	q.filled[w] = word
	q.summary &= q.summary - (^word&(word-1))>>63
	return l.item, (q.base + int64(b)) << (q.shift & 63)
}

// Floor returns what the next Pop would give as its floor. The queue must not
// be empty.
func (q *Queue) Floor() int64 {
	if q.below > 0 || q.summary == 0 {
		return q.heap.lowest() << (q.shift & 63)
	}
	w := bits.TrailingZeros64(q.summary) & 63
	return (q.base + int64(w<<6|bits.TrailingZeros64(q.filled[w]))) << (q.shift & 63)
}

// slide moves the empty window up to the lowest key in the heap.
func (q *Queue) slide() {
	q.base = q.heap.lowest() - headroom
	q.links = q.links[:1]
	for len(q.heap.entries) > 0 && q.heap.lowest()-q.base < buckets {
		e := q.heap.pop()
		q.file(uint64(e.rank-q.base), e.item)
	}
	q.owed = 2 * len(q.links)
}

// spill empties the window into the heap.
func (q *Queue) spill() {
	for ; q.summary != 0; q.summary &= q.summary - 1 {
		w := bits.TrailingZeros64(q.summary) & 63
		for ; q.filled[w] != 0; q.filled[w] &= q.filled[w] - 1 {
			b := w<<6 | bits.TrailingZeros64(q.filled[w])&63
			for i := q.heads[b]; i != 0; i = q.links[i].next {
				q.heap.push(entry{q.base + int64(b), q.links[i].item})
			}
		}
	}
	q.links, q.owed = q.links[:1], 0
}
