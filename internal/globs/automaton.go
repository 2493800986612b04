package globs

import "slices"

// automaton is a nondeterministic automaton over the characters of a path. It
// has a few states for each character of the pattern, braces included.
type automaton struct {
	states []state
	start  int32
}

// state consumes one character of on and moves to next[0]; without a class it
// moves to any of next for free.
type state struct {
	on   class
	next []int32
	// skipsStar marks the move by which a "*" matches nothing. Example paths
	// avoid it, to read "a.ts" rather than ".ts".
	skipsStar bool
}

const accepting int32 = 0

// follower is what comes after a term.
type follower struct {
	state int32
	// afterSlash is the state past the "/" that comes next, when hasSlash.
	afterSlash int32
	hasSlash   bool
}

func compile(terms []term) *automaton {
	a := &automaton{states: make([]state, 1, len(terms)+8)}
	a.start = a.sequence(terms, true, follower{state: accepting})
	return a
}

func (a *automaton) add(on class, next ...int32) int32 {
	a.states = append(a.states, state{on: on, next: next})
	return int32(len(a.states) - 1)
}

// sequence builds from the last term back. atName is whether the first term
// opens a file or folder name.
func (a *automaton) sequence(terms []term, atName bool, after follower) int32 {
	for i, t := range slices.Backward(terms) {
		opensName := i == 0 && atName || i > 0 && terms[i-1].isSlash()
		after = follower{state: a.term(t, opensName, after), afterSlash: after.state, hasSlash: t.isSlash()}
	}
	return after.state
}

func (a *automaton) term(t term, opensName bool, after follower) int32 {
	switch {
	case t.kind == literal:
		return a.add(class{{t.char, t.char}}, after.state)
	case t.kind == oneOf:
		return a.add(t.class, after.state)
	case t.kind == choice:
		starts := make([]int32, len(t.options))
		for i, option := range t.options {
			starts[i] = a.sequence(option, opensName, after)
		}
		return a.add(nil, starts...)
	case t.kind == doubleStar && opensName && after.hasSlash:
		return a.add(nil, after.afterSlash, a.repeat(anyChar, a.add(slash, after.afterSlash)))
	case t.kind == doubleStar && opensName && after.state == accepting:
		return a.repeat(anyChar, accepting)
	}
	skip := a.add(nil, after.state)
	a.states[skip].skipsStar = true
	return a.add(nil, a.repeat(nameChar, after.state), skip)
}

// repeat consumes one or more characters.
func (a *automaton) repeat(on class, then int32) int32 {
	fork := a.add(nil)
	loop := a.add(on, fork)
	a.states[fork].next = []int32{then, loop}
	return loop
}

// stepper moves sets of states through an automaton. A set holds only the
// accepting state and those that consume.
type stepper struct {
	*automaton
	seenIn []int
	round  int
}

func (a *automaton) stepper() *stepper {
	return &stepper{automaton: a, seenIn: make([]int, len(a.states))}
}

func (s *stepper) first() []int32 {
	s.round++
	return s.reach(s.start, nil)
}

func (s *stepper) step(from []int32, char rune, into []int32) []int32 {
	s.round++
	for _, i := range from {
		if s.states[i].on.has(char) {
			into = s.reach(s.states[i].next[0], into)
		}
	}
	return into
}

func (s *stepper) reach(i int32, into []int32) []int32 {
	if s.seenIn[i] == s.round {
		return into
	}
	s.seenIn[i] = s.round
	if i == accepting || s.states[i].on != nil {
		return append(into, i)
	}
	for _, next := range s.states[i].next {
		into = s.reach(next, into)
	}
	return into
}

func (a *automaton) match(path string) bool {
	s := a.stepper()
	current, spare := s.first(), []int32(nil)
	for _, char := range path {
		if current, spare = s.step(current, char, spare[:0]), current; len(current) == 0 {
			return false
		}
	}
	return slices.Contains(current, accepting)
}
