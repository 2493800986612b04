package globs

import (
	"iter"
	"slices"
	"strings"
)

// Each question about one glob gets an equal part of totalWork, and at least
// workPerState for each state of its automaton, so that time stays linear.
const (
	totalWork    = 4_000_000
	workPerState = 100
)

// Index finds overlaps among many globs without trying every pair. Globs are
// known by their place in the list that it was made from.
type Index struct {
	entries []entry
	// byClue lists the globs that need the key in every path that they match.
	// Those that need nothing are under "".
	byClue map[string][]int
	// byPrefix lists the globs with that literal beginning, sorted by ending.
	byPrefix map[string][]ending
}

type entry struct {
	*Glob
	example            string
	prefixes, suffixes []string
	names              []string
}

// ending is a literal end of a glob, spelt backwards.
type ending struct {
	suffix string
	glob   int
}

// NewIndex indexes globs.
func NewIndex(globs []*Glob) *Index {
	x := &Index{entries: make([]entry, len(globs)), byClue: map[string][]int{}, byPrefix: map[string][]ending{}}
	for i, g := range globs {
		e := entry{Glob: g, names: leadingNames(g.terms)}
		e.example, _ = g.Example()
		e.prefixes, _ = affixes(g.terms, false)
		e.suffixes, _ = affixes(g.terms, true)
		e.prefixes, e.suffixes = shortest(e.prefixes), shortest(e.suffixes)
		for _, prefix := range e.prefixes {
			for _, suffix := range e.suffixes {
				x.byPrefix[prefix] = append(x.byPrefix[prefix], ending{suffix, i})
			}
		}
		x.entries[i] = e
	}
	for _, endings := range x.byPrefix {
		slices.SortStableFunc(endings, func(a, b ending) int { return strings.Compare(a.suffix, b.suffix) })
	}
	x.indexClues()
	return x
}

// shortest drops the strings that begin with another.
func shortest(all []string) []string {
	slices.Sort(all)
	kept := all[:1]
	for _, text := range all[1:] {
		if !strings.HasPrefix(text, kept[len(kept)-1]) {
			kept = append(kept, text)
		}
	}
	return kept
}

// indexClues files each glob under its rarest set of clues.
func (x *Index) indexClues() {
	sets, uses := make([][][]string, len(x.entries)), map[string]int{}
	for i, e := range x.entries {
		sets[i] = clues(e.terms)
		for _, clue := range slices.Concat(sets[i]...) {
			uses[clue]++
		}
	}
	cost := func(set []string) (sum int) {
		for _, clue := range set {
			sum += uses[clue]
		}
		return sum
	}
	for i := range x.entries {
		rarest := []string{""}
		if len(sets[i]) > 0 {
			rarest = slices.MinFunc(sets[i], func(a, b []string) int { return cost(a) - cost(b) })
		}
		for _, clue := range rarest {
			x.byClue[clue] = append(x.byClue[clue], i)
		}
	}
}

func (x *Index) budgetFor(i int) *budget {
	return new(budget(max(totalWork/len(x.entries), workPerState*len(x.entries[i].automaton.states))))
}

// Container returns an accepted glob that matches every path that glob i does,
// and such a path. Of two equivalent globs, the earlier contains the later.
func (x *Index) Container(i int, accept func(other int) bool) (other int, path string, ok bool) {
	e, work := x.entries[i], x.budgetFor(i)
	forwards := strings.TrimPrefix(e.example, e.root)
	backwards := reversed(forwards)
	for j := range x.needing(e.example) {
		if !work.spend(1) {
			break
		}
		outer := &x.entries[j]
		if j == i || outer.root != e.root || !startsWithAny(backwards, outer.suffixes) || !startsWithAny(forwards, outer.prefixes) {
			continue
		}
		if !accept(j) || !work.spend(len(e.example)) || !outer.Match(e.example) {
			continue
		}
		if covers(outer.automaton, e.automaton, work) && (j < i || !x.contains(i, j, work)) {
			return j, e.example, true
		}
	}
	return 0, "", false
}

func reversed(text string) string {
	chars := []rune(text)
	slices.Reverse(chars)
	return string(chars)
}

func startsWithAny(text string, starts []string) bool {
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(text, start) })
}

func (x *Index) contains(outer, inner int, work *budget) bool {
	return x.entries[outer].Match(x.entries[inner].example) && covers(x.entries[outer].automaton, x.entries[inner].automaton, work)
}

// needing yields the globs whose clue is in path, the longest clues first.
func (x *Index) needing(path string) iter.Seq[int] {
	return func(yield func(int) bool) {
		seen := map[string]bool{}
		for length := clueBytes; length >= 0; length-- {
			for start := 0; start+length <= len(path); start++ {
				clue := path[start : start+length]
				globs := x.byClue[clue]
				if len(globs) == 0 || seen[clue] {
					continue
				}
				seen[clue] = true
				for _, j := range globs {
					if !yield(j) {
						return
					}
				}
			}
		}
	}
}

// Crossing returns an accepted glob that shares a path with glob i while
// neither contains the other. A pair is found from the glob with the longer
// literal beginning or, when those are equal, from the later one.
func (x *Index) Crossing(i int, accept func(other int) bool) (other int, path string, ok bool) {
	e, work := x.entries[i], x.budgetFor(i)
	tried := map[int]bool{}
	for j, samePrefix := range x.compatible(e) {
		if !work.spend(1) {
			break
		}
		if j == i || samePrefix && j > i || tried[j] || x.entries[j].root != e.root || differ(e.names, x.entries[j].names) || !accept(j) {
			continue
		}
		tried[j] = true
		path, ok := commonPath(e.automaton, x.entries[j].automaton, work)
		if ok && !x.contains(i, j, work) && !x.contains(j, i, work) && *work >= 0 {
			return j, e.root + path, true
		}
	}
	return 0, "", false
}

// compatible yields the globs whose literal beginning starts e's, and whose
// literal ending agrees with e's.
func (x *Index) compatible(e entry) iter.Seq2[int, bool] {
	return func(yield func(glob int, samePrefix bool) bool) {
		for _, prefix := range e.prefixes {
			for length := len(prefix); length >= 0; length-- {
				for _, run := range agreeing(x.byPrefix[prefix[:length]], e.suffixes) {
					for _, end := range run {
						if !yield(end.glob, length == len(prefix)) {
							return
						}
					}
				}
			}
		}
	}
}

// agreeing returns the runs of sorted endings that start one of suffixes, or
// start with one.
func agreeing(endings []ending, suffixes []string) [][]ending {
	if len(endings) == 0 {
		return nil
	}
	from := func(text string) int {
		at, _ := slices.BinarySearchFunc(endings, text, func(e ending, text string) int { return strings.Compare(e.suffix, text) })
		return at
	}
	var runs [][]ending
	for _, suffix := range suffixes {
		runs = append(runs, endings[from(suffix):from(suffix+"\xff")])
		for length := range len(suffix) {
			if run := endings[from(suffix[:length]):from(suffix[:length]+"\x00")]; len(run) > 0 {
				runs = append(runs, run)
			}
		}
	}
	return runs
}
