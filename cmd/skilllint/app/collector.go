package app

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// usualMemoryLimit keeps the whole process under 500 MB.
const usualMemoryLimit = 424 << 20

// longRun is longer than one skill takes.
const longRun = 20 * time.Millisecond

// tuneCollector trades some memory for speed, unless the user has a preference.
func tuneCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(600)
		debug.SetMemoryLimit(usualMemoryLimit)
		afterNextCollection(adaptToHeap)
		time.AfterFunc(longRun, useLargePages)
	}
}

// adaptToHeap lets the limit yield when what is kept comes close to it, or the
// collector would never pause.
func adaptToHeap() {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/heap/goal:bytes"}}
	metrics.Read(samples)
	live, goal := int64(samples[0].Value.Uint64()), int64(samples[1].Value.Uint64())
	if lacking := live + live/16 - goal; lacking > 0 {
		debug.SetMemoryLimit(debug.SetMemoryLimit(-1) + lacking)
	}
	afterNextCollection(adaptToHeap)
}

func afterNextCollection(do func()) {
	runtime.AddCleanup(new(*byte), func(struct{}) { do() }, struct{}{})
}
