package interop

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gridnav/gridnav/nav"
)

// Colliders keeps one obstacle on a Grid for each chosen shape of a resolv space.
// Any number of them can share a Grid and a space.
type Colliders struct {
	grid *nav.Grid
	cost uint8
	scan func() // visits the chosen shapes

	byID   map[uint32]*collider
	list   []*collider // a map's order would differ from run to run, and so would the edits
	points []nav.Vec

	errs, reported []error
	err            error // reported, joined
}

// A collider is a shape as it was last seen.
type collider struct {
	id       uint32
	obstacle nav.Obstacle // zero if the shape has no points or was never valid
	at       nav.Vec
	form     form
	fields   fields
	err      error

	seen    bool // in the sync under way
	current bool // the outline was read, and has not been called into doubt
	movable bool // the outline that the Grid holds is good for other positions
}

// NewColliders follows the shapes that have any of the tags, or every shape if
// tags is 0. Each is an obstacle of the given cost, where 0 is solid. The space
// and the Grid share their world units. Nothing is drawn until the first Sync.
func NewColliders[S Body[V, T], V XYF, T ~uint64](grid *nav.Grid, space Space[S], tags T, cost uint8) (*Colliders, error) {
	if grid == nil || isNil(space) {
		return nil, fmt.Errorf("%w: the Grid or the resolv space is nil", nav.ErrInvalid)
	}
	c := &Colliders{grid: grid, cost: cost, byID: map[uint32]*collider{}}
	visit := func(body S, _, _ int) bool { // made once, as a closure allocates
		if tags == 0 || *body.Tags()&tags != 0 {
			follow[V](c, body, body.ID(), nav.Vec(body.Position()))
		}
		return true
	}
	c.scan = func() { space.ForEachShape(visit) }
	return c, nil
}

// Sync follows the shapes that were added, removed, moved, turned, resized,
// reshaped or tagged since the last call. Call it once a frame. Once warm it allocates nothing,
// unless a polygon is read again, for which resolv allocates.
//
// A shape that cannot be drawn keeps the cells that it had and holds up no other.
// The error names each such shape, on every call until it is mended or gone.
func (c *Colliders) Sync() error {
	c.errs = c.errs[:0]
	c.scan()
	c.sweep()
	if !slices.Equal(c.errs, c.reported) {
		c.reported, c.err = slices.Clone(c.errs), errors.Join(c.errs...)
	}
	return c.err
}

// Refresh is Sync, but reads every outline again. It is for a game's own type of
// polygon whose outline changes other than through fields named Points and Closed.
func (c *Colliders) Refresh() error {
	for _, k := range c.list {
		k.current = false
	}
	return c.Sync()
}

// Clear takes all the obstacles off the Grid. A later Sync puts them back.
func (c *Colliders) Clear() { c.sweep() }

// sweep drops the colliders that were not seen since the last sweep.
func (c *Colliders) sweep() {
	c.list = slices.DeleteFunc(c.list, func(k *collider) bool {
		if k.seen {
			k.seen = false
			return false
		}
		c.erase(k)
		delete(c.byID, k.id)
		return true
	})
}

// follow brings one shape's obstacle up to date.
func follow[V XYF](c *Colliders, body any, id uint32, at nav.Vec) {
	k := c.byID[id]
	if k == nil {
		k = &collider{id: id}
		c.byID[id], c.list = k, append(c.list, k)
	}
	form := formOf[V](body)
	switch same := k.current && form == k.form && !edited[V](&k.fields); {
	case same && at == k.at:
	case same && k.movable:
		k.report(body, c.grid.MoveObstacle(k.obstacle, at, 0))
	default:
		k.report(body, redraw[V](c, k, body, at))
	}
	k.at, k.form, k.seen = at, form, true
	if k.err != nil {
		c.errs = append(c.errs, k.err)
	}
}

func (k *collider) report(body any, err error) {
	if k.err = nil; err != nil {
		k.err = fmt.Errorf("resolv shape %d (%T): %w", k.id, body, err)
	}
}

// redraw reads a shape's outline and gives it to the Grid.
func redraw[V XYF](c *Colliders, k *collider, body any, at nav.Vec) (err error) {
	shape, ok := outline[V](c.points[:0], body, at)
	c.points, k.current, k.movable = shape.Points, true, false
	watch[V](&k.fields, body)
	config := nav.ObstacleConfig{Shape: shape, At: at, Cost: c.cost}
	switch {
	case !ok:
		return fmt.Errorf("%w: it is neither a circle nor a polygon", nav.ErrInvalid)
	case len(shape.Points) == 0:
		// resolv lets the points come later, and looking for them costs nothing.
		k.current = false
		c.erase(k)
		return nil
	case k.obstacle == nav.Obstacle{}:
		k.obstacle, err = c.grid.AddObstacle(config)
	default:
		err = c.grid.SetObstacle(k.obstacle, config)
	}
	// A polygon parked far off the map has lost its points' last digits.
	_, onMap := c.grid.CellAt(at)
	k.movable = onMap && err == nil
	return err
}

func (c *Colliders) erase(k *collider) {
	if k.obstacle != (nav.Obstacle{}) {
		_ = c.grid.RemoveObstacle(k.obstacle) // nobody else has the handle
		k.obstacle = nav.Obstacle{}
	}
}
