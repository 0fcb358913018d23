package main

// #include "bridge.h"
import "C"

import (
	"slices"
	"sync/atomic"

	"github.com/gridnav/gridnav/nav"
)

// A handle is what every handle type of the header converts to.
type handle struct{ index, generation C.uint32_t }

var generations atomic.Uint32

// newHandle takes its generation from one counter for the whole library. So a
// handle of another kind or another owner matches nothing, as a stale one does not.
func newHandle(index int) handle {
	for {
		if generation := generations.Add(1); generation != 0 {
			return handle{C.uint32_t(index), C.uint32_t(generation)}
		}
	}
}

// indexes hands out small numbers, and reuses those that come back.
type indexes struct {
	issued int
	unused []int
}

func (x *indexes) live() int { return x.issued - len(x.unused) }

func (x *indexes) take() int {
	if last := len(x.unused) - 1; last >= 0 {
		index := x.unused[last]
		x.unused = x.unused[:last]
		return index
	}
	x.issued++
	return x.issued - 1
}

func (x *indexes) put(h handle) { x.unused = append(x.unused, int(h.index)) }

// A table holds the nav handles behind one owner's C handles: a grid's profiles or
// obstacles, or a navigator's agents. The owner's lock guards it.
type table[T any] struct {
	indexes
	slots []slot[T]
}

type slot[T any] struct {
	generation C.uint32_t // 0 while it is unused
	value      T
}

func (t *table[T]) add(value T) handle {
	h := newHandle(t.take())
	t.slots = slices.Grow(t.slots, 1)[:t.issued]
	t.slots[h.index] = slot[T]{h.generation, value}
	return h
}

// find returns the zero value for a stale handle, which is stale to nav too.
func (t *table[T]) find(h handle) (value T, ok bool) {
	if uint(h.index) < uint(len(t.slots)) && t.slots[h.index].generation == h.generation && h.generation != 0 {
		return t.slots[h.index].value, true
	}
	return value, false
}

// need is find that refuses a stale handle.
func (t *table[T]) need(h handle, name string) T {
	value, ok := t.find(h)
	if !ok {
		refuse(nav.ErrStaleHandle, "not a live gn_%s of this owner", name)
	}
	return value
}

func (t *table[T]) remove(h handle) {
	t.slots[h.index] = slot[T]{}
	t.put(h)
}
