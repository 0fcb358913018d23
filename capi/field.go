package main

// #include "bridge.h"
import "C"

import "github.com/gridnav/gridnav/nav"

// A field has no lock of its own. Navigators read and repair the fields that their
// agents follow, so whatever changes one counts as writing to the grid.
type field struct {
	*nav.Field
	goals []nav.Goal
}

//export gn_field_create
func gn_field_create(owner C.gn_grid, goals *C.const_goal, goalCount C.int32_t, options *C.const_options, created *C.gn_field) C.gn_error {
	return create(owner, (*handle)(created), func(g *grid) (f *field, err error) {
		f = &field{goals: toGoals(nil, goals, goalCount)}
		f.Field, err = nav.NewField(g.Grid, f.goals, g.options(options))
		return f, err
	})
}

//export gn_field_destroy
func gn_field_destroy(h C.gn_field) C.gn_error { return destroy[field](handle(h), writes) }

//export gn_field_set_goals
func gn_field_set_goals(h C.gn_field, goals *C.const_goal, goalCount C.int32_t) C.gn_error {
	return use(handle(h), writes, func(f *field) error {
		f.goals = toGoals(f.goals, goals, goalCount)
		return f.SetGoals(f.goals)
	})
}

//export gn_field_stale
func gn_field_stale(h C.gn_field, stale *C.bool) C.gn_error {
	return use(handle(h), reads, func(f *field) error {
		*need(stale, "stale") = C.bool(f.Stale())
		return nil
	})
}

//export gn_field_repair
func gn_field_repair(h C.gn_field, budget C.int32_t, done *C.bool) C.gn_error {
	return use(handle(h), writes, func(f *field) error {
		need(done, "done")
		*done = C.bool(f.Repair(size(budget, "budget")))
		return nil
	})
}

//export gn_field_costs
func gn_field_costs(h C.gn_field, positions *C.const_vec, count C.int32_t, costs *C.double) C.gn_error {
	return use(handle(h), reads, func(f *field) error {
		costs := array(costs, count, "costs")
		for i, at := range vecs(array(positions, count, "positions")) {
			costs[i] = -1
			if cost, ok := f.Cost(at); ok {
				costs[i] = C.double(cost)
			}
		}
		return nil
	})
}

//export gn_field_directions
func gn_field_directions(h C.gn_field, positions *C.const_vec, count C.int32_t, directions *C.gn_vec, found *C.bool) C.gn_error {
	return use(handle(h), reads, func(f *field) error {
		directions, found := vecs(array(directions, count, "directions")), optional(found, count, "found")
		for i, at := range vecs(array(positions, count, "positions")) {
			way, ok := f.Direction(at)
			if directions[i] = way; found != nil {
				found[i] = C.bool(ok)
			}
		}
		return nil
	})
}
