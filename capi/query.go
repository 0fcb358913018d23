package main

// #include "bridge.h"
import "C"

//export gn_grid_cost_at
func gn_grid_cost_at(h C.gn_grid, at C.gn_vec, options *C.const_options, cost *C.uint8_t) C.gn_error {
	return use(handle(h), reads, func(g *grid) error {
		*need(cost, "cost") = C.uint8_t(g.CostAt(toVec(at), g.options(options)))
		return nil
	})
}

//export gn_grid_costs_at
func gn_grid_costs_at(h C.gn_grid, positions *C.const_vec, count C.int32_t, options *C.const_options, costs *C.uint8_t) C.gn_error {
	return use(handle(h), reads, func(g *grid) error {
		opt, costs := g.options(options), array(costs, count, "costs")
		for i, at := range vecs(array(positions, count, "positions")) {
			costs[i] = C.uint8_t(g.CostAt(at, opt))
		}
		return nil
	})
}

//export gn_grid_region
func gn_grid_region(h C.gn_grid, at C.gn_vec, options *C.const_options, region *C.uint32_t) C.gn_error {
	return use(handle(h), reads, func(g *grid) error {
		*need(region, "region") = C.uint32_t(g.Region(toVec(at), g.options(options)))
		return nil
	})
}

//export gn_grid_reachable
func gn_grid_reachable(h C.gn_grid, a, b C.gn_vec, options *C.const_options, reachable *C.bool) C.gn_error {
	return use(handle(h), reads, func(g *grid) error {
		*need(reachable, "reachable") = C.bool(g.Reachable(toVec(a), toVec(b), g.options(options)))
		return nil
	})
}

//export gn_grid_nearest_free
func gn_grid_nearest_free(h C.gn_grid, at C.gn_vec, options *C.const_options, nearest *C.gn_vec, found *C.bool) C.gn_error {
	return use(handle(h), reads, func(g *grid) error {
		free, ok := g.NearestFree(toVec(at), g.options(options))
		*need(nearest, "nearest"), *need(found, "found") = fromVec(free), C.bool(ok)
		return nil
	})
}

//export gn_grid_line_of_sight
func gn_grid_line_of_sight(h C.gn_grid, a, b C.gn_vec, options *C.const_options, isClear *C.bool) C.gn_error {
	return use(handle(h), reads, func(g *grid) error {
		*need(isClear, "clear") = C.bool(g.LineOfSight(toVec(a), toVec(b), g.options(options)))
		return nil
	})
}

//export gn_grid_path_clear
func gn_grid_path_clear(h C.gn_grid, points *C.const_vec, count C.int32_t, options *C.const_options, isClear *C.bool) C.gn_error {
	return use(handle(h), reads, func(g *grid) error {
		*need(isClear, "clear") = C.bool(g.PathClear(vecs(array(points, count, "points")), g.options(options)))
		return nil
	})
}

//export gn_grid_raycast
func gn_grid_raycast(h C.gn_grid, rays *C.const_ray, count C.int32_t, options *C.const_options, hits *C.gn_hit) C.gn_error {
	return use(handle(h), reads, func(g *grid) error {
		opt, hits := g.options(options), array(hits, count, "hits")
		var first firstError
		for i, ray := range array(rays, count, "rays") {
			hit, err := g.Raycast(toVec(ray.from), toVec(ray.to), opt)
			hits[i] = C.gn_hit{at: fromVec(hit.At), fraction: C.double(hit.Fraction), cell: fromCell(hit.Cell), blocked: C.bool(hit.Blocked)}
			first.note("rays", i, err)
		}
		return first.err
	})
}
