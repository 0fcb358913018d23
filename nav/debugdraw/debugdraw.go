// Package debugdraw draws a grid, a search and its paths as an image.
//
//   - Make a picture: fill in a [Scene] and call [Scene.Image].
//   - Redraw often, with no allocation: [Scene.Draw].
//   - Draw over a game's own art, or over a map drawn earlier: [Scene.DrawOverlay].
//
// Whatever differs in hue also differs in lightness or shape, for colour-blind
// readers. Drawing only reads the Grid and the Field.
package debugdraw

import (
	"fmt"
	"image"
	"math"

	"github.com/gridnav/gridnav/nav"
)

// MaxSide is the most pixels that Image makes along a side.
const MaxSide = 8192

// Scene is what to draw. Only the Grid is needed. Positions are in world units.
type Scene struct {
	Grid *nav.Grid

	// Options are those of the search. The map is drawn as its Profile and
	// Radius see it, and its Algorithm says whether Trace holds jump points.
	Options nav.Options

	// View is the cells to show, and may overhang the grid. Zero is the whole grid.
	View image.Rectangle

	Regions bool        // tint each region, so that what is cut off stands out
	Field   *nav.Field  // as arrows
	Trace   []nav.Visit // from Finder.AppendTrace
	Raw     []nav.Vec   // the path before smoothing: search again with GridAligned
	Path    []nav.Vec

	Starts, Goals []nav.Vec // marked whether or not there is a path
}

// Image draws the scene on a new image whose longer side is at most side pixels.
// Cells keep their proportions, and are whole pixels where they are over two.
func (s *Scene) Image(side int) (*image.RGBA, error) {
	view, err := s.view()
	if err != nil {
		return nil, err
	}
	if side < 1 || side > MaxSide {
		return nil, fmt.Errorf("%w: an image's side is from 1 to %d pixels, not %d", nav.ErrInvalid, MaxSide, side)
	}
	cell := s.Grid.Config().CellSize
	longest := max(float64(view.Dx())*cell.X, float64(view.Dy())*cell.Y)
	pixels := func(cells int, size float64) int {
		n := max(1, int(math.Round(float64(side)*float64(cells)*size/longest)))
		if n > 2*cells {
			n -= n % cells
		}
		return n
	}
	dst := image.NewRGBA(image.Rect(0, 0, pixels(view.Dx(), cell.X), pixels(view.Dy(), cell.Y)))
	return dst, s.Draw(dst)
}

// Draw replaces all of dst with the scene, stretching the View to fit. dst may be a
// SubImage. After an error it is as it was.
func (s *Scene) Draw(dst *image.RGBA) error {
	c, err := s.canvas(dst)
	if err == nil && !dst.Rect.Empty() {
		s.drawMap(&c)
		s.drawOverlay(&c)
	}
	return err
}

// DrawOverlay is Draw without the map and its regions: it lays the rest over what
// dst holds, which may be transparent. It does not visit every cell.
func (s *Scene) DrawOverlay(dst *image.RGBA) error {
	c, err := s.canvas(dst)
	if err == nil && !dst.Rect.Empty() {
		s.drawOverlay(&c)
	}
	return err
}

// view checks the scene and returns the cells to show.
func (s *Scene) view() (image.Rectangle, error) {
	const reach = 2 * nav.MaxSide
	switch {
	case s.Grid == nil:
		return s.View, fmt.Errorf("%w: the scene has no grid", nav.ErrInvalid)
	case s.View == image.Rectangle{}:
		return s.Grid.Bounds(), s.Grid.Check(s.Options)
	case s.View.Empty() || !s.View.In(image.Rect(-reach, -reach, reach, reach)):
		return s.View, fmt.Errorf("%w: the view %v is empty, or over %d cells from the origin", nav.ErrInvalid, s.View, reach)
	}
	return s.View, s.Grid.Check(s.Options)
}

func (s *Scene) canvas(dst *image.RGBA) (canvas, error) {
	view, err := s.view()
	if err != nil {
		return canvas{}, err
	}
	if dst == nil {
		return canvas{}, fmt.Errorf("%w: no image to draw on", nav.ErrInvalid)
	}
	c := newCanvas(dst, view, s.Grid.Config())
	c.ground, err = s.Grid.Ground(s.Options)
	return c, err
}
