package app

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// usualMemoryLimit keeps the whole process under 500 MB.
const usualMemoryLimit = 420 << 20

// tuneCollector trades some memory for speed, unless the user has a preference.
func tuneCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(600)
		debug.SetMemoryLimit(usualMemoryLimit)
		afterNextCollection(keepHeadroom)
	}
}

// keepHeadroom raises the limit when what is in use nears it. The collector
// would otherwise run without pause, and a large run take many times as long.
func keepHeadroom() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetMemoryLimit(max(usualMemoryLimit, int64(live[0].Value.Uint64()/3*4))) //nolint:gosec // No heap is that large.
	afterNextCollection(keepHeadroom)
}

func afterNextCollection(do func()) {
	runtime.AddCleanup(new(*byte), func(struct{}) { do() }, struct{}{})
}
