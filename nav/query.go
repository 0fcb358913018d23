package nav

import (
	"fmt"
	"image"

	"github.com/gridnav/gridnav/smoothing"
)

// These queries need no search, so any number of goroutines may ask them of the
// Grid itself. Of the Options they read the Profile and the Radius.

// place checks a query about one position, and returns that in cells.
func (g *Grid) place(at Vec, opt *Options) (b body, p Vec, ok bool) {
	if _, ok := g.CellAt(at); !ok || !g.valid(opt) {
		return body{}, Vec{}, false
	}
	return g.bodyFor(opt), g.toCells(at), true
}

// explain says why place refused.
func (g *Grid) explain(at Vec, opt Options) error {
	if err := g.Check(opt); err != nil {
		return err
	}
	return fmt.Errorf("%w: position %v", ErrOutOfBounds, at)
}

// CostAt returns what the ground at a position costs a unit, obstacles included:
// the dearest under a wide body, and 0 where it cannot stand.
func (g *Grid) CostAt(at Vec, opt Options) uint8 {
	b, p, ok := g.place(at, &opt)
	if !ok {
		return 0
	}
	return b.layer.Cost(b.cell(p))
}

// Region returns a number that two positions share exactly if a path joins them,
// or 0 where no path can start. An edit may renumber the regions, so a number is good
// only for comparing with others that were asked for since.
func (g *Grid) Region(at Vec, opt Options) uint32 {
	b, p, ok := g.place(at, &opt)
	if !ok {
		return 0
	}
	cell, _ := b.standing(p)
	return b.layer.Region(cell)
}

// Reachable reports, in constant time, whether a path joins two positions.
func (g *Grid) Reachable(a, b Vec, opt Options) bool {
	region := g.Region(a, opt)
	return region != 0 && region == g.Region(b, opt)
}

// NearestFree returns the position nearest to at where the body fits, which is at
// itself if it fits there. From under an obstacle it does not look past a wall of the
// terrain. ok is false if there is none, or at is off the map.
func (g *Grid) NearestFree(at Vec, opt Options) (free Vec, ok bool) {
	b, p, ok := g.place(at, &opt)
	if !ok {
		return at, false
	}
	if cell, ok := b.standing(p); ok {
		if b.fits(p) {
			return at, true
		}
		return g.toWorld(b.fit(cell, p)), true
	}
	var exits [8]image.Point
	if cells := g.appendExits(exits[:0], &b, p); len(cells) > 0 {
		return g.toWorld(b.fit(cells[0], p)), true
	}
	return at, false
}

// Hit is the outcome of a Raycast.
type Hit struct {
	Blocked  bool
	At       Vec         // where the body stops
	Fraction float64     // of the way that it gets
	Cell     image.Point // the wall that stops it, which is off the map at an edge
}

// Raycast moves a body straight from a toward b, which may be off the map, until
// it meets a wall or the map's edge. The geometry is exact. A point is stopped by
// so much as touching a wall's corner.
func (g *Grid) Raycast(a, b Vec, opt Options) (Hit, error) {
	body, from, ok := g.place(a, &opt)
	if !ok {
		return Hit{}, g.explain(a, opt)
	}
	if !b.sane() {
		return Hit{}, g.explain(b, opt)
	}
	const reach = 4 * MaxSide // in cells; further than that is off any map
	to, part := g.toCells(b), 1.0
	if way := to.Sub(from); way.Length() > reach {
		part = reach / way.Length()
		to = from.toward(to, part)
	}
	hit := smoothing.Raycast(body.layer.narrow.Terrain(), smoothing.Vec(from), smoothing.Vec(to), body.radius)
	if !hit.Blocked {
		return Hit{At: b, Fraction: 1}, nil
	}
	part = float64(part * hit.Fraction)
	return Hit{Blocked: true, At: a.toward(b, part), Fraction: part, Cell: hit.Cell}, nil
}

// LineOfSight reports whether a body can move straight from a to b.
func (g *Grid) LineOfSight(a, b Vec, opt Options) bool {
	return g.PathClear([]Vec{a, b}, opt)
}

// PathClear reports whether a body can follow a path on the map as it is now.
func (g *Grid) PathClear(path []Vec, opt Options) bool {
	if len(path) == 0 {
		return false
	}
	b, p, ok := g.place(path[0], &opt)
	for _, next := range path[min(1, len(path)-1):] {
		if _, onMap := g.CellAt(next); !ok || !onMap {
			return false
		}
		q := g.toCells(next)
		p, ok = q, b.passes(p, q)
	}
	return ok
}
