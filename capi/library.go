package main

/*
#cgo CFLAGS: -I../include
#cgo linux LDFLAGS: -Wl,--wrap=pthread_getattr_np
#include "bridge.h"
*/
import "C"

import (
	"runtime"
	"runtime/debug"

	"github.com/gridnav/gridnav/nav"
)

// A call needs a free P, and without one waits for another thread's search to be
// preempted. So there are more Ps than a job system is likely to have threads.
func init() { runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), 2*runtime.NumCPU()+8)) }

// toWorkers stops at one worker a core: more would only take search memory.
func toWorkers(workers C.int32_t) int { return min(size(workers, "workers"), runtime.NumCPU()) }

//export gn_version
func gn_version() C.int32_t { return C.GN_VERSION }

//export gn_memory_usage
func gn_memory_usage(memory *C.gn_memory) C.gn_error {
	return guard(func() error {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		*need(memory, "memory") = C.gn_memory{
			heap_bytes: C.uint64_t(stats.HeapAlloc), allocations: C.uint64_t(stats.Mallocs), handles: C.int32_t(objects.count()),
		}
		return nil
	})
}

//export gn_release_memory
func gn_release_memory() C.gn_error {
	return guard(func() error {
		debug.FreeOSMemory()
		return nil
	})
}

// names holds the names of an enumeration as C strings, which are never freed. It is
// an array because a host's leak checker sees pointers in globals, but not in Go's heap.
type names [16]*C.char

func namesUpTo[T interface {
	~uint8
	String() string
}](last T) (all names) {
	for value := range last + 1 {
		all[value] = C.CString(value.String())
	}
	return all
}

func (n *names) of(value C.int32_t) *C.const_char {
	if value < 0 || int(value) >= len(n) || n[value] == nil {
		return unknownName
	}
	return n[value]
}

var (
	unknownName = C.CString("unknown")
	errorNames  = namesUpTo(errorCode(C.GN_ERR_INTERNAL))
	statusNames = namesUpTo(nav.Searching)
	stateNames  = namesUpTo(nav.Removed)
	eventNames  = namesUpTo(nav.EventBuried)
)

//export gn_error_name
func gn_error_name(code C.gn_error) *C.const_char { return errorNames.of(code) }

//export gn_status_name
func gn_status_name(status C.gn_status) *C.const_char { return statusNames.of(status) }

//export gn_state_name
func gn_state_name(state C.gn_state) *C.const_char { return stateNames.of(state) }

//export gn_event_kind_name
func gn_event_kind_name(kind C.gn_event_kind) *C.const_char { return eventNames.of(kind) }
