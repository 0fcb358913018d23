package board

import "image"

// Dir is one of the eight ways to leave a cell. Diagonal 4+i lies between the
// straight directions i and i+1.
type Dir uint8

// The directions, with y growing southwards.
const (
	East Dir = iota
	South
	West
	North
	SouthEast
	SouthWest
	NorthWest
	NorthEast
	Nowhere // how a search arrives at its first cell
)

// Delta is the change of position that each direction makes.
var Delta = [8]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

// Diagonal reports whether d is a diagonal direction.
func (d Dir) Diagonal() bool { return d >= SouthEast }

// Sides returns the two straight directions that diagonal d lies between.
func (d Dir) Sides() (Dir, Dir) { return d & 3, (d + 1) & 3 }

// Reverse returns the opposite direction.
func (d Dir) Reverse() Dir { return d ^ 2 }

var towards = [16]Dir{NorthWest, North, NorthEast, 0, West, Nowhere, East, 0, SouthWest, South, SouthEast}

// Toward returns the direction with the signs of (dx, dy).
func Toward(dx, dy int) Dir { return towards[(4*Sign(dy)+Sign(dx)+5)&15] }

// Sign returns -1, 0 or 1, without a branch.
func Sign(v int) int { return int(int64(v)>>63) | int(uint64(-int64(v))>>63) }

// The lengths of a move. Their ratio is √2 to within one part in 16 million.
const (
	Straight = 4756
	Diagonal = 6726

	// Unit is the cost of one straight move over ground of cost 1.
	Unit = 2 * Straight
)

// StepCost is the cost of a move between cells that cost a and b.
func StepCost(d Dir, a, b uint8) int64 {
	return (Straight + int64(d>>2)*(Diagonal-Straight)) * (int64(a) + int64(b))
}

// legal is the move rule. It maps a 3x3 window of open cells, column by column
// from the north-west in bit 8, to the moves out of the middle one.
var legal = func() (table [512]uint8) {
	for window := range table {
		open := func(x, y int) bool { return window>>(4-3*x-y)&1 != 0 }
		for d, to := range Delta {
			if open(0, 0) && open(to.X, to.Y) && open(to.X, 0) && open(0, to.Y) {
				table[window] |= 1 << d
			}
		}
	}
	return table
}()

// Pruning gives the moves worth trying from a cell on even ground, by the
// direction of arrival and the cell's legal moves.
type Pruning [16][256]uint8

var (
	eightWay, fourWay             = prune(onward, false), prune(onward, true)
	unseenEightWay, unseenFourWay = prune(unseen, false), prune(unseen, true)
)

func prune(keep func(d Dir, moves uint8, four bool) uint8, four bool) *Pruning {
	table := new(Pruning)
	for moves := range 256 {
		for d := East; d <= Nowhere; d++ {
			table[d][moves] = keep(d, uint8(moves), four) & uint8(moves) & allowed(four)
		}
	}
	return table
}

func unseen(d Dir, moves uint8, four bool) uint8 {
	if four {
		return ^(1 << d.Reverse())
	}
	dirs := onward(d, moves, four)
	for diagonal := SouthEast; diagonal <= NorthEast && d != Nowhere; diagonal++ {
		if a, b := Delta[d], Delta[diagonal]; a.X*b.X+a.Y*b.Y >= 0 {
			dirs |= 1 << diagonal
		}
	}
	return dirs
}

func onward(d Dir, moves uint8, four bool) uint8 {
	switch {
	case d == Nowhere:
		return moves
	case d.Diagonal():
		a, b := d.Sides()
		return 1<<d | 1<<a | 1<<b
	case four && Delta[d].Y == 0:
		return 1<<d | 1<<North | 1<<South
	}
	dirs := uint8(1) << d
	for _, side := range []Dir{(d + 1) & 3, (d + 3) & 3} {
		behind, ahead := Delta[side].Sub(Delta[d]), Delta[side].Add(Delta[d])
		if moves>>Toward(behind.X, behind.Y)&1 == 0 {
			// A wall kept the previous cell from turning this way.
			dirs |= 1<<side | 1<<Toward(ahead.X, ahead.Y)
		}
	}
	return dirs
}

func allowed(four bool) uint8 {
	if four {
		return 0x0f
	}
	return 0xff
}

// Turns has bit d set, for a cell's legal moves, if a path that arrives in
// straight direction d may have to turn there.
var Turns = func() (table [256]uint8) {
	for moves := range table {
		for d := East; d <= North; d++ {
			if eightWay[d][moves]&^(1<<d) != 0 {
				table[moves] |= 1 << d
			}
		}
	}
	return table
}()

// Worse returns a wall if either cost is one, and otherwise the higher.
func Worse(a, b uint8) uint8 { return uint8(max(uint32(a-1), uint32(b-1))) + 1 }
