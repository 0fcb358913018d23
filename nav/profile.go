package nav

import (
	"fmt"
	"math"
)

// ProfileConfig describes a kind of unit: a walker, a swimmer, a faction.
type ProfileConfig struct {
	// Costs gives the unit's cost for each value that a cell or an obstacle
	// can have. 0 is a wall to it.
	Costs [256]uint8

	Moves  Moves
	Radius float64 // in world units, for queries that give none
}

// Profile is a handle to a kind of unit, on the Grid that issued it. The zero
// Profile works on any Grid and takes each value as its own cost.
type Profile struct{ grid, index uint32 }

// AddProfile adds a kind of unit. It takes no memory by the cell until it is used.
func (g *Grid) AddProfile(config ProfileConfig) (Profile, error) {
	if config.Moves > FourWay {
		return Profile{}, fmt.Errorf("%w: unknown move rule %d", ErrInvalid, config.Moves)
	}
	if !g.validRadius(config.Radius) {
		return Profile{}, radiusError(config.Radius)
	}
	g.profiles = append(g.profiles, config)
	return Profile{g.id, uint32(len(g.profiles) - 1)}, nil
}

func (g *Grid) validRadius(radius float64) bool {
	return radius >= 0 && radius <= float64(MaxBody/2*math.Min(g.config.CellSize.X, g.config.CellSize.Y))
}

func radiusError(radius float64) error {
	return fmt.Errorf("%w: radius %v is not from 0 to %d cells", ErrInvalid, radius, MaxBody/2)
}

// Check returns why a query would answer InvalidOptions, or nil.
func (g *Grid) Check(opt Options) error {
	switch {
	case g.valid(&opt):
		return nil
	case !g.issued(opt.Profile):
		return fmt.Errorf("profile: %w", ErrStaleHandle)
	case !g.validRadius(opt.Radius):
		return radiusError(opt.Radius)
	case opt.Algorithm == WeightedAStar && opt.Weight != 0 && !(opt.Weight >= 1):
		return fmt.Errorf("%w: weight %v is below 1", ErrInvalid, opt.Weight)
	}
	return fmt.Errorf("%w: algorithm %v, heuristic %v, smoothing %v, spacing %v or work limit %d",
		ErrInvalid, opt.Algorithm, opt.Heuristic, opt.Smoothing, opt.Spacing, opt.MaxWork)
}

func (g *Grid) valid(opt *Options) bool {
	return g.issued(opt.Profile) && (opt.Radius == 0 || g.validRadius(opt.Radius)) && opt.search().Valid() &&
		(opt.Smoothing < Curved || opt.Smoothing == Curved && sane(opt.Spacing) && opt.Spacing >= 0)
}

func (g *Grid) issued(p Profile) bool { return p == Profile{} || p.grid == g.id }
