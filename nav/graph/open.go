package graph

import (
	"math"

	"github.com/gridnav/gridnav/internal/queue"
)

// openList hands out nodes in exact order of priority. A priority fills a
// queue's whole key and leaves no bits for breaking ties, so the nodes that tie
// at the frontier move to a second queue, ordered by estimate.
//
// A priority below the frontier, which takes an inconsistent or weighted
// estimate, is served first, and its ties are left to the queue.
type openList struct {
	byPriority, tied queue.Queue
	frontier         int64 // the key of the priority that all of tied share
}

// key orders as v does, for v of zero or more. Abs is for negative zero.
func key(v float64) int64 { return int64(math.Float64bits(math.Abs(v))) }

func (o *openList) reset() {
	o.byPriority.Reset(0, 0)
	o.tied.Reset(0, 0)
	o.frontier = -1
}

func (o *openList) len() int { return o.byPriority.Len() + o.tied.Len() }

func (o *openList) push(id uint32, priority, estimate float64) {
	if key(priority) == o.frontier {
		o.tied.Push(key(estimate), id)
	} else {
		o.byPriority.Push(key(priority), id)
	}
}

// pop removes the best entry. The list must not be empty.
func (o *openList) pop(estimates []float64) uint32 {
	q := &o.byPriority
	if q.Len() > 0 && q.Floor() < o.frontier {
		id, _ := q.Pop()
		return id
	}
	if o.tied.Len() == 0 {
		o.tied.Reset(0, 0)
		for o.frontier = q.Floor(); q.Len() > 0 && q.Floor() == o.frontier; {
			id, _ := q.Pop()
			o.tied.Push(key(estimates[id]), id)
		}
	}
	id, _ := o.tied.Pop()
	return id
}
