package main

// #include "bridge.h"
import "C"

import (
	"github.com/gridnav/gridnav/internal/backlog"
	"github.com/gridnav/gridnav/nav"
)

type navigator struct {
	*nav.Navigator
	grid    *grid
	agents  table[nav.Agent]
	handles []C.gn_agent                // by nav's index
	events  backlog.Backlog[C.gn_event] // taken from nav, but not yet by the caller

	fresh []nav.Event
	goals []nav.Goal
	path  []nav.Vec
}

//export gn_navigator_create
func gn_navigator_create(owner C.gn_grid, created *C.gn_navigator) C.gn_error {
	return create(owner, (*handle)(created), func(g *grid) (*navigator, error) {
		return &navigator{Navigator: nav.NewNavigator(g.Grid), grid: g}, nil
	})
}

//export gn_navigator_destroy
func gn_navigator_destroy(h C.gn_navigator) C.gn_error {
	return destroy[navigator](handle(h), reads|inTurn)
}

//export gn_navigator_set_workers
func gn_navigator_set_workers(h C.gn_navigator, workers C.int32_t) C.gn_error {
	return use(handle(h), reads|inTurn, func(n *navigator) error {
		n.SetWorkers(toWorkers(workers))
		return nil
	})
}

//export gn_navigator_add_agents
func gn_navigator_add_agents(h C.gn_navigator, positions *C.const_vec, count C.int32_t, options *C.const_options, agents *C.gn_agent) C.gn_error {
	if agents != nil && count > 0 && count <= C.GN_MAX_COUNT {
		clear(buffer(agents, count, "agents"))
	}
	return use(handle(h), writes|inTurn, func(n *navigator) error {
		positions, agents, opt := vecs(array(positions, count, "positions")), array(agents, count, "agents"), n.grid.options(options)
		atMost(n.agents.live()+len(agents), C.GN_MAX_COUNT, "agents")
		n.collect()
		var first firstError
		for i, at := range positions {
			agent, err := n.AddAgent(at, opt)
			if first.note("positions", i, err); err != nil {
				continue
			}
			agents[i] = C.gn_agent(n.agents.add(agent))
			for len(n.handles) <= agent.Index() {
				n.handles = append(n.handles, C.gn_agent{})
			}
			n.handles[agent.Index()] = agents[i]
		}
		return first.err
	})
}

//export gn_navigator_update
func gn_navigator_update(h C.gn_navigator, budget C.int32_t, stats *C.gn_update_stats) C.gn_error {
	return use(handle(h), writes|inTurn, func(n *navigator) error {
		if s := n.Update(size(budget, "budget")); stats != nil {
			*stats = C.gn_update_stats{work: C.int64_t(s.Work), finished: C.int32_t(s.Finished), waiting: C.int32_t(s.Waiting)}
		}
		return nil
	})
}

// collect takes nav's events. It must run before a new agent can get the index of a
// removed one, whose events would then get the wrong handle.
func (n *navigator) collect() {
	n.fresh = n.AppendEvents(n.fresh[:0])
	for _, e := range n.fresh {
		n.events.Add(C.gn_event{agent: n.handles[e.Agent.Index()], kind: C.gn_event_kind(e.Kind)}, len(n.handles))
	}
}

//export gn_navigator_events
func gn_navigator_events(h C.gn_navigator, events *C.gn_event, capacity C.int32_t, count *C.int32_t) C.gn_error {
	return use(handle(h), reads|inTurn, func(n *navigator) error {
		events, count := buffer(events, capacity, "events"), need(count, "count")
		n.collect()
		*count = C.int32_t(copy(events, n.events.Take(len(events))))
		return nil
	})
}
