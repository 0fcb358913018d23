package nav

// Optimize speeds up the default search for points and for everything that was
// registered. Costs stay the same, though of equally cheap paths another may be
// chosen. Edits afterwards are safe. New walls keep most of the gain; opening an old
// one loses more, the more it cuts short.
func (g *Grid) Optimize() {
	g.plain()
	for _, l := range *g.layers.Load() {
		if l.registered {
			l.Optimize()
		}
	}
}

// OptimizeStep does a bounded part of Optimize, for a game that spreads it over
// frames, and reports whether nothing is left to do. The budget is in the units of
// Finder.Step. Queries and edits may come between steps.
func (g *Grid) OptimizeStep(budget int) (done bool) {
	g.plain()
	waiting := 0
	for _, l := range *g.layers.Load() {
		if l.registered && !l.Optimized() {
			waiting++
		}
	}
	done = true
	for _, l := range *g.layers.Load() {
		if l.registered && !l.Optimized() {
			done = l.OptimizeStep(max(budget/waiting, min(budget, 1))) && done
		}
	}
	return done
}
