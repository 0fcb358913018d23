package main

// #include "bridge.h"
import "C"

import (
	"slices"

	"github.com/gridnav/gridnav/nav"
)

type pool struct {
	*nav.Pool
	grid    *grid
	queries []nav.Query // the last batch; those past its length keep their path buffers
	points  int         // in all its paths
}

//export gn_pool_create
func gn_pool_create(owner C.gn_grid, created *C.gn_pool) C.gn_error {
	return create(owner, (*handle)(created), func(g *grid) (*pool, error) {
		return &pool{Pool: nav.NewPool(g.Grid), grid: g}, nil
	})
}

//export gn_pool_destroy
func gn_pool_destroy(h C.gn_pool) C.gn_error { return destroy[pool](handle(h), reads|inTurn) }

//export gn_pool_batch
func gn_pool_batch(h C.gn_pool, queries *C.const_query, count, workers C.int32_t,
	results *C.gn_result, points *C.gn_vec, capacity C.int32_t, pointCount *C.int32_t) C.gn_error {
	return use(handle(h), reads|inTurn, func(p *pool) error {
		results, points, workers := array(results, count, "results"), buffer(points, capacity, "points"), toWorkers(workers)
		need(pointCount, "point_count")
		clear(results)
		p.ask(array(queries, count, "queries"))
		p.Batch(p.queries, workers)
		p.points = 0
		for i := range p.queries {
			q := &p.queries[i]
			setResult(&results[i], &q.Result, len(q.Path))
			results[i].first_point = C.int32_t(p.points)
			p.points += len(q.Path)
		}
		return p.give(vecs(points), pointCount)
	})
}

// ask takes a batch. The paths of the last one stand if it is refused.
func (p *pool) ask(queries []C.gn_query) {
	p.queries = slices.Grow(p.queries, max(len(queries)-len(p.queries), 0))
	next := p.queries[:len(queries)]
	for i := range queries {
		q := &queries[i]
		next[i].From, next[i].To, next[i].Options = toVec(q.from), toVec(q.to), p.grid.options(&q.options)
	}
	p.queries = next
}

func (p *pool) give(points []nav.Vec, count *C.int32_t) error {
	if *count = fromCount(p.points); len(points) < p.points {
		return errShortBuffer
	}
	for i := range p.queries {
		points = points[copy(points, p.queries[i].Path):]
	}
	return nil
}

//export gn_pool_points
func gn_pool_points(h C.gn_pool, points *C.gn_vec, capacity C.int32_t, pointCount *C.int32_t) C.gn_error {
	return use(handle(h), reads|inTurn, func(p *pool) error {
		return p.give(vecs(buffer(points, capacity, "points")), need(pointCount, "point_count"))
	})
}
