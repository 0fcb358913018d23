package main

// #include "bridge.h"
import "C"

import (
	"reflect"
	"sync"
	"sync/atomic"

	"github.com/gridnav/gridnav/nav"
)

// An object is what a grid, finder, pool, replanner, field or navigator handle names.
type object struct {
	handle
	grid  *grid
	value any // one of those types, by pointer
	turn  sync.Mutex
	dead  atomic.Bool
	_     [20]byte // fills a cache line, so that two threads' finders share none
}

// A registry finds objects by handle. Looking one up writes to no memory.
type registry struct {
	mutex sync.Mutex // guards changes, and every grid's members
	indexes
	slots atomic.Pointer[[]atomic.Pointer[object]]
}

var objects registry

func init() { objects.slots.Store(new([]atomic.Pointer[object])) }

func (r *registry) add(g *grid, value any) handle {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	atMost(r.live()+1, C.GN_MAX_COUNT, "handles")
	o := &object{handle: newHandle(r.take()), grid: g, value: value}
	slots := *r.slots.Load()
	if int(o.index) == len(slots) {
		grown := make([]atomic.Pointer[object], 2*len(slots)+16)
		for i := range slots {
			grown[i].Store(slots[i].Load())
		}
		slots = grown
		r.slots.Store(&grown)
	}
	slots[o.index].Store(o)
	g.members[o] = true
	return o.handle
}

// remove drops an object, and with a grid all its members.
func (r *registry) remove(o *object) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	drop := func(o *object) {
		o.dead.Store(true)
		(*r.slots.Load())[o.index].Store(nil)
		r.put(o.handle)
		delete(o.grid.members, o)
	}
	drop(o)
	if o.value == o.grid {
		for member := range o.grid.members {
			drop(member)
		}
	}
}

func (r *registry) count() int {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.live()
}

// find refuses a handle that is not that of a live T.
func find[T any](h handle) (*object, *T) {
	if slots := *objects.slots.Load(); uint(h.index) < uint(len(slots)) {
		if o := slots[h.index].Load(); o != nil && o.handle == h {
			if value, ok := o.value.(*T); ok {
				return o, value
			}
		}
	}
	refuseStale[T]()
	return nil, nil
}

func refuseStale[T any]() {
	refuse(nav.ErrStaleHandle, "not a live gn_%s", reflect.TypeFor[T]().Name())
}

// An access says which locks a call takes. The object's turn comes first.
type access uint8

const (
	reads  access = 0      // side by side with other readers of the grid
	writes access = 1 << 0 // alone on the grid
	inTurn access = 1 << 1 // and alone on the object
)

// use runs the body of an export on a live object, guarded and under its locks.
func use[T any](h handle, how access, body func(*T) error) C.gn_error {
	return guard(func() error {
		o, value := find[T](h)
		if how&inTurn != 0 {
			o.turn.Lock()
		}
		door := o.grid.gate.enter(how&writes != 0)
		defer func() {
			o.grid.gate.leave(door)
			if how&inTurn != 0 {
				o.turn.Unlock()
			}
		}()
		if o.dead.Load() { // destroyed while this call waited
			refuseStale[T]()
		}
		return body(value)
	})
}

// create is the export that makes a member of a grid.
func create[T any](owner C.gn_grid, created *handle, build func(*grid) (*T, error)) C.gn_error {
	blank(created)
	return use(handle(owner), reads, func(g *grid) error {
		need(created, "the pointer for the new handle")
		value, err := build(g)
		if err == nil {
			*created = objects.add(g, value)
		}
		return err
	})
}

// destroy is the export that ends an object, once the calls that use it have returned.
func destroy[T any](h handle, how access) C.gn_error {
	return use(h, how, func(*T) error {
		o, _ := find[T](h)
		objects.remove(o)
		return nil
	})
}
