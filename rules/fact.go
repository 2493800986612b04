package rules

import "sync"

// Fact is something derived that several rules need and only one should pay
// for. It is computed on first use and must not be changed afterwards.
type Fact[K comparable, V any] struct {
	compute func(*Context, K) V
	perRun  bool
}

// NewFact returns a fact that is kept while one document is checked, or while
// the collection is.
func NewFact[K comparable, V any](compute func(*Context, K) V) *Fact[K, V] {
	return &Fact[K, V]{compute: compute}
}

// NewRunFact returns a fact that is kept for the whole run, such as an index of
// a repository. It must depend on its key and the [Env] alone.
func NewRunFact[K comparable, V any](compute func(*Env, K) V) *Fact[K, V] {
	return &Fact[K, V]{perRun: true, compute: func(c *Context, key K) V { return compute(c.Env, key) }}
}

// Of returns the fact for key.
func (f *Fact[K, V]) Of(c *Context, key K) V {
	cache := &c.facts
	if f.perRun {
		cache = &c.Env.facts
	}
	id := factKey[K, V]{f, key}
	cache.mutex.Lock()
	value, known := cache.values[id].(func() V)
	if !known {
		value = sync.OnceValue(func() V { return f.compute(c, key) })
		if cache.values == nil {
			cache.values = map[any]any{}
		}
		cache.values[id] = value
	}
	cache.mutex.Unlock()
	return value()
}

type factKey[K comparable, V any] struct {
	fact *Fact[K, V]
	key  K
}

// factCache maps each factKey[K, V] to a func() V.
type factCache struct {
	mutex  sync.Mutex
	values map[any]any
}
