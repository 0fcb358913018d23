package main

// #include "bridge.h"
import "C"

import "github.com/gridnav/gridnav/nav"

type replanner struct {
	*nav.Replanner
	grid *grid
	answer
}

//export gn_replanner_create
func gn_replanner_create(owner C.gn_grid, created *C.gn_replanner) C.gn_error {
	return create(owner, (*handle)(created), func(g *grid) (*replanner, error) {
		return &replanner{Replanner: nav.NewReplanner(g.Grid), grid: g}, nil
	})
}

//export gn_replanner_destroy
func gn_replanner_destroy(h C.gn_replanner) C.gn_error {
	return destroy[replanner](handle(h), reads|inTurn)
}

//export gn_replanner_path
func gn_replanner_path(h C.gn_replanner, from, to C.gn_vec, options *C.const_options,
	points *C.gn_vec, capacity C.int32_t, result *C.gn_result) C.gn_error {
	blank(result)
	return use(handle(h), reads|inTurn, func(r *replanner) error {
		reply := toReply(points, capacity, result)
		r.path, r.result = r.AppendPath(r.path[:0], toVec(from), toVec(to), r.grid.options(options))
		return r.give(reply)
	})
}

//export gn_replanner_result
func gn_replanner_result(h C.gn_replanner, points *C.gn_vec, capacity C.int32_t, result *C.gn_result) C.gn_error {
	blank(result)
	return use(handle(h), reads|inTurn, func(r *replanner) error { return r.give(toReply(points, capacity, result)) })
}
