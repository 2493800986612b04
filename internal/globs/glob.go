// Package globs parses file patterns and decides questions about them.
//
// A [Glob] is in the dialect of trigger blocks and the paths key: "*", "**",
// "?", "[abc]", "[!abc]", "{a,b}" and "\" to escape; it is case-sensitive. A
// pattern that starts with "/" or "~/" is absolute. Any other starts from the
// project root, and one without a "/" matches at any depth.
//
// A [Filter] holds the patterns of --exclude and config files.
package globs

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/loader/source"
)

// The places that a pattern can start from, as it spells them.
const (
	projectRoot = ""
	systemRoot  = "/"
	homeRoot    = "~/"
)

// Glob is a parsed pattern. It is immutable and safe for concurrent use.
type Glob struct {
	text string
	root string
	// terms match what follows the root.
	terms     []term
	automaton *automaton
}

// Parse parses a pattern. The error completes `the glob "x" is invalid: `.
func Parse(pattern string) (*Glob, error) {
	terms, err := parse(pattern)
	if err != nil {
		return nil, err
	}
	root := projectRoot
	switch {
	case strings.HasPrefix(pattern, systemRoot):
		root = systemRoot
	case strings.HasPrefix(pattern, homeRoot):
		root = homeRoot
	case strings.HasPrefix(pattern, "./"):
		terms = terms[len("./"):]
	case !strings.Contains(pattern, "/"):
		terms = append([]term{{kind: doubleStar}, {char: '/'}}, terms...)
	}
	return newGlob(pattern, root, terms[len(root):]), nil
}

func newGlob(text, root string, terms []term) *Glob {
	return &Glob{text: text, root: root, terms: terms, automaton: compile(terms)}
}

// String returns the pattern as written.
func (g *Glob) String() string { return g.text }

// IsAbs reports whether the pattern starts with "/" or "~/".
func (g *Glob) IsAbs() bool { return g.root != projectRoot }

// IsAbs is [Glob.IsAbs] for a pattern that is not yet parsed.
func IsAbs(pattern string) bool {
	return strings.HasPrefix(pattern, systemRoot) || strings.HasPrefix(pattern, homeRoot)
}

// Match reports whether the glob matches a path that is spelt from the same
// place: relative to the project, or starting with "/" or "~/" as it does.
func (g *Glob) Match(path string) bool {
	rest, ok := strings.CutPrefix(path, g.root)
	return ok && !strings.HasPrefix(rest, "/") && g.automaton.match(rest)
}

// MatchFile reports whether the glob matches the absolute path of a file.
// Outside the project, a relative glob applies only if it matches at any depth.
func (g *Glob) MatchFile(file, project, home string) bool {
	switch {
	case g.root == homeRoot:
		return home != "" && source.Within(home, file) && g.automaton.match(source.Rel(home, file))
	case g.root == systemRoot:
		return g.Match(file)
	case project != "" && source.Within(project, file):
		return g.automaton.match(source.Rel(project, file))
	}
	return len(g.terms) > 0 && g.terms[0].kind == doubleStar && g.automaton.match(strings.TrimPrefix(file, "/"))
}

// Anchor returns the glob made absolute, so that it can be compared with one
// that is. With an empty home, "~/" stays as it is.
func (g *Glob) Anchor(project, home string) *Glob {
	dir := project
	if g.root == homeRoot {
		dir = home
	}
	if g.root == systemRoot || dir == "" {
		return g
	}
	var terms []term
	for _, char := range strings.TrimPrefix(strings.TrimSuffix(dir, "/")+"/", "/") {
		terms = append(terms, term{char: char})
	}
	return newGlob(g.text, systemRoot, append(terms, g.terms...))
}

// Base returns the path that a pattern without wildcards names, or else the
// folder before the first wildcard, which is "" for the project root.
func (g *Glob) Base() (path string, isLiteral bool) {
	var chars []rune
	for _, t := range g.terms {
		if t.kind != literal {
			text := string(chars)
			return g.root + text[:max(0, strings.LastIndexByte(text, '/'))], false
		}
		chars = append(chars, t.char)
	}
	return g.root + string(chars), true
}

// Example returns a short path that the glob matches, if it can match any.
func (g *Glob) Example() (path string, ok bool) {
	// The plainest reading nearly always fits, and costs a tenth of a search.
	if guess := string(plainest(g.terms, nil)); fs.ValidPath(guess) && guess != "." && g.automaton.match(guess) {
		return g.root + guess, true
	}
	path, ok = commonPath(g.automaton, everything().automaton, unlimited())
	return g.root + path, ok
}

// plainest fills each wildcard with as little as it can, and takes the first
// of each choice.
func plainest(terms []term, path []rune) []rune {
	for i := 0; i < len(terms); i++ {
		switch t := terms[i]; {
		case t.kind == literal:
			path = append(path, t.char)
		case t.kind == oneOf:
			char, _ := t.class.ordinary()
			path = append(path, char)
		case t.kind == choice:
			path = plainest(t.options[0], path)
		case t.kind == doubleStar && i+1 < len(terms) && terms[i+1].isSlash():
			i++
		default:
			path = append(path, 'a')
		}
	}
	return path
}

// Intersect returns a short path that both globs match, if there is one.
func (g *Glob) Intersect(other *Glob) (path string, ok bool) {
	if g.root != other.root {
		return "", false
	}
	path, ok = commonPath(g.automaton, other.automaton, unlimited())
	return g.root + path, ok
}

// Contains reports whether g matches every path that other does. It answers
// false for the contrived pairs that would take exponential time to decide.
func (g *Glob) Contains(other *Glob) bool {
	return g.root == other.root && covers(g.automaton, other.automaton, new(maxContainmentWork))
}

// CatchAll reports whether the glob matches every file of a project, or every
// one that has an extension.
func (g *Glob) CatchAll() bool {
	// Matching one arbitrary path settles it for nearly every glob.
	if !g.automaton.match("q/7/_/Z.x") || g.root == homeRoot {
		return false
	}
	return covers(g.automaton, withExtension().automaton, new(maxContainmentWork))
}

var (
	everything    = sync.OnceValue(func() *Glob { return builtin("**") })
	withExtension = sync.OnceValue(func() *Glob { return builtin("?*.?*") })
)

func builtin(pattern string) *Glob {
	g, err := Parse(pattern)
	if err != nil {
		panic(err)
	}
	return g
}

// Quote returns the pattern that matches exactly the given path.
func Quote(path string) string {
	var pattern strings.Builder
	for _, char := range path {
		if slices.Contains([]rune(`*?[]{}\`), char) {
			pattern.WriteByte('\\')
		}
		pattern.WriteRune(char)
	}
	return pattern.String()
}
