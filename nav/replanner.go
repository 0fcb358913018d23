package nav

import "github.com/gridnav/gridnav/internal/dstar"

// Replanner finds paths for one moving unit by D* Lite. It keeps its search, and
// repairs that when the unit has moved or the Grid was edited, which it notices by
// itself. A new goal cell, profile or body size starts a new search.
//
// It pays on mixed terrain. On ground of one cost a Finder's JPS is usually faster
// even from scratch. It reads the Grid and is for one goroutine at a time.
type Replanner struct {
	finder  Finder
	planner dstar.Planner
}

// NewReplanner returns a Replanner for a grid. It takes 4 bytes a cell when first used.
func NewReplanner(g *Grid) *Replanner { return &Replanner{finder: Finder{grid: g}} }

// AppendPath is like Finder.AppendPath, and the path is always a cheapest one. The
// Algorithm, Heuristic and MaxWork matter only to a partial path.
func (r *Replanner) AppendPath(dst []Vec, from, to Vec, opt Options) ([]Vec, Result) {
	f := &r.finder
	if !f.connected(from, []Goal{{At: to}}, opt) || len(f.ends.cells) > 1 {
		return f.AppendPath(dst, from, to, opt)
	}
	b, began := f.body.layer.board(), f.now()
	result := Result{Status: Found}
	f.cells, result.Cost = b.Tidy(r.planner.AppendPath(f.cells[:0], b, f.start, f.ends.cells[0]))
	result.Stats = Stats{Expanded: r.planner.Expanded, Generated: r.planner.Generated, PeakOpen: r.planner.PeakOpen, Search: f.since(began)}
	began = f.now()
	dst = f.appendShaped(dst, &f.goals[0])
	result.Stats.Smooth = f.since(began)
	return dst, result
}
