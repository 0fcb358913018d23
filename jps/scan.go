package jps

// Jump Point Search: Harabor and Grastien, "Online Graph Pruning for
// Pathfinding on Grid Maps", 2011, and "Improving Jump Point Search", 2014.

import (
	"image"
	"math/bits"

	"github.com/gridnav/gridnav/internal/board"
)

// A scan looks from a cell on even ground for the jump points that follow it.
// A ray is a look-up in the jump table. A sweep walks a diagonal, or with four
// moves a row, and casts a ray to each side at every step.
//
// Whether a ray finds anything is unpredictable. So each one writes a link, and
// only the count says whether to keep it.
type scan struct {
	jumps jumpTable
	step  *[8]board.Cell
	kinds *[8]sweep
	swept uint8 // the directions that are sweeps

	links  []link
	sights []uint16
	most   int // of those, at which a sweep hands over to a node

	from     board.Cell
	cost     int64 // of from
	straight int64 // of one step
	diagonal int64
	reach    int       // steps after which the scan may stop early
	cut      bool      // whether it did
	walked   [4]uint16 // the steps of each sweep, by its direction modulo 4
}

// A sweep's masks select parts of a cell's packed jumps.
type sweep struct {
	left, right board.Dir
	rays        uint32 // the two rays
	sideA       uint32 // the steps to the two cells that the next move needs
	sideB       uint32
}

func newSweep(left, right, a, b board.Dir) sweep {
	return sweep{left, right, 0xff<<(8*left) | 0xff<<(8*right), 0xfe << (8 * a), 0xfe << (8 * b)}
}

var diagonalSweeps, rowSweeps = func() (diagonals, rows [8]sweep) {
	for d := board.SouthEast; d <= board.NorthEast; d++ {
		a, b := d.Sides()
		diagonals[d] = newSweep(a, b, a, b)
	}
	for _, d := range []board.Dir{board.East, board.West} {
		rows[d] = newSweep(board.North, board.South, d, d)
	}
	return diagonals, rows
}()

// mostInRow cuts short the sweep of a cluttered row. With four moves so many paths tie
// that a search needs few of the jump points along it.
const mostInRow = 6

// attach readies a scan for a map. A whole one finds only jump points.
func (s *scan) attach(m *Map, whole bool) {
	b := m.board
	s.jumps, s.step, s.kinds, s.swept = m.jumps, &b.Step, &diagonalSweeps, 0xf0
	if b.FourWay {
		s.kinds, s.swept = &rowSweeps, 1<<board.East|1<<board.West
	}
	if side := max(b.Cols, b.Rows); len(s.sights) <= side {
		s.links, s.sights = make([]link, 4*side+2*mostStoredEdges), make([]uint16, side+1)
	}
	if s.most = len(s.sights); b.FourWay && !whole {
		s.most = min(s.most, mostInRow)
	}
}

func (s *scan) start(from board.Cell, cost int64, price uint8, reach int) {
	s.from, s.cost, s.reach, s.cut, s.walked = from, cost, reach, false, [4]uint16{}
	s.straight, s.diagonal = board.StepCost(board.East, price, price), board.StepCost(board.SouthEast, price, price)
}

// ray writes the link of one ray and returns 1 if it ends on a jump point.
func (s *scan) ray(l *link, c board.Cell, cost int64, d board.Dir, j int) int {
	l.cost, l.cell, l.way = cost+int64(j>>1)*s.straight, c+board.Cell(j>>1)*s.step[d&3], way(d)
	return j & 1
}

// walk goes along a sweep and notes the steps whose rays may find something.
// It returns how many it noted and how many it took. This loop is where a search
// of open ground spends its time.
func (s *scan) walk(step board.Cell, kind *sweep) (sighted, walked int) {
	jumps, sights, c := s.jumps.short, s.sights[:s.most], s.from
	finds := kind.rays & 0x01010101
	for walked < s.reach {
		c += step
		j := packed(&jumps[c])
		if j == 0 {
			return sighted, walked
		}
		walked++
		sights[sighted] = uint16(walked)
		sighted += int((uint64(j&finds) + 1<<32 - 1) >> 32)
		if j&kind.sideA == 0 || j&kind.sideB == 0 || sighted >= len(sights) {
			return sighted, walked
		}
	}
	s.cut = true
	return sighted, walked
}

