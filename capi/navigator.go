package main

// #include "bridge.h"
import "C"

import "github.com/gridnav/gridnav/nav"

type navigator struct {
	*nav.Navigator
	grid    *grid
	agents  table[nav.Agent]
	handles []C.gn_agent // by nav's index

	events []nav.Event // the last that were taken from nav
	unread []nav.Event // the tail of those, for which the caller had no room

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

// nextEvent passes over removed agents, whose indexes may be others' by now. It takes
// more from nav only when it has none, so that nav alone limits those never read.
func (n *navigator) nextEvent() (event C.gn_event, ok bool) {
	for {
		if len(n.unread) == 0 {
			n.events = n.AppendEvents(n.events[:0])
			if n.unread = n.events; len(n.unread) == 0 {
				return event, false
			}
		}
		e := n.unread[0]
		if n.unread = n.unread[1:]; e.Agent.State() != nav.Removed {
			return C.gn_event{agent: n.handles[e.Agent.Index()], kind: C.gn_event_kind(e.Kind)}, true
		}
	}
}

//export gn_navigator_events
func gn_navigator_events(h C.gn_navigator, events *C.gn_event, capacity C.int32_t, count *C.int32_t) C.gn_error {
	return use(handle(h), reads|inTurn, func(n *navigator) error {
		events, count := buffer(events, capacity, "events"), need(count, "count")
		for *count = 0; *count < capacity; *count++ {
			event, ok := n.nextEvent()
			if !ok {
				break
			}
			events[*count] = event
		}
		return nil
	})
}
