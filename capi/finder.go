package main

// #include "bridge.h"
import "C"

import "github.com/gridnav/gridnav/nav"

type finder struct {
	*nav.Finder
	grid *grid
	answer
	goals  []nav.Goal
	visits []nav.Visit

	given      C.gn_options
	translated nav.Options
}

// options is the grid's, for callers who mostly repeat themselves. Options that were
// valid stay so, and checking them is a tenth of a short query's time.
func (f *finder) options(o *C.gn_options) *nav.Options {
	if o == nil {
		return &defaults
	}
	if *o != f.given {
		f.translated, f.given = f.grid.options(o), *o
	}
	return &f.translated
}

var defaults nav.Options

//export gn_finder_create
func gn_finder_create(owner C.gn_grid, created *C.gn_finder) C.gn_error {
	return create(owner, (*handle)(created), func(g *grid) (*finder, error) {
		return &finder{Finder: nav.NewFinder(g.Grid), grid: g}, nil
	})
}

//export gn_finder_destroy
func gn_finder_destroy(h C.gn_finder) C.gn_error { return destroy[finder](handle(h), reads|inTurn) }

//export gn_finder_path
func gn_finder_path(h C.gn_finder, from, to C.gn_vec, options *C.const_options,
	points *C.gn_vec, capacity C.int32_t, result *C.gn_result) C.gn_error {
	blank(result)
	return use(handle(h), reads|inTurn, func(f *finder) error {
		reply := toReply(points, capacity, result)
		f.path, f.result = f.AppendPath(f.path[:0], toVec(from), toVec(to), *f.options(options))
		return f.give(reply)
	})
}

//export gn_finder_path_to
func gn_finder_path_to(h C.gn_finder, from C.gn_vec, goals *C.const_goal, goalCount C.int32_t, options *C.const_options,
	points *C.gn_vec, capacity C.int32_t, result *C.gn_result) C.gn_error {
	blank(result)
	return use(handle(h), reads|inTurn, func(f *finder) error {
		reply := toReply(points, capacity, result)
		f.goals = toGoals(f.goals, goals, goalCount)
		f.path, f.result = f.AppendPathTo(f.path[:0], toVec(from), f.goals, *f.options(options))
		return f.give(reply)
	})
}

//export gn_finder_begin
func gn_finder_begin(h C.gn_finder, from C.gn_vec, goals *C.const_goal, goalCount C.int32_t, options *C.const_options) C.gn_error {
	return use(handle(h), reads|inTurn, func(f *finder) error {
		f.goals = toGoals(f.goals, goals, goalCount)
		f.Begin(toVec(from), f.goals, *f.options(options))
		f.result.Status = nav.Searching
		return nil
	})
}

//export gn_finder_step
func gn_finder_step(h C.gn_finder, budget C.int32_t, done *C.bool) C.gn_error {
	return use(handle(h), reads|inTurn, func(f *finder) error {
		need(done, "done")
		nodes := size(budget, "budget")
		*done = C.bool(f.result.Status != nav.Searching || f.Step(nodes))
		return nil
	})
}

//export gn_finder_result
func gn_finder_result(h C.gn_finder, points *C.gn_vec, capacity C.int32_t, result *C.gn_result) C.gn_error {
	blank(result)
	return use(handle(h), reads|inTurn, func(f *finder) error {
		reply := toReply(points, capacity, result)
		if f.result.Status == nav.Searching {
			f.path, f.result = f.AppendResult(f.path[:0])
		}
		return f.give(reply)
	})
}

//export gn_finder_trace
func gn_finder_trace(h C.gn_finder, visits *C.gn_visit, capacity C.int32_t, count *C.int32_t) C.gn_error {
	return use(handle(h), reads|inTurn, func(f *finder) error {
		visits := buffer(visits, capacity, "visits")
		f.visits = f.AppendTrace(f.visits[:0])
		if *need(count, "count") = C.int32_t(len(f.visits)); len(visits) < len(f.visits) {
			return errShortBuffer
		}
		for i, v := range f.visits {
			visits[i] = C.gn_visit{cell: fromCell(v.Cell), parent: fromCell(v.Parent), closed: C.bool(v.Closed)}
		}
		return nil
	})
}

//export gn_finder_would_disconnect
func gn_finder_would_disconnect(h C.gn_finder, footprint C.gn_rect, a, b C.gn_vec, options *C.const_options, disconnects *C.bool) C.gn_error {
	return use(handle(h), reads|inTurn, func(f *finder) error {
		*need(disconnects, "disconnects") = C.bool(f.WouldDisconnect(toRect(footprint), toVec(a), toVec(b), *f.options(options)))
		return nil
	})
}
