// Package slab hands out memory from large blocks, for what a run keeps of each
// document. Allocated singly, that would lie scattered among garbage, where it
// is slow to mark and pins many times its own size.
package slab

import (
	"sync"
	"unsafe"
)

// blockBytes is large enough for a block to get pages of its own.
const blockBytes = 40 << 10

// Of is a source of zero values. A block lives as long as any value in it.
type Of[T any] struct{ rests sync.Pool }

// Take returns count values, or nil for none.
func (s *Of[T]) Take(count int) []T {
	var zero T
	perBlock := blockBytes / int(unsafe.Sizeof(zero))
	switch {
	case count == 0:
		return nil
	case count > perBlock/8:
		return make([]T, count)
	}
	rest, ok := s.rests.Get().(*[]T)
	if !ok || len(*rest) < count {
		rest = new(make([]T, perBlock))
	}
	taken := (*rest)[:count:count]
	*rest = (*rest)[count:]
	s.rests.Put(rest)
	return taken
}

// One returns a value.
func (s *Of[T]) One() *T { return &s.Take(1)[0] }

var bytes Of[byte]

// Clone is [strings.Clone] into a block.
func Clone(text string) string {
	room := bytes.Take(len(text))
	return unsafe.String(unsafe.SliceData(room), copy(room, text))
}
