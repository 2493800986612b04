package globs

import (
	"errors"
	"path"
	"regexp"
	"strings"
	"sync"
)

// Defect is why a pattern can never match a file that its author meant.
type Defect struct {
	// Reason completes `the glob "x" can never match: `.
	Reason string
	// Repairs is what was evidently meant, if anything: mostly one pattern.
	Repairs []string
	// OverLimit is set when the pattern was too large to be examined.
	OverLimit bool
}

// Check parses a pattern and returns either the glob or its defect. Beyond
// invalid syntax it finds what matches no clean path, and the habits of other
// dialects that here would match only a file named like the pattern.
func Check(pattern string) (*Glob, *Defect) {
	g, defect := check(pattern)
	if defect == nil {
		return g, nil
	}
	for _, repair := range defect.Repairs {
		if _, remaining := check(repair); remaining != nil {
			defect.Repairs = nil
		}
	}
	return nil, defect
}

func check(pattern string) (*Glob, *Defect) {
	g, err := Parse(pattern)
	if errors.Is(err, errOverLimit) {
		return nil, &Defect{Reason: err.Error(), OverLimit: true}
	}
	if defect := foreignHabit(pattern); defect != nil {
		return nil, defect
	}
	if err != nil {
		return nil, &Defect{Reason: err.Error()}
	}
	if _, ok := g.Example(); !ok {
		return nil, uncleanPath(pattern)
	}
	return g, nil
}

var (
	// A backslash before a letter escapes nothing, and nobody names a file "*".
	backslashSeparator = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\[\pL\d_]|\\\*[*.]`) })
	extendedGlob       = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[@+!]\([^()]*\)|\([^()]*\|[^()]*\)`) })
)

func foreignHabit(pattern string) *Defect {
	trimmed := strings.TrimSpace(pattern)
	switch {
	case trimmed == "":
		return &Defect{Reason: "it is empty"}
	case trimmed != pattern:
		return &Defect{Reason: "it starts or ends with white space", Repairs: []string{trimmed}}
	case strings.Contains(pattern, `\`) && backslashSeparator().MatchString(pattern):
		return &Defect{Reason: `a backslash escapes; folders are separated by "/"`, Repairs: []string{strings.ReplaceAll(pattern, `\`, "/")}}
	case strings.Contains(pattern, "(") && extendedGlob().MatchString(pattern):
		return &Defect{Reason: `parentheses do not group; alternatives are written "{a,b}"`}
	case strings.HasPrefix(pattern, "!"):
		return &Defect{Reason: `a leading "!" does not negate`}
	case strings.HasPrefix(pattern, "^") || strings.HasSuffix(pattern, "$"):
		return &Defect{Reason: "it is a regular expression"}
	}
	return joinedList(pattern)
}

func joinedList(pattern string) *Defect {
	parts := Split(pattern)
	if len(parts) < 2 || !strings.Contains(parts[0].Text, "*") && !strings.Contains(parts[1].Text, "*") {
		return nil
	}
	defect := &Defect{Reason: "a comma outside braces does not separate patterns here"}
	for _, part := range parts {
		defect.Repairs = append(defect.Repairs, part.Text)
	}
	return defect
}

func uncleanPath(pattern string) *Defect {
	clean := path.Clean(pattern)
	switch {
	case strings.HasSuffix(pattern, "/"):
		return &Defect{Reason: `it ends with "/", and only files are matched`, Repairs: []string{path.Join(clean, "**")}}
	case strings.Contains(pattern, "//"):
		return &Defect{Reason: `no path holds "//"`, Repairs: []string{clean}}
	case strings.HasPrefix(clean, "../"):
		return &Defect{Reason: "it leaves the project root"}
	case clean != pattern || clean == "." || clean == "..":
		return &Defect{Reason: `paths are matched without "." and ".."`, Repairs: []string{clean}}
	}
	return &Defect{Reason: "no path fits it"}
}
