package nav

import "sync"

// maxWorkers caps the goroutines of one call, each of which has search memory.
const maxWorkers = 64

// A crew runs one job on several goroutines and waits for them. It keeps the
// closures that start them, so that a warm run allocates nothing.
type crew struct {
	job    job
	starts []func()
	done   sync.WaitGroup
}

type job interface{ work(worker int) }

// run does worker 0's share on the caller's goroutine.
func (c *crew) run(workers int, j job) {
	workers = min(max(workers, 1), maxWorkers)
	for len(c.starts) < workers-1 {
		worker := len(c.starts) + 1
		c.starts = append(c.starts, func() {
			defer c.done.Done()
			c.job.work(worker)
		})
	}
	c.job = j
	c.done.Add(workers - 1)
	for _, start := range c.starts[:workers-1] {
		go start()
	}
	j.work(0)
	c.done.Wait()
}
