package nav

import (
	"sync"
	"sync/atomic"
)

// Pool lends out Finders and path buffers, so that goroutines and units reuse
// them. It is safe for concurrent use, and keeps whatever is put back.
type Pool struct {
	grid    *Grid
	mutex   sync.Mutex
	finders []*Finder
	paths   [][]Vec
}

// NewPool returns an empty Pool for a grid.
func NewPool(g *Grid) *Pool { return &Pool{grid: g} }

// Finder lends a Finder until PutFinder.
func (p *Pool) Finder() *Finder {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.finders) == 0 {
		return NewFinder(p.grid)
	}
	f := pop(&p.finders)
	f.pooled = false
	return f
}

// PutFinder takes a Finder back. It ignores one that is nil, for another grid,
// or back already.
func (p *Pool) PutFinder(f *Finder) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if f != nil && f.grid == p.grid && !f.pooled {
		f.pooled, f.status = true, Unset
		p.finders = append(p.finders, f)
	}
}

// Path finds a path with a borrowed Finder and returns it in a buffer that is
// lent until PutPath, or nil if there is none.
func (p *Pool) Path(from, to Vec, opt Options) ([]Vec, Result) {
	var path []Vec
	p.mutex.Lock()
	if len(p.paths) > 0 {
		path = pop(&p.paths)
	}
	p.mutex.Unlock()

	f := p.Finder()
	path, result := f.AppendPath(path, from, to, opt)
	p.PutFinder(f)
	if len(path) == 0 {
		p.PutPath(path)
		return nil, result
	}
	return path, result
}

// PutPath takes a path's buffer back. The caller must not use it again.
func (p *Pool) PutPath(path []Vec) {
	if cap(path) > 0 {
		p.mutex.Lock()
		p.paths = append(p.paths, path[:0])
		p.mutex.Unlock()
	}
}

func pop[T any](stack *[]T) T {
	var zero T
	last := len(*stack) - 1
	top := (*stack)[last]
	(*stack)[last] = zero
	*stack = (*stack)[:last]
	return top
}

// Query is one request of a batch, and its answer.
type Query struct {
	From, To Vec
	Options  Options

	Path   []Vec // overwritten, so that a reused Query allocates nothing
	Result Result
}

// Batch answers the queries on up to workers goroutines, the caller's included,
// and returns when all are done. The answers do not depend on workers.
func (p *Pool) Batch(queries []Query, workers int) {
	b := batches.Get().(*batch)
	b.pool, b.queries = p, queries
	b.next.Store(0)
	b.crew.run(min(workers, len(queries)), b)
	b.pool, b.queries = nil, nil
	batches.Put(b)
}

var batches = sync.Pool{New: func() any { return new(batch) }}

type batch struct {
	pool    *Pool
	queries []Query
	next    atomic.Int64
	crew    crew
}

func (b *batch) work(int) {
	f := b.pool.Finder()
	defer b.pool.PutFinder(f)
	for i := b.next.Add(1) - 1; i < int64(len(b.queries)); i = b.next.Add(1) - 1 {
		q := &b.queries[i]
		q.Path, q.Result = f.AppendPath(q.Path[:0], q.From, q.To, q.Options)
	}
}
