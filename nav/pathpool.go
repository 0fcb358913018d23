package nav

import "math/bits"

// pathPool lends path buffers in sizes that are powers of two.
type pathPool struct {
	spare [32][][]Vec
	slab  []Vec
}

func sizeClass(points int) int { return bits.Len(uint(max(points, 16) - 1)) }

// swap takes a buffer back and lends one that holds a copy of a path.
func (p *pathPool) swap(old, path []Vec) []Vec {
	class := sizeClass(len(path))
	if cap(old) == 1<<class {
		return append(old[:0], path...)
	}
	p.put(old)
	if len(p.spare[class]) > 0 {
		return append(pop(&p.spare[class]), path...)
	}
	if len(p.slab) < 1<<class {
		p.slab = make([]Vec, max(1<<class, 4096))
	}
	buffer := p.slab[: 0 : 1<<class]
	p.slab = p.slab[1<<class:]
	return append(buffer, path...)
}

func (p *pathPool) put(buffer []Vec) {
	if class := sizeClass(cap(buffer)); buffer != nil {
		p.spare[class] = append(p.spare[class], buffer[:0])
	}
}
