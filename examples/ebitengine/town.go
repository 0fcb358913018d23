package main

import (
	"image"
	"math"
	"math/rand/v2"

	"github.com/gridnav/gridnav/nav"
)

const (
	population  = 600
	crowdRadius = 80  // of the crowd round the flag, in pixels
	rallyRest   = 300 // frames that a walker stays at the flag
)

// walker is one of the townsfolk.
type walker struct {
	agent nav.Agent
	busy  bool    // on the way to a goal
	speed float64 // in pixels a frame
	rest  int     // frames to stand at the goal before the next errand
}

// machine is a moving obstacle: a cart that shuttles or a beam that turns.
type machine struct {
	obstacle nav.Obstacle
	size     nav.Vec
	home     nav.Vec
	swing    nav.Vec // the farthest that it gets from home
	spin     float64 // in radians a frame

	at    nav.Vec
	angle float64
}

func (m *machine) pose(frame int) {
	out := math.Sin(float64(frame) / 150)
	m.at = nav.Vec{X: m.home.X + m.swing.X*out, Y: m.home.Y + m.swing.Y*out}
	m.angle = m.spin * float64(frame)
}

// town is the game without its window: people run errands until the player
// calls them to the flag.
type town struct {
	*navigation
	walkers  []walker
	machines []machine
	flag     nav.Vec
	frame    int
	random   *rand.Rand
}

func newTown() (*town, error) {
	n, err := newNavigation()
	if err != nil {
		return nil, err
	}
	t := &town{
		navigation: n,
		walkers:    make([]walker, population),
		machines: []machine{
			{size: cells(9, 0.8), home: cells(40.5, 20), spin: 0.006},
			{size: cells(7, 0.8), home: cells(69.5, 18), spin: -0.009},
			{size: cells(1.8, 3.8), home: cells(26, 20), swing: cells(0, 7)},
			{size: cells(1.8, 3.8), home: cells(55, 20), swing: cells(0, -4.5)},
			{size: cells(3.8, 1.8), home: cells(40.5, 6), swing: cells(3.5, 0)},
			{size: cells(3.8, 1.8), home: cells(11, 13), swing: cells(-7, 0)},
		},
		flag:   cells(6.5, 7.5),
		random: rand.New(rand.NewPCG(1, 2)),
	}
	for i := range t.machines {
		t.machines[i].pose(0)
		if err := t.addMachine(&t.machines[i]); err != nil {
			return nil, err
		}
	}
	for i := range t.walkers {
		t.walkers[i].speed = 1.2 + t.random.Float64()
		if err := t.addWalker(&t.walkers[i], t.anywhere()); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// cells converts a position or a size from cells to pixels.
func cells(x, y float64) nav.Vec {
	return nav.Vec{X: x * cellSize, Y: y * cellSize}
}

// anywhere returns a random place to stand.
func (t *town) anywhere() nav.Vec {
	size := t.grid.Bounds().Size()
	cell := image.Pt(t.random.IntN(size.X), t.random.IntN(size.Y))
	return t.spotNear(t.grid.Center(cell), t.scatter(cellSize))
}

// scatter returns an offset spread evenly over a disc.
func (t *town) scatter(radius float64) nav.Vec {
	sin, cos := math.Sincos(2 * math.Pi * t.random.Float64())
	radius *= math.Sqrt(t.random.Float64())
	return nav.Vec{X: radius * cos, Y: radius * sin}
}

// update plays one frame.
func (t *town) update() error {
	t.frame++
	for i := range t.machines {
		t.machines[i].pose(t.frame)
	}
	for i := range t.walkers {
		switch w := &t.walkers[i]; {
		case w.busy:
		case w.rest > 0:
			w.rest--
		default:
			w.rest = t.random.IntN(120)
			t.send(w, t.anywhere())
		}
	}
	return t.step(t.machines, t.walkers)
}

// rally plants the flag and calls everyone to it.
func (t *town) rally(at nav.Vec) {
	t.flag = at
	for i := range t.walkers {
		t.walkers[i].rest = rallyRest
		t.send(&t.walkers[i], t.spotNear(at, t.scatter(crowdRadius)))
	}
}

// stroke paints along a line, so that a fast drag leaves no gaps.
func (t *town) stroke(from, to nav.Vec, cost uint8) error {
	dabs := 1 + int(math.Hypot(to.X-from.X, to.Y-from.Y)/cellSize)
	for i := range dabs + 1 {
		part := float64(i) / float64(dabs)
		at := nav.Vec{X: from.X + (to.X-from.X)*part, Y: from.Y + (to.Y-from.Y)*part}
		if err := t.paint(at, cost); err != nil {
			return err
		}
	}
	return nil
}
