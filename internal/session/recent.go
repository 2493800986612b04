package session

import "hash/maphash"

// recent remembers the last records seen, since a transcript can repeat them.
type recent struct {
	hash       maphash.Hash
	young, old map[uint64]struct{}
}

// add reports whether the record is new.
func (m *recent) add(r record) bool {
	const generation = 100_000
	m.hash.Reset()
	maphash.WriteComparable(&m.hash, [...]string{r.uuid, r.kind, r.prompt, r.text})
	for _, b := range r.blocks {
		maphash.WriteComparable(&m.hash, b)
	}
	sum := m.hash.Sum64()
	_, isYoung := m.young[sum]
	_, isOld := m.old[sum]
	if m.young == nil || len(m.young) >= generation {
		m.young, m.old = map[uint64]struct{}{}, m.young
	}
	m.young[sum] = struct{}{}
	return !isYoung && !isOld
}