// all returns the links to the jump points that lie in some directions.
func (s *scan) all(dirs uint8) []link {
	links, n, near := s.links, 0, s.reach < maxSteps/2
	for rays := dirs &^ s.swept; rays != 0; rays &= rays - 1 {
		d := board.Dir(bits.TrailingZeros8(rays) & 3)
		n += s.ray(&links[n], s.from, s.cost, d, s.jumps.at(s.from, d))
	}
	for sweeps := dirs & s.swept; sweeps != 0; sweeps &= sweeps - 1 {
		d := board.Dir(bits.TrailingZeros8(sweeps) & 7)
		kind, step, stepCost := &s.kinds[d], s.step[d], s.stepCost(d)
		sighted, walked := s.walk(step, kind)
		s.walked[d&3] = uint16(walked)
		for i, steps := range s.sights[:sighted] {
			c, cost := s.from+board.Cell(steps)*step, s.cost+int64(steps)*stepCost
			last := i == s.most-1
			if near && !last && packed(&s.jumps.short[c])&kind.rays == kind.rays {
				s.cut = true // both rays are long
				continue
			}
			left, right := s.jumps.at(c, kind.left), s.jumps.at(c, kind.right)
			if left == int(rough) || last {
				links[n] = link{cost: cost, cell: c, way: way(d)}
				n++
				break
			}
			n += s.ray(&links[n], c, cost, kind.left, left)
			n += s.ray(&links[n], c, cost, kind.right, right)
		}
	}
	return links[:n]
}

func (s *scan) stepCost(d board.Dir) int64 {
	if d.Diagonal() {
		return s.diagonal
	}
	return s.straight
}

// jump scans from a node on even ground. It returns the links that improve on what is
// known, and whether the scan found just one.
//
// Far from the target a scan runs to its end. Near it, a scan looks only a few
// times as far as the target can be, so that a short trip costs no more on a
// huge open map than on a small one. The node then goes back on the open list,
// to look further if the search lasts that long.
func (f *frontier) jump(id uint32) (improving []link, lone bool) {
	b, n, s := f.m.board, &f.nodes[id], &f.scan
	price, to := b.CostOfOpen(n.cell), f.target.Sub(b.Point(n.cell))
	distance := b.Distance(to, image.Point{})
	beeline := int64(b.Cheapest) * distance
	if n.parent == id && n.key == beeline && price == b.Cheapest && f.direct(n.cell) {
		f.links[0] = link{cost: n.key, cell: f.end}
		return f.links[:1], false
	}
	s.start(n.cell, n.cost, price, int(max(n.key-n.cost, beeline)>>((f.shift+3)&63))+4) // a glide leaves the key low
	dirs := b.Pruning[n.way.dir()][b.Moves[n.cell]]
	links := s.all(dirs)

	if mayPass(to, &s.walked) && f.passesOver(n, to, &s.walked) {
		links = append(links, link{cost: n.cost + int64(price)*distance, cell: f.end})
	}
	if s.cut {
		n.key = n.cost + int64(s.reach)*s.stepCost(board.Dir(bits.TrailingZeros8(s.swept)))
		f.open.Push(n.key, id)
	}
	return f.improving(links), len(links) == 1
}

// direct is a quick test for whether the target can be reached from a cell by one sweep
// and one ray on level ground. On the cheapest ground, nothing beats that.
func (f *frontier) direct(c board.Cell) bool {
	b := f.m.board
	sweep, steps, ray, rest := legs(b, f.target.Sub(b.Point(c)))
	if f.jumps.at(f.end, ray.Reverse())>>1 < rest {
		return false
	}
	for ; steps > 0 && b.Level[c]>>sweep&1 != 0; steps-- {
		c += b.Step[sweep&7]
	}
	return steps == 0
}

// mayPass is a quick test for passesOver.
func mayPass(to image.Point, walked *[4]uint16) bool {
	return min(max(to.X, -to.X), max(to.Y, -to.Y)) <= int(max(walked[0], walked[1], walked[2], walked[3]))
}

// passesOver reports whether the scan from a node, whose sweeps took some steps,
// passed over the cell at an offset from it. That is how a search finds its target.
func (f *frontier) passesOver(n *node, to image.Point, walked *[4]uint16) bool {
	b := f.m.board
	sweep, steps, ray, rest := legs(b, to)
	first := sweep
	if steps == 0 {
		first = ray
	}
	return steps <= int(walked[sweep&3]) && b.Pruning[n.way.dir()][b.Moves[n.cell]]>>first&1 != 0 &&
		f.jumps.at(n.cell+board.Cell(steps)*b.Step[sweep&7], ray)>>1 >= rest
}

// improving drops the links to cells that were reached as cheaply before.
func (s *scratch) improving(links []link) []link {
	n := 0
	for _, l := range links {
		links[n] = l
		n += int((s.marks[l.cell] - s.mark(l.cost)) >> 63)
	}
	return links[:n]
}
