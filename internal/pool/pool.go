// Package pool runs numbered jobs on a bounded number of goroutines.
package pool

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls job for every index below count, on at most workers goroutines (0
// means one for each processor). It stops early, with an error, when ctx ends.
func Each(ctx context.Context, workers, count int, job func(index int)) error {
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	var next atomic.Int64
	work := func() {
		for ctx.Err() == nil {
			index := int(next.Add(1)) - 1
			if index >= count {
				return
			}
			job(index)
		}
	}
	var group sync.WaitGroup
	for range min(workers, count) - 1 {
		group.Go(work)
	}
	work()
	group.Wait()
	return ctx.Err()
}
