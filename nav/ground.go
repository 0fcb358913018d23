package nav

import "image"

// Ground is the map as one kind of unit sees it, obstacles included. It is for
// reading many cells, where CostAt would check the options for each. It follows the
// Grid's edits.
type Ground struct{ layer *layer }

// Ground returns the map for the options' Profile and Radius.
func (g *Grid) Ground(opt Options) (Ground, error) {
	if err := g.Check(opt); err != nil {
		return Ground{}, err
	}
	return Ground{g.bodyFor(&opt).layer}, nil
}

// Body returns the size of the block of cells that the unit needs.
func (g Ground) Body() image.Point { return g.layer.size }

// Cost returns what one cell costs the unit, or 0 off the map.
func (g Ground) Cost(cell image.Point) uint8 { return g.layer.narrow.Cost(cell) }

// Region is Grid.Region for the body on the block that has a top left cell. It is 0
// if the body does not fit there.
func (g Ground) Region(topLeft image.Point) uint32 { return g.layer.Region(topLeft) }
