package main

// #include "bridge.h"
import "C"

import (
	"math"

	"github.com/gridnav/gridnav/nav"
)

// An answer is the last path and its result. Keeping them lets a caller whose buffer
// was too short ask again with no second search.
type answer struct {
	path   []nav.Vec
	result nav.Result
}

// A reply is where a caller wants an answer. It is checked before the search.
type reply struct {
	points []nav.Vec
	result *C.gn_result
}

func toReply(points *C.gn_vec, capacity C.int32_t, result *C.gn_result) reply {
	return reply{vecs(buffer(points, capacity, "points")), need(result, "result")}
}

func (a *answer) give(to reply) error {
	setResult(to.result, &a.result, len(a.path))
	return copyPath(to.points, a.path)
}

func copyPath(points, path []nav.Vec) error {
	if len(points) < len(path) {
		return errShortBuffer
	}
	copy(points, path)
	return nil
}

func setResult(dst *C.gn_result, r *nav.Result, points int) {
	*dst = C.gn_result{
		status: C.gn_status(r.Status), point_count: fromCount(points), goal: C.int32_t(r.Goal), cost: C.double(r.Cost), stale: C.bool(r.Stale),
		stats: C.gn_stats{
			expanded: C.int64_t(r.Stats.Expanded), generated: C.int64_t(r.Stats.Generated), peak_open: C.int64_t(r.Stats.PeakOpen),
			search_ns: C.int64_t(r.Stats.Search), rebuild_ns: C.int64_t(r.Stats.Rebuild), smooth_ns: C.int64_t(r.Stats.Smooth),
		},
	}
}

func fromCount(points int) C.int32_t {
	atMost(points, math.MaxInt32, "points")
	return C.int32_t(points)
}
