package app

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// usualMemoryLimit keeps the whole process under 500 MB.
const usualMemoryLimit = 420 << 20

// longRun is longer than one skill takes.
const longRun = 10 * time.Millisecond

// tuneCollector trades some memory for speed, unless the user has a preference.
func tuneCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(600)
		debug.SetMemoryLimit(usualMemoryLimit)
		afterNextCollection(adaptToHeap)
		time.AfterFunc(longRun, useLargePages)
	}
}

// adaptToHeap retunes the collector for a large run. Much garbage between
// collections would scatter what is kept over memory that cannot be given back.
// And close to the limit the collector would never pause, so the limit yields.
func adaptToHeap() {
	const largeHeap = 32 << 20
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/heap/goal:bytes"}}
	metrics.Read(samples)
	live, goal := int64(samples[0].Value.Uint64()), int64(samples[1].Value.Uint64()) //nolint:gosec // No heap is that large.
	if live > largeHeap {
		debug.SetGCPercent(100)
	}
	if lacking := live + live/8 - goal; lacking > 0 {
		debug.SetMemoryLimit(debug.SetMemoryLimit(-1) + lacking)
	}
	afterNextCollection(adaptToHeap)
}

func afterNextCollection(do func()) {
	runtime.AddCleanup(new(*byte), func(struct{}) { do() }, struct{}{})
}
