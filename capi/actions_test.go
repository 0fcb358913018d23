package main

import (
	"image"
	"math"
	"testing"

	"github.com/gridnav/gridnav/internal/testmaps"
	"github.com/gridnav/gridnav/nav"
	"github.com/gridnav/gridnav/nav/debugdraw"
	"github.com/gridnav/gridnav/nav/graph"
	"github.com/gridnav/gridnav/nav/interop"
	"github.com/gridnav/gridnav/nav/mapfile"
)

// A stage is what one feature of the table works on.
type stage struct {
	*course
	*nav.Grid
	tb     testing.TB
	opt    nav.Options
	finder *nav.Finder
	path   []nav.Vec
}

// An action is one use of a feature. It returns a number that depends on the answer.
type action = func(from, to nav.Vec) float64

// actions prepares each action. ctest/bench/corners.c has the same ones in C.
var actions = map[string]func(s *stage) action{
	"cell": func(s *stage) action {
		return func(from, _ nav.Vec) float64 { return float64(s.Cost(cellOf(from))) }
	},
	"line": func(s *stage) action {
		return func(from, to nav.Vec) (sum float64) {
			a, d := cellOf(from), cellOf(to).Sub(cellOf(from))
			steps := max(d.X, -d.X, d.Y, -d.Y)
			for i := 0; i < steps && s.plain.At(a.Add(d.Mul(i).Div(steps))) != 0; i++ {
				sum++
			}
			return sum
		}
	},
	"touch": func(s *stage) action {
		return func(_, _ nav.Vec) float64 {
			sum := 0
			for _, cost := range s.plain.Costs {
				sum += int(cost)
			}
			return float64(sum)
		}
	},
	"path": func(s *stage) action { return s.search },
	"profile": func(s *stage) action {
		var config nav.ProfileConfig
		for value := range config.Costs {
			config.Costs[value] = uint8(min(2*value, 255))
		}
		s.opt.Profile, _ = s.AddProfile(config)
		return s.search
	},
	"range": func(s *stage) action {
		return func(from, to nav.Vec) float64 {
			return s.keep(s.finder.AppendPathTo(s.path[:0], from, []nav.Goal{{At: to, Range: 8}}, s.opt))
		}
	},
	"goals": func(s *stage) action {
		goals := make([]nav.Goal, pairCount)
		for i := range goals {
			_, goals[i].At = s.pair(i)
		}
		return func(from, _ nav.Vec) float64 { return s.keep(s.finder.AppendPathTo(s.path[:0], from, goals, s.opt)) }
	},
	"sliced": func(s *stage) action {
		return func(from, to nav.Vec) float64 {
			s.finder.Begin(from, []nav.Goal{{At: to}}, s.opt)
			for done := false; !done; {
				done = s.finder.Step(500)
			}
			return s.keep(s.finder.AppendResult(s.path[:0]))
		}
	},
	"batch": func(s *stage) action { // there and back, on two workers
		pool, queries := nav.NewPool(s.Grid), []nav.Query{{Options: s.opt}, {Options: s.opt}}
		return func(from, to nav.Vec) float64 {
			queries[0].From, queries[0].To, queries[1].From, queries[1].To = from, to, to, from
			pool.Batch(queries, 2)
			return queries[1].Result.Cost
		}
	},
	"replanner": func(s *stage) action {
		r := nav.NewReplanner(s.Grid)
		return func(from, to nav.Vec) float64 { return s.keep(r.AppendPath(s.path[:0], from, to, s.opt)) }
	},
	"replan": func(s *stage) action { // after an edit on the way
		r := nav.NewReplanner(s.Grid)
		s.keep(r.AppendPath(nil, s.ends[0], s.ends[1], s.opt))
		turn := s.path[len(s.path)/2]
		return func(from, to nav.Vec) float64 {
			s.toggle(turn, 99)
			return s.keep(r.AppendPath(s.path[:0], from, to, s.opt))
		}
	},
	"disconnect": func(s *stage) action {
		return func(from, to nav.Vec) float64 {
			site := image.Rect(0, 0, 3, 3).Add(image.Pt(int(from.X), int(to.Y)))
			return number(!s.finder.WouldDisconnect(site, from, to, s.opt))
		}
	},
	"graph": (*stage).graph,
	"frame": func(s *stage) action { return s.frame(nav.Agent.GoTo, walk) },
	"steer": func(s *stage) action {
		return s.frame(nav.Agent.GoTo, func(a nav.Agent) {
			way := a.Next().Sub(a.Position())
			_ = a.SetPosition(a.Position().Add(way.Scale(stride / max(way.Length(), stride))))
		})
	},
	"follow": func(s *stage) action { // the order is to start again from elsewhere
		f := s.field()
		return s.frame(func(a nav.Agent, at nav.Vec) { _, _ = a.SetPosition(at), a.Follow(f) }, walk)
	},
	"sync": func(s *stage) action { // after an edit
		terrain, err := interop.NewTerrain(tiles{s.plain}, 0, nav.EightWay)
		testmaps.Must(s.tb, err)
		return func(from, _ nav.Vec) float64 {
			_ = terrain.Grid().SetCost(cellOf(from), 0)
			changed, _ := terrain.Sync()
			return float64(changed)
		}
	},
	"raycast": func(s *stage) action {
		return func(from, to nav.Vec) float64 {
			hit, _ := s.Raycast(from, to, s.opt)
			return hit.Fraction
		}
	},
	"reachable": func(s *stage) action {
		return func(from, to nav.Vec) float64 { return number(s.Reachable(from, to, s.opt)) }
	},
	"nearest_free": func(s *stage) action {
		return func(from, to nav.Vec) float64 {
			free, _ := s.NearestFree(nav.Vec{X: from.X, Y: to.Y}, s.opt)
			return free.X
		}
	},
	"sample": func(s *stage) action {
		f := s.field()
		return func(from, _ nav.Vec) float64 {
			way, _ := f.Direction(from)
			return way.X
		}
	},
	"edit": func(s *stage) action { // a wall comes and goes
		return func(from, _ nav.Vec) float64 { return s.toggle(from, 0) + s.toggle(from, 0) }
	},
	"obstacle": func(s *stage) action {
		cart, _ := s.AddObstacle(nav.ObstacleConfig{Shape: nav.Circle(1.5)})
		return func(from, _ nav.Vec) float64 { return number(s.MoveObstacle(cart, from, 0) == nil) }
	},
	"field": func(s *stage) action {
		f := s.field()
		return func(from, to nav.Vec) float64 {
			_ = f.SetGoals([]nav.Goal{{At: to}})
			return repaired(f, from)
		}
	},
	"repair": func(s *stage) action {
		f := s.field()
		return func(from, _ nav.Vec) float64 { return s.toggle(from, 99) + repaired(f, s.ends[0]) }
	},
	"load": func(s *stage) action { // up to the first question, which may build things
		return func(from, to nav.Vec) float64 {
			return number(s.load(s.tb, nav.EightWay).Reachable(from, to, s.opt))
		}
	},
	"optimize": func(s *stage) action {
		return func(_, _ nav.Vec) float64 {
			s.load(s.tb, nav.EightWay).Optimize()
			return 1
		}
	},
	"read": func(s *stage) action {
		return func(_, _ nav.Vec) float64 {
			level, err := mapfile.Read(mapfile.Disk, s.file, mapfile.Options{})
			testmaps.Must(s.tb, err)
			return float64(level.Cols)
		}
	},
	"draw": func(s *stage) action {
		s.search(s.pair(0))
		scene, picture := debugdraw.Scene{Grid: s.Grid, Path: s.path, Trace: s.finder.AppendTrace(nil)}, image.NewRGBA(s.Bounds())
		return func(_, _ nav.Vec) float64 {
			testmaps.Must(s.tb, scene.Draw(picture))
			return 1
		}
	},
}

