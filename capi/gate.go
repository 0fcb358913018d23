package main

import (
	"sync"
	"sync/atomic"
	"unsafe"
)

// A gate lets in many readers or one writer. Unlike with a sync.RWMutex, readers
// count themselves on separate cache lines, so they do not slow each other down.
// A writer that waits keeps new readers out.
type gate struct {
	writer  sync.Mutex    // held by the writer; readers that meet one queue here
	writing atomic.Bool   // set before the writer looks at the counts
	left    chan struct{} // holds one: tells the writer to look again
	doors   [1 << doorBits]struct {
		_       [60]byte
		readers atomic.Int32
	}
	_ [60]byte
}

const (
	doorBits   = 5
	writerDoor = -1
)

// enter waits for its turn, and returns the door to leave by.
func (g *gate) enter(write bool) (door int) {
	if write {
		g.writer.Lock()
		g.writing.Store(true)
		for i := range g.doors {
			for g.doors[i].readers.Load() != 0 {
				<-g.left
			}
		}
		return writerDoor
	}

	// Each thread has a stack of its own, so a hash of that spreads them out.
	door = int(uint32(uintptr(unsafe.Pointer(&write))>>12) * 0x9e3779b1 >> (32 - doorBits))
	g.doors[door].readers.Add(1)
	if g.writing.Load() {
		g.leave(door)
		g.writer.Lock()
		g.doors[door].readers.Add(1)
		g.writer.Unlock()
	}
	return door
}

func (g *gate) leave(door int) {
	if door == writerDoor {
		g.writing.Store(false)
		g.writer.Unlock()
		return
	}
	g.doors[door].readers.Add(-1)
	if g.writing.Load() {
		select {
		case g.left <- struct{}{}:
		default:
		}
	}
}
