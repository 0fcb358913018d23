package main

// #include "bridge.h"
import "C"

import (
	"image"
	"math"
	"unsafe"

	"github.com/gridnav/gridnav/nav"
)

// need refuses a null pointer.
func need[T any](p *T, name string) *T {
	if p == nil {
		refuse(nav.ErrInvalid, "%s is null", name)
	}
	return p
}

// blank zeroes an output, so that a refused call leaves nothing that looks like an answer.
func blank[T any](p *T) {
	if p != nil {
		var zero T
		*p = zero
	}
}

// size refuses a negative number.
func size(n C.int32_t, name string) int {
	if n < 0 {
		refuse(nav.ErrInvalid, "%s cannot be %d", name, n)
	}
	return int(n)
}

// atMost refuses a count that is past its limit.
func atMost(n, limit int, name string) {
	if n > limit {
		refuse(nav.ErrTooLarge, "%d %s, but the limit is %d", n, name, limit)
	}
}

// buffer views the caller's memory, of any length, as a slice.
func buffer[T any](p *T, n C.int32_t, name string) []T {
	if n < 0 {
		refuse(nav.ErrInvalid, "%s cannot have %d items", name, n)
	}
	if n == 0 {
		return nil
	}
	return unsafe.Slice(need(p, name), n)
}

// array is buffer for items that may each take memory or time.
func array[T any](p *T, n C.int32_t, name string) []T {
	atMost(int(n), C.GN_MAX_COUNT, name)
	return buffer(p, n, name)
}

// optional is array for an output that may be null.
func optional[T any](p *T, n C.int32_t, name string) []T {
	if p == nil {
		return nil
	}
	return array(p, n, name)
}

// unreserved refuses a struct that was not zeroed, or is from a later version.
func unreserved(reserved []C.uint32_t, name string) {
	var bits C.uint32_t
	for _, word := range reserved {
		bits |= word
	}
	if bits != 0 {
		refuse(nav.ErrInvalid, "the reserved words of a %s are not zero; start from {0}", name)
	}
}

// toEnum narrows a constant, and keeps an unknown one unknown for nav to refuse.
func toEnum[T ~uint8](value C.int32_t) T { return T(min(uint32(value), math.MaxUint8)) }

// vecs needs no copy, since a gn_vec is laid out as a nav.Vec is.
func vecs(points []C.gn_vec) []nav.Vec {
	return unsafe.Slice((*nav.Vec)(unsafe.Pointer(unsafe.SliceData(points))), len(points))
}

var _ [unsafe.Sizeof(nav.Vec{})]byte = [C.sizeof_gn_vec]byte{}

func toVec(v C.gn_vec) nav.Vec   { return nav.Vec{X: float64(v.x), Y: float64(v.y)} }
func fromVec(v nav.Vec) C.gn_vec { return C.gn_vec{x: C.double(v.X), y: C.double(v.Y)} }

func toCell(c C.gn_cell) image.Point   { return image.Pt(int(c.x), int(c.y)) }
func fromCell(p image.Point) C.gn_cell { return C.gn_cell{x: C.int32_t(p.X), y: C.int32_t(p.Y)} }

func toRect(r C.gn_rect) image.Rectangle {
	corner := image.Pt(int(r.x), int(r.y))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(size(r.cols, "cols"), size(r.rows, "rows")))}
}

// options translates a caller's options, and refuses bad ones.
func (g *grid) options(o *C.gn_options) nav.Options {
	if o == nil {
		return nav.Options{}
	}
	unreserved(o.reserved[:], "gn_options")
	opt := nav.Options{
		Algorithm: toEnum[nav.Algorithm](o.algorithm),
		Heuristic: toEnum[nav.Heuristic](o.heuristic),
		Smoothing: toEnum[nav.Smoothing](o.smoothing),
		Radius:    float64(o.radius), Weight: float64(o.weight), Spacing: float64(o.spacing),
		MaxWork:           int(o.max_work),
		AllowPartial:      bool(o.allow_partial),
		AllowBlockedStart: bool(o.allow_blocked_start),
		AllowBlockedGoal:  bool(o.allow_blocked_goal),
		Timed:             bool(o.timed),
	}
	if o.profile.generation != 0 {
		opt.Profile = g.profiles.need(handle(o.profile), "profile")
	}
	if err := g.Check(opt); err != nil {
		panic(refusal{err})
	}
	return opt
}

// toGoals translates a caller's goals, into the memory of scratch.
func toGoals(scratch []nav.Goal, goals *C.gn_goal, count C.int32_t) []nav.Goal {
	scratch = scratch[:0]
	for _, goal := range array(goals, count, "goals") {
		unreserved(goal.reserved[:], "gn_goal")
		scratch = append(scratch, nav.Goal{At: toVec(goal.at), Size: toVec(goal.size), Range: float64(goal._range), Beside: bool(goal.beside)})
	}
	return scratch
}
