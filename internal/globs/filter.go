package globs

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gobwas/glob"
)

// gobwas/glob backtracks, so its time grows steeply with the wildcards.
const maxFilterWildcards = 6

// Filter matches paths against the patterns of --exclude or a config file.
// A nil Filter matches nothing.
type Filter struct {
	names, paths []*glob.Pattern
}

// NewFilter compiles patterns. One with no "/" but a last one matches a name
// at any depth; any other matches from the top. The error names the pattern.
func NewFilter(patterns []string) (*Filter, error) {
	filter := &Filter{}
	for _, pattern := range patterns {
		if err := filter.add(pattern); err != nil {
			return nil, fmt.Errorf("bad pattern %.80q: %w", pattern, err)
		}
	}
	return filter, nil
}

func (f *Filter) add(pattern string) error {
	pattern = strings.TrimRight(pattern, "/")
	if pattern == "" {
		return errors.New("it is empty")
	}
	alternatives, err := Expand(pattern)
	if err != nil {
		return err
	}
	for _, alternative := range alternatives {
		if n := len(strings.FieldsFunc(alternative, func(r rune) bool { return r != '*' })); n > maxFilterWildcards {
			return fmt.Errorf("it has %d wildcards; the limit is %d", n, maxFilterWildcards)
		}
		list := &f.names
		if strings.Contains(alternative, "/") {
			list = &f.paths
		}
		compiled, err := compileFilter(strings.TrimPrefix(strings.TrimPrefix(alternative, "./"), "/"))
		if err != nil {
			return err
		}
		*list = append(*list, compiled)
	}
	return nil
}

func compileFilter(pattern string) (*glob.Pattern, error) {
	terms, err := parse(pattern)
	if err != nil {
		return nil, err
	}
	var text strings.Builder
	for _, t := range terms {
		switch t.kind {
		case literal:
			text.WriteString(glob.QuoteMeta(string(t.char)))
		case oneOf:
			text.WriteString(filterClass(t.class))
		default:
			text.WriteString(t.text)
		}
	}
	return glob.Compiler{Separators: []rune{'/'}, Globstar: true}.Compile(text.String())
}

// filterClass respells a class for gobwas/glob, which takes only one range in
// a pair of brackets and does not know "^".
func filterClass(c class) string {
	var ranges []string
	for _, r := range c {
		// These would be read as syntax at the edge of a range.
		for ; r.lo <= r.hi && strings.ContainsRune("\x00!\\]-", r.lo); r.lo++ {
			if r.lo != 0 {
				ranges = append(ranges, `\`+string(r.lo))
			}
		}
		if r.lo <= r.hi {
			ranges = append(ranges, fmt.Sprintf("[%c-%c]", r.lo, r.hi))
		}
	}
	return "{" + strings.Join(ranges, ",") + "}"
}

// Match reports whether a pattern matches path, which is relative and
// separated by "/", or a folder above it.
func (f *Filter) Match(path string) bool {
	if f == nil {
		return false
	}
	start := 0
	for name := range strings.SplitSeq(path, "/") {
		end := start + len(name)
		if name != "." && name != ".." && (matchAny(f.names, name) || matchAny(f.paths, path[:end])) {
			return true
		}
		start = end + 1
	}
	return false
}

func matchAny(patterns []*glob.Pattern, text string) bool {
	for _, pattern := range patterns {
		if pattern.Match(text) {
			return true
		}
	}
	return false
}