func cellOf(at nav.Vec) image.Point { return image.Pt(int(at.X), int(at.Y)) }

func number(is bool) float64 {
	if is {
		return 1
	}
	return 0
}

func (s *stage) keep(path []nav.Vec, r nav.Result) float64 {
	s.path = path
	return r.Cost + float64(len(path))
}

func (s *stage) search(from, to nav.Vec) float64 {
	return s.keep(s.finder.AppendPath(s.path[:0], from, to, s.opt))
}

// toggle gives a cell a cost, or if it has that one the map's own.
func (s *stage) toggle(at nav.Vec, cost uint8) float64 {
	if s.Cost(cellOf(at)) == cost {
		cost = s.plain.At(cellOf(at))
	}
	_ = s.SetCost(cellOf(at), cost)
	return float64(cost)
}

func (s *stage) field() *nav.Field {
	f, err := nav.NewField(s.Grid, []nav.Goal{{At: s.ends[1]}}, s.opt)
	testmaps.Must(s.tb, err)
	return f
}

func repaired(f *nav.Field, at nav.Vec) float64 {
	f.Repair(math.MaxInt32)
	cost, _ := f.Cost(at)
	return cost
}

// tiles is a map with the methods of a pathing grid.
type tiles struct{ plain *testmaps.Map }

func (t tiles) NumCols() int                               { return t.plain.Cols }
func (t tiles) NumRows() int                               { return t.plain.Rows }
func (t tiles) GetCellCost(cell image.Point, _ int) uint8  { return t.plain.At(cell) }
func (t tiles) CoordToPos(cell image.Point) (x, y float64) { return float64(cell.X), float64(cell.Y) }

const stride = 0.1

func walk(a nav.Agent) { a.Move(stride) }

// frame moves 100 agents, of which one gets an order.
func (s *stage) frame(order func(nav.Agent, nav.Vec), move func(nav.Agent)) action {
	n, agents, events, frames := nav.NewNavigator(s.Grid), make([]nav.Agent, 100), []nav.Event(nil), 0
	for i := range agents {
		agents[i], _ = n.AddAgent(s.ends[i%len(s.ends)], s.opt)
	}
	return func(_, to nav.Vec) float64 {
		order(agents[frames%len(agents)], to)
		frames++
		n.Update(0)
		for _, a := range agents {
			move(a)
		}
		events = n.AppendEvents(events[:0])
		return agents[0].Position().X
	}
}

// graph searches the map as any other state space, by 4-way moves.
func (s *stage) graph() action {
	var finder graph.Finder[image.Point]
	var path []image.Point
	goal := cellOf(s.ends[1])
	problem := graph.Problem[image.Point]{
		IsGoal:   func(p image.Point) bool { return p == goal },
		Estimate: func(p image.Point) float64 { return math.Abs(float64(p.X-goal.X)) + math.Abs(float64(p.Y-goal.Y)) },
		AppendEdges: func(dst []graph.Edge[image.Point], p image.Point) []graph.Edge[image.Point] {
			for _, d := range [...]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
				if cost := s.plain.At(p.Add(d)); cost != 0 {
					dst = append(dst, graph.Edge[image.Point]{To: p.Add(d), Cost: (float64(cost) + float64(s.plain.At(p))) / 2})
				}
			}
			return dst
		},
	}
	return func(from, _ nav.Vec) float64 {
		path, _ = finder.AppendPath(path[:0], problem, cellOf(from), graph.Options{})
		return float64(len(path))
	}
}
