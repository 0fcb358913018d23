// Ebitengine is a small game on gridnav: 600 townsfolk run errands among moving
// carts and beams, while the player calls them together and builds in their way.
// The controls are on screen. Read navigation.go to see the library in use.
//
// In the examples folder, run it with
//
//	go run ./ebitengine
//
// or build it for the browser, serve it, and open http://localhost:8000:
//
//	mkdir -p ../build/web
//	GOOS=js GOARCH=wasm go build -o ../build/web/game.wasm ./ebitengine
//	cp ebitengine/index.html "$(go env GOROOT)/lib/wasm/wasm_exec.js" ../build/web
//	python3 -m http.server --bind localhost --directory ../build/web
package main

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/gridnav/gridnav/nav"
)

const (
	screenWidth  = 80 * cellSize
	townHeight   = 40 * cellSize
	screenHeight = townHeight + 80
)

var brushes = []struct {
	name string
	cost uint8
}{{"wall", wall}, {"mud", mud}, {"grass", grass}}

// game puts a town in a window.
type game struct {
	town *town
	art  *art

	cursor     nav.Vec
	brush      int
	showPaths  bool
	showSearch bool
	search     search // from the flag to the cursor
	meter      meter
}

// Update reads the controls and plays one frame.
func (g *game) Update() error {
	if err := g.readKeys(); err != nil {
		return err
	}
	if err := g.readMouse(); err != nil {
		return err
	}
	if err := g.town.update(); err != nil {
		return err
	}
	g.meter.add(g.town.spent)
	if g.showSearch {
		g.town.trace(&g.search, g.town.flag, g.cursor)
	}
	return nil
}

func (g *game) readKeys() error {
	t := g.town
	algorithm, smoothing := t.options.Algorithm, t.options.Smoothing
	switch pressed := inpututil.IsKeyJustPressed; {
	case pressed(ebiten.KeyA):
		return t.configure((algorithm+1)%(nav.BidirectionalGreedy+1), smoothing, t.walkers)
	case pressed(ebiten.KeyS):
		return t.configure(algorithm, (smoothing+1)%(nav.Curved+1), t.walkers)
	case pressed(ebiten.KeyB):
		g.brush = (g.brush + 1) % len(brushes)
	case pressed(ebiten.KeyO):
		g.showSearch = !g.showSearch
	case pressed(ebiten.KeyP):
		g.showPaths = !g.showPaths
	}
	return nil
}

func (g *game) readMouse() error {
	x, y := ebiten.CursorPosition()
	last := g.cursor
	g.cursor = nav.Vec{X: float64(x), Y: float64(y)}
	if _, onMap := g.town.grid.CellAt(g.cursor); onMap && inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		g.town.rally(g.cursor)
	}
	switch inpututil.MouseButtonPressDuration(ebiten.MouseButtonRight) {
	case 0:
		return nil
	case 1: // a new stroke
		last = g.cursor
	}
	g.art.groundStale = true
	return g.town.stroke(last, g.cursor, brushes[g.brush].cost)
}

// Layout keeps one logical size, which Ebitengine scales to the window.
func (g *game) Layout(_, _ int) (width, height int) {
	return screenWidth, screenHeight
}

func main() {
	town, err := newTown()
	if err != nil {
		log.Fatal(err)
	}
	art, err := newArt()
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowTitle("gridnav")
	ebiten.SetWindowSize(screenWidth, screenHeight)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := ebiten.RunGame(&game{town: town, art: art}); err != nil {
		log.Fatal(err)
	}
}
