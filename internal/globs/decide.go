package globs

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

// shape is the state of the automaton that accepts clean paths: no name in
// them is empty, "." or "..". Searches run it beside the globs' own.
type shape uint8

const (
	beforeName shape = iota
	afterDot
	afterDots
	inName
)

func (s shape) next(char rune) (next shape, ok bool) {
	switch {
	case char == '/':
		return beforeName, s == inName
	case char == '.' && s != inName:
		return s + 1, true
	}
	return inName, true
}

// pair is a state of the product of two automata.
type pair struct {
	a, b  int32
	shape shape
}

// route is a way to reach a pair; char is 0 for a free move.
type route struct {
	pair
	from int
	char rune
}

// pathSearch finds the cheapest clean path that two automata accept.
type pathSearch struct {
	a, b *automaton
	// queues holds the routes to try, by cost.
	queues [][]route
	taken  []route
	// seen has a bit for each shape of each two states.
	seen   []uint8
	common class
}

// budget is the number of steps that searches may still take. One that runs
// out finds and proves nothing.
type budget int

func (b *budget) spend(steps int) bool {
	*b -= budget(steps)
	return *b >= 0
}

func unlimited() *budget { return new(budget(math.MaxInt)) }

func commonPath(a, b *automaton, work *budget) (path string, found bool) {
	const bytesPerStep = 256
	pairs := len(a.states) * len(b.states)
	if !work.spend(pairs / bytesPerStep) {
		return "", false
	}
	s, _ := pathSearches.Get().(*pathSearch)
	defer pathSearches.Put(s)
	s.reset(a, b)
	s.push(0, route{pair: pair{a: a.start, b: b.start}, from: -1})
	for cost := 0; cost < len(s.queues); cost++ {
		for i := 0; i < len(s.queues[cost]) && work.spend(1); i++ {
			r := s.queues[cost][i]
			seen := &s.seen[int(r.a)*len(b.states)+int(r.b)]
			if *seen&(1<<r.shape) != 0 {
				continue
			}
			*seen |= 1 << r.shape
			s.taken = append(s.taken, r)
			if r.pair == (pair{accepting, accepting, inName}) {
				return s.spell(), true
			}
			s.extend(r.pair, cost)
		}
	}
	return "", false
}

// pathSearches lends buffers, which would be most of what a large run allocates.
var pathSearches = sync.Pool{New: func() any { return new(pathSearch) }}

func (s *pathSearch) reset(a, b *automaton) {
	pairs := len(a.states) * len(b.states)
	s.a, s.b, s.queues, s.taken, s.seen = a, b, s.queues[:0], s.taken[:0], slices.Grow(s.seen[:0], pairs)[:pairs]
	clear(s.seen)
}

func (s *pathSearch) push(cost int, r route) {
	for n := len(s.queues); n <= cost; n++ {
		s.queues = slices.Grow(s.queues, 1)[:n+1]
		s.queues[n] = s.queues[n][:0]
	}
	s.queues[cost] = append(s.queues[cost], r)
}

func (s *pathSearch) extend(at pair, cost int) {
	a, b, from := s.a.states[at.a], s.b.states[at.b], len(s.taken)-1
	switch {
	case a.on == nil && at.a != accepting:
		for _, next := range a.next {
			s.push(cost+a.cost(), route{pair: pair{next, at.b, at.shape}, from: from})
		}
	case b.on == nil:
		for _, next := range b.next {
			s.push(cost+b.cost(), route{pair: pair{at.a, next, at.shape}, from: from})
		}
	default:
		s.common = a.on.intersect(b.on, s.common[:0])
		for _, char := range s.common.samples(make([]rune, 0, 3)) {
			if shape, ok := at.shape.next(char); ok {
				s.push(cost+1, route{pair{a.next[0], b.next[0], shape}, from, char})
			}
		}
	}
}

// cost makes an empty "*" dearer than the one character that could fill it.
func (s state) cost() int {
	if s.skipsStar {
		return 2
	}
	return 0
}

func (s *pathSearch) spell() string {
	var chars []rune
	for i := len(s.taken) - 1; i >= 0; i = s.taken[i].from {
		if char := s.taken[i].char; char != 0 {
			chars = append(chars, char)
		}
	}
	slices.Reverse(chars)
	return string(chars)
}

// maxContainmentWork bounds a question that is exponential at worst, as for
// "*a????????????????????". Real globs need a few thousand steps.
const maxContainmentWork budget = 200_000

// subsets is a state of the product of two determinised automata.
type subsets struct {
	outer, inner []int32
	shape        shape
}

func (s subsets) key() string {
	key := []byte{byte(s.shape)}
	for _, set := range [...][]int32{s.outer, s.inner} {
		slices.Sort(set)
		for _, i := range set {
			key = binary.AppendVarint(key, int64(i))
		}
		key = binary.AppendVarint(key, -1)
	}
	return string(key)
}

// covers reports whether it proved that outer accepts every clean path that
// inner does, by searching for one that it does not.
func covers(outer, inner *automaton, work *budget) bool {
	o, i := outer.stepper(), inner.stepper()
	queue := []subsets{{outer: o.first(), inner: i.first()}}
	seen := map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		escapes := at.shape == inName && slices.Contains(at.inner, accepting) && !slices.Contains(at.outer, accepting)
		if escapes {
			return false
		}
		for _, char := range inner.boundaries(at.inner, outer.boundaries(at.outer, []rune{1, '.', '/', '/' + 1})) {
			if !work.spend(len(at.outer) + len(at.inner)) {
				return false
			}
			shape, ok := at.shape.next(char)
			next := subsets{inner: i.step(at.inner, char, nil), shape: shape}
			if !ok || len(next.inner) == 0 {
				continue
			}
			next.outer = o.step(at.outer, char, nil)
			if key := next.key(); !seen[key] {
				seen[key] = true
				queue = append(queue, next)
			}
		}
	}
	return true
}

// boundaries adds the characters at which some state of the set starts or
// stops matching. Between two of them all characters behave alike.
func (a *automaton) boundaries(set []int32, chars []rune) []rune {
	for _, i := range set {
		for _, r := range a.states[i].on {
			chars = append(chars, r.lo, r.hi+1)
		}
	}
	slices.Sort(chars)
	return slices.Compact(chars)
}
