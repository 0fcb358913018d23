package main

// #include "bridge.h"
import "C"

import (
	"fmt"
	"unsafe"

	"github.com/gridnav/gridnav/nav"
)

type grid struct {
	*nav.Grid
	profiles  table[nav.Profile]
	obstacles table[nav.Obstacle]
	members   map[*object]bool // itself and all that was made for it
	gate      gate
}

//export gn_grid_create
func gn_grid_create(config *C.const_grid_config, created *C.gn_grid) C.gn_error {
	blank(created)
	return guard(func() error {
		need(created, "grid")
		unreserved(need(config, "config").reserved[:], "gn_grid_config")
		inner, err := nav.NewGrid(nav.Config{
			Cols: int(config.cols), Rows: int(config.rows),
			CellSize: toVec(config.cell_size), Origin: toVec(config.origin), Moves: toEnum[nav.Moves](config.moves),
		})
		if err == nil {
			g := &grid{Grid: inner, members: map[*object]bool{}, gate: gate{left: make(chan struct{}, 1)}}
			*created = C.gn_grid(objects.add(g, g))
		}
		return err
	})
}

//export gn_grid_destroy
func gn_grid_destroy(h C.gn_grid) C.gn_error { return destroy[grid](handle(h), writes) }

//export gn_grid_get_config
func gn_grid_get_config(h C.gn_grid, config *C.gn_grid_config) C.gn_error {
	return use(handle(h), reads, func(g *grid) error {
		c := g.Config()
		*need(config, "config") = C.gn_grid_config{
			cols: C.int32_t(c.Cols), rows: C.int32_t(c.Rows),
			cell_size: fromVec(c.CellSize), origin: fromVec(c.Origin), moves: C.gn_moves(c.Moves),
		}
		return nil
	})
}

//export gn_grid_cell_at
func gn_grid_cell_at(h C.gn_grid, at C.gn_vec, cell *C.gn_cell) C.gn_error {
	return use(handle(h), reads, func(g *grid) error {
		found, ok := g.CellAt(toVec(at))
		if *need(cell, "cell") = fromCell(found); !ok {
			return errOffMap
		}
		return nil
	})
}

var errOffMap = fmt.Errorf("%w: the position is off the map", nav.ErrOutOfBounds)

//export gn_grid_center
func gn_grid_center(h C.gn_grid, cell C.gn_cell, center *C.gn_vec) C.gn_error {
	return use(handle(h), reads, func(g *grid) error {
		*need(center, "center") = fromVec(g.Center(toCell(cell)))
		return nil
	})
}

//export gn_grid_cost
func gn_grid_cost(h C.gn_grid, cell C.gn_cell, cost *C.uint8_t) C.gn_error {
	return use(handle(h), reads, func(g *grid) error {
		*need(cost, "cost") = C.uint8_t(g.Cost(toCell(cell)))
		return nil
	})
}

//export gn_grid_set_cost
func gn_grid_set_cost(h C.gn_grid, cell C.gn_cell, cost C.uint8_t) C.gn_error {
	return use(handle(h), writes, func(g *grid) error { return g.SetCost(toCell(cell), uint8(cost)) })
}

//export gn_grid_set_costs
func gn_grid_set_costs(h C.gn_grid, rect C.gn_rect, costs *C.const_byte, count C.int32_t) C.gn_error {
	return use(handle(h), writes, func(g *grid) error {
		return g.SetCosts(toRect(rect), buffer((*uint8)(costs), count, "costs"))
	})
}

//export gn_grid_fill
func gn_grid_fill(h C.gn_grid, rect C.gn_rect, cost C.uint8_t) C.gn_error {
	return use(handle(h), writes, func(g *grid) error { return g.Fill(toRect(rect), uint8(cost)) })
}

//export gn_grid_optimize
func gn_grid_optimize(h C.gn_grid) C.gn_error {
	return use(handle(h), writes, func(g *grid) error {
		g.Optimize()
		return nil
	})
}

//export gn_grid_optimize_step
func gn_grid_optimize_step(h C.gn_grid, budget C.int32_t, done *C.bool) C.gn_error {
	return use(handle(h), writes, func(g *grid) error {
		need(done, "done")
		*done = C.bool(g.OptimizeStep(size(budget, "budget")))
		return nil
	})
}

//export gn_grid_register
func gn_grid_register(h C.gn_grid, options *C.const_options) C.gn_error {
	return use(handle(h), writes, func(g *grid) error { return g.Register(g.options(options)) })
}

//export gn_grid_add_profile
func gn_grid_add_profile(h C.gn_grid, config *C.const_profile_config, added *C.gn_profile) C.gn_error {
	blank(added)
	return use(handle(h), writes, func(g *grid) error {
		need(added, "profile")
		unreserved(need(config, "config").reserved[:], "gn_profile_config")
		atMost(g.profiles.live()+1, C.GN_MAX_PROFILES, "profiles")
		profile, err := g.AddProfile(nav.ProfileConfig{
			Costs: *(*[256]uint8)(unsafe.Pointer(&config.costs)), Moves: toEnum[nav.Moves](config.moves), Radius: float64(config.radius),
		})
		if err == nil {
			*added = C.gn_profile(g.profiles.add(profile))
		}
		return err
	})
}
