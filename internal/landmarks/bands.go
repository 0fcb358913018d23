package landmarks

import "math/bits"

// bands is the set of one landmark's heights that have been flattened.
type bands struct {
	flat  [1024]uint64
	below [1024]uint16 // how many are flat in the words before each
	stale int          // the words at the end whose count is out of date
}

// level returns a height with all flat ones beneath it taken out.
func (b *bands) level(height uint16) int32 {
	w := height >> 6
	return int32(height) - int32(b.below[w]) - int32(bits.OnesCount64(b.flat[w]&(1<<(height&63)-1)))
}

// flatten adds the heights from lo to hi. Call recount before the next level.
func (b *bands) flatten(lo, hi int) {
	for w := lo >> 6; w <= hi>>6; w++ {
		mask := ^uint64(0) << max(lo-64*w, 0) & (^uint64(0) >> max(64*w+63-hi, 0))
		if mask&^b.flat[w] != 0 {
			b.flat[w] |= mask
			b.stale = max(b.stale, len(b.below)-1-w)
		}
	}
}

func (b *bands) recount() {
	for w := len(b.below) - b.stale; w < len(b.below); w++ {
		b.below[w] = b.below[w-1] + uint16(bits.OnesCount64(b.flat[w-1]))
	}
	b.stale = 0
}
