package nav

import (
	"image"
	"math"
	"time"

	"github.com/gridnav/gridnav/jps"
	"github.com/gridnav/gridnav/smoothing"
)

// Finder finds paths on one Grid, one at a time. It owns the search memory, so a
// warm query allocates nothing. It reads the Grid and is for one goroutine at a
// time; any number of Finders can work at once.
type Finder struct {
	grid *Grid

	from  Vec
	goals []Goal
	opt   Options
	body  body

	// status is why the search did not start, or Searching if it did.
	status  Status
	edits   uint64 // of the grid when it did
	start   image.Point
	ends    endList
	short   bool // the ends are only places near the goals
	elapsed time.Duration

	searcher jps.Searcher
	smoother smoothing.Smoother
	cells    []image.Point
	points   []smoothing.Vec
	pooled   bool
}

// NewFinder returns a Finder for a grid.
func NewFinder(g *Grid) *Finder { return &Finder{grid: g} }

// AppendPath appends to dst a path that holds both ends. When there is none, dst
// comes back as it was and the status says why.
func (f *Finder) AppendPath(dst []Vec, from, to Vec, opt Options) ([]Vec, Result) {
	return f.AppendPathTo(dst, from, []Goal{{At: to}}, opt)
}

// AppendPathTo is AppendPath for the nearest of some goals by walking cost.
// Result.Goal says which that is.
func (f *Finder) AppendPathTo(dst []Vec, from Vec, goals []Goal, opt Options) ([]Vec, Result) {
	f.Begin(from, goals, opt)
	f.Step(math.MaxInt)
	return f.AppendResult(dst)
}

// Begin starts a search that Step runs in slices, and drops any under way.
func (f *Finder) Begin(from Vec, goals []Goal, opt Options) {
	f.from, f.goals, f.opt, f.elapsed = from, append(f.goals[:0], goals...), opt, 0
	began := f.now()
	f.status = f.launch()
	f.elapsed += f.since(began)
}

func (f *Finder) launch() Status {
	status := f.locate()
	if status == Searching {
		f.searcher.Begin(f.body.layer.Map, f.start, f.ends.cells, f.opt.search())
	}
	return status
}

// Step expands at most budget nodes and reports whether the search is over. The
// result is the same however the search is sliced. If the grid is edited between
// steps, the path is valid when AppendResult delivers it and is marked Stale.
func (f *Finder) Step(budget int) (done bool) {
	if f.status != Searching {
		return true
	}
	began := f.now()
	done = f.searcher.Step(budget)
	if done && f.relaunch(nil) {
		done = f.status != Searching || f.searcher.Step(0)
	}
	f.elapsed += f.since(began)
	return done
}

// relaunch starts again if an edit has changed the cell that the start stands for, has left
// no room in range of the goal that was reached, or may have made the search fail.
func (f *Finder) relaunch(reached *Goal) bool {
	if f.edits == f.grid.edits {
		return false
	}
	if status := f.searcher.Status(); status.HasPath() || status == OutOfBudget {
		start, ok := f.body.standing(f.grid.toCells(f.from))
		if (start == f.start || !ok && f.opt.AllowBlockedStart) && f.endsInRange(reached) {
			return false
		}
	}
	f.status = f.launch()
	return true
}

// AppendResult appends the path of a search that is over, as AppendPath does.
// Before that it returns dst and the status Searching.
func (f *Finder) AppendResult(dst []Vec) ([]Vec, Result) {
	if f.status != Searching {
		return dst, Result{Status: f.status}
	}
	began := f.now()
	cells, result := f.searcher.AppendResult(f.cells[:0])
	f.cells = cells
	if result.Status.HasPath() {
		result.Goal = f.ends.owners[result.Goal]
	}
	if result.Status == Found && f.short {
		result.Status = Partial
	}
	if result.Status != Searching && f.relaunch(f.goalReached(&result)) {
		f.Step(math.MaxInt)
		return f.AppendResult(dst)
	}
	result.Stats.Search, result.Stats.Rebuild = f.elapsed, f.since(began)
	if result.Status.HasPath() {
		began = f.now()
		dst = f.appendShaped(dst, f.goalReached(&result))
		result.Stats.Smooth = f.since(began)
	}
	return dst, result
}

// goalReached returns the goal that a path ends at, or nil if it stops short.
func (f *Finder) goalReached(result *Result) *Goal {
	if result.Status != Found {
		return nil
	}
	return &f.goals[result.Goal]
}

// WouldDisconnect reports whether no path would join a and b if some cells became
// wall, which is also so if none does now. It changes nothing, and is quick enough
// to ask every frame. Of the Options it reads the Profile and the Radius. The cells
// count as wall to any profile, and a wide body counts as standing on its own block.
func (f *Finder) WouldDisconnect(footprint image.Rectangle, a, b Vec, opt Options) bool {
	if f.grid == nil || !f.grid.Reachable(a, b, opt) {
		return true
	}
	body := f.grid.bodyFor(&opt)
	if footprint = footprint.Intersect(f.grid.Bounds()); footprint.Empty() {
		return false
	}
	from, _ := body.standing(f.grid.toCells(a))
	to, _ := body.standing(f.grid.toCells(b))
	return f.searcher.WouldDisconnect(body.layer.Map, body.layer.overlapping(footprint), from, to)
}

// AppendTrace appends the nodes of the current or last search, in the order in
// which they were opened. For JPS these are the jump points, and for a wide body
// its top left cells. A cell is listed again for each cheaper way that was found to
// it. A search holds its nodes anyway, so not asking costs nothing.
func (f *Finder) AppendTrace(dst []Visit) []Visit {
	if f.status != Searching {
		return dst
	}
	return f.searcher.AppendTrace(dst)
}

var epoch = time.Now()

// now and since read the clock only for a query that asks for times.

func (f *Finder) now() time.Duration { return f.since(0) }

func (f *Finder) since(began time.Duration) time.Duration {
	if !f.opt.Timed {
		return 0
	}
	return time.Since(epoch) - began
}
