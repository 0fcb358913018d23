package main

// #include "bridge.h"
import "C"

import "github.com/gridnav/gridnav/nav"

// each acts on every live agent of a caller's array, and returns the first error.
func (n *navigator) each(agents *C.gn_agent, count C.int32_t, act func(i int, a nav.Agent) error) error {
	var first firstError
	for i, h := range array(agents, count, "agents") {
		err := nav.ErrStaleHandle
		if a, ok := n.agents.find(handle(h)); ok {
			err = act(i, a)
		}
		first.note("agents", i, err)
	}
	return first.err
}

//export gn_agents_remove
func gn_agents_remove(h C.gn_navigator, agents *C.const_agent, count C.int32_t) C.gn_error {
	return use(handle(h), reads|inTurn, func(n *navigator) error {
		return n.each(agents, count, func(_ int, a nav.Agent) error {
			n.agents.remove(handle(n.handles[a.Index()]))
			return a.Remove()
		})
	})
}

//export gn_agents_go_to
func gn_agents_go_to(h C.gn_navigator, agents *C.const_agent, count C.int32_t, targets *C.const_vec) C.gn_error {
	return use(handle(h), reads|inTurn, func(n *navigator) error {
		targets := vecs(array(targets, count, "targets"))
		return n.each(agents, count, func(i int, a nav.Agent) error {
			a.GoTo(targets[i])
			return nil
		})
	})
}

//export gn_agents_go_to_nearest
func gn_agents_go_to_nearest(h C.gn_navigator, agents *C.const_agent, count C.int32_t, goals *C.const_goal, goalCount C.int32_t) C.gn_error {
	return use(handle(h), reads|inTurn, func(n *navigator) error {
		atMost(size(count, "count")*size(goalCount, "goal_count"), C.GN_MAX_COUNT, "copies of goals")
		n.goals = toGoals(n.goals, goals, goalCount)
		return n.each(agents, count, func(_ int, a nav.Agent) error {
			a.GoToNearest(n.goals)
			return nil
		})
	})
}

//export gn_agents_follow
func gn_agents_follow(h C.gn_navigator, agents *C.const_agent, count C.int32_t, followed C.gn_field) C.gn_error {
	return use(handle(h), reads|inTurn, func(n *navigator) error {
		o, f := find[field](handle(followed))
		if o.grid != n.grid {
			refuse(nav.ErrStaleHandle, "the gn_field is for another grid")
		}
		return n.each(agents, count, func(_ int, a nav.Agent) error { return a.Follow(f.Field) })
	})
}

//export gn_agents_replan
func gn_agents_replan(h C.gn_navigator, agents *C.const_agent, count C.int32_t) C.gn_error {
	return tell(h, agents, count, nav.Agent.Replan)
}

//export gn_agents_stop
func gn_agents_stop(h C.gn_navigator, agents *C.const_agent, count C.int32_t) C.gn_error {
	return tell(h, agents, count, nav.Agent.Stop)
}

// tell gives some agents an order that has no arguments.
func tell(h C.gn_navigator, agents *C.const_agent, count C.int32_t, order func(nav.Agent)) C.gn_error {
	return use(handle(h), reads|inTurn, func(n *navigator) error {
		return n.each(agents, count, func(_ int, a nav.Agent) error {
			order(a)
			return nil
		})
	})
}

//export gn_agents_set_options
func gn_agents_set_options(h C.gn_navigator, agents *C.const_agent, count C.int32_t, options *C.const_options) C.gn_error {
	return use(handle(h), writes|inTurn, func(n *navigator) error {
		opt := n.grid.options(options)
		return n.each(agents, count, func(_ int, a nav.Agent) error { return a.SetOptions(opt) })
	})
}

//export gn_agents_set_priority
func gn_agents_set_priority(h C.gn_navigator, agents *C.const_agent, count C.int32_t, priority C.int8_t) C.gn_error {
	return use(handle(h), reads|inTurn, func(n *navigator) error {
		return n.each(agents, count, func(_ int, a nav.Agent) error {
			a.SetPriority(int8(priority))
			return nil
		})
	})
}

//export gn_agents_move
func gn_agents_move(h C.gn_navigator, agents *C.const_agent, count C.int32_t, distances *C.const_double, positions *C.gn_vec) C.gn_error {
	return use(handle(h), reads|inTurn, func(n *navigator) error {
		return n.move(array(agents, count, "agents"), array((*float64)(distances), count, "distances"), vecs(optional(positions, count, "positions")))
	})
}

// move does without each, whose indirect call would cost as much as most moves do.
func (n *navigator) move(agents []C.gn_agent, distances []float64, positions []nav.Vec) error {
	var first firstError
	for i, h := range agents {
		a, ok := n.agents.find(handle(h))
		if !ok {
			first.note("agents", i, nav.ErrStaleHandle)
		}
		if at := a.Move(distances[i]); i < len(positions) {
			positions[i] = at
		}
	}
	return first.err
}

//export gn_agents_set_position
func gn_agents_set_position(h C.gn_navigator, agents *C.const_agent, count C.int32_t, positions *C.const_vec) C.gn_error {
	return use(handle(h), reads|inTurn, func(n *navigator) error {
		positions := vecs(array(positions, count, "positions"))
		return n.each(agents, count, func(i int, a nav.Agent) error { return a.SetPosition(positions[i]) })
	})
}

//export gn_agents_info
func gn_agents_info(h C.gn_navigator, agents *C.const_agent, count C.int32_t, infos *C.gn_agent_info) C.gn_error {
	return use(handle(h), reads|inTurn, func(n *navigator) error {
		infos := array(infos, count, "infos")
		for i, each := range array(agents, count, "agents") {
			a, _ := n.agents.find(handle(each))
			status, goal := a.Status()
			infos[i] = C.gn_agent_info{
				position: fromVec(a.Position()), next: fromVec(a.Next()),
				state: C.gn_state(a.State()), status: C.gn_status(status), goal: C.int32_t(goal),
			}
		}
		return nil
	})
}

//export gn_agent_path
func gn_agent_path(h C.gn_navigator, agent C.gn_agent, points *C.gn_vec, capacity C.int32_t, count *C.int32_t) C.gn_error {
	return use(handle(h), reads|inTurn, func(n *navigator) error {
		points := vecs(buffer(points, capacity, "points"))
		n.path = n.agents.need(handle(agent), "agent").AppendPath(n.path[:0])
		*need(count, "count") = fromCount(len(n.path))
		return copyPath(points, n.path)
	})
}
