package adrlog

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// Fault is something wrong at a place in a log, or in the input for one.
type Fault struct {
	Span    source.Span
	Message string
}

type faults []Fault

func (f *faults) add(at *tree.Node, format string, args ...any) {
	*f = append(*f, Fault{at.Span, fmt.Sprintf(format, args...)})
}

// need reports a key of a map that is absent, or whose value is not as wanted.
func (f *faults) need(parent *tree.Node, owner, key, wanted string, accept func(*tree.Node) bool) {
	if value := parent.Get(key); value == nil || value.Is(tree.Null) {
		*f = append(*f, Fault{source.Span{Start: parent.Span.Start, End: parent.Span.Start}, fmt.Sprintf("%s has no %q; it must be %s", owner, key, wanted)})
	} else {
		f.allow(parent, owner, key, wanted, accept)
	}
}

// allow is need for an optional key.
func (f *faults) allow(parent *tree.Node, owner, key, wanted string, accept func(*tree.Node) bool) {
	value := parent.Get(key)
	if value == nil || value.Is(tree.Null) || accept(value) {
		return
	}
	written := words.Quote(value.Scalar())
	if !isScalar(value) {
		written = value.Kind.String()
	}
	f.add(value, "%q of %s is %s; it must be %s", key, owner, written, wanted)
}

func isList(n *tree.Node) bool   { return n.Is(tree.List) }
func isMap(n *tree.Node) bool    { return n.Is(tree.Map) }
func isScalar(n *tree.Node) bool { return !isList(n) && !isMap(n) }

func isNumber(n *tree.Node) bool {
	_, ok := ParseNumber(n.Scalar())
	return ok
}

func isOneLine(n *tree.Node) bool {
	return isScalar(n) && !strings.ContainsAny(strings.TrimSpace(n.Scalar()), "\r\n")
}

func isAmong(values ...string) func(*tree.Node) bool {
	return func(n *tree.Node) bool { return isScalar(n) && slices.Contains(values, n.Scalar()) }
}

func isTime(n *tree.Node) bool {
	text := strings.Replace(n.Scalar(), " ", "T", 1)
	for _, clock := range []string{"T15:04:05", "T15:04", ""} {
		for _, zone := range []string{"Z07:00", "", "Z0700", "Z07", " Z07:00", " Z0700", " MST"} {
			if _, err := time.Parse(time.DateOnly+clock+zone, text); err == nil {
				return true
			}
		}
	}
	return false
}

const (
	aNumber = "a whole number that is not negative"
	aTime   = "a time such as 2026-09-01T08:00:00Z"
)

func (f *faults) checkIssues(round *tree.Node, owner string) {
	f.need(round, owner, "issues", "a list", isList)
	for i, issue := range round.Get("issues").Elements() {
		name := fmt.Sprintf("issue %d of %s", i+1, owner)
		if !isMap(issue) {
			f.add(issue, "%s is %s; it must be a map", name, issue.Kind)
			continue
		}
		f.need(issue, name, "severity", words.Or(Severities), isAmong(Severities...))
		f.need(issue, name, "category", words.Or(categories), isAmong(categories...))
		f.need(issue, name, "summary", "one line of text", func(n *tree.Node) bool { return isOneLine(n) && strings.TrimSpace(n.Scalar()) != "" })
		f.allow(issue, name, "outcome", words.Or(Outcomes), isAmong(append([]string{""}, Outcomes...)...))
		f.allow(issue, name, "id", "one line of text", isOneLine)
		for _, key := range []string{"evidence", "root_cause", "addressed_in"} {
			f.allow(issue, name, key, "text", isScalar)
		}
	}
}

// HasHeader reports whether the file starts frontmatter, or tries to.
func (l *Log) HasHeader() bool { return l.Header.State != frontmatter.Missing }

// malformation says why no round can be added to the file.
func (l *Log) malformation() (Fault, bool) {
	switch header := l.Header; {
	case header.State == frontmatter.Missing:
		return Fault{Message: "the file has no frontmatter"}, true
	case header.State == frontmatter.Late:
		return Fault{header.Open, "the frontmatter does not start on the first line"}, true
	case header.State == frontmatter.Unclosed:
		return Fault{header.Open, "the frontmatter is not closed"}, true
	case len(header.Problems) > 0:
		return Fault{header.Problems[0].Span, "the frontmatter does not parse: " + header.Problems[0].Message}, true
	case !isList(l.reviews()):
		return Fault{header.Open, `the frontmatter has no "reviews" list`}, true
	default:
		return Fault{}, false
	}
}

// Faults returns each breach of the format. Unknown keys are none.
func (l *Log) Faults() []Fault {
	if fault, malformed := l.malformation(); malformed {
		return []Fault{fault}
	}
	var f faults
	f.need(l.Header.Root, "the log", "adr", aNumber, isNumber)
	for i, round := range l.Rounds {
		name := fmt.Sprintf("round %d", round.Number)
		if !isNumber(round.node.Get("round")) {
			name = fmt.Sprintf("review %d", i+1)
		}
		if !isMap(round.node) {
			f.add(round.node, "%s is %s; it must be a map", name, round.node.Kind)
			continue
		}
		f.need(round.node, name, "round", aNumber, isNumber)
		f.need(round.node, name, "ts", aTime, isTime)
		f.checkIssues(round.node, name)
	}
	return f
}

// Unclosed returns each round that concludes approvable while an issue of its
// own or of an earlier round is pending.
func (l *Log) Unclosed() []Fault {
	var f faults
	var pending []string
	for _, round := range l.Rounds {
		if pending = append(pending, pendingIn(round)...); round.Conclusion == Approvable && len(pending) > 0 {
			f.add(round.node.Get("conclusion"), "round %d concludes approvable with %s pending: %s", round.Number, words.Count(len(pending), "issue"), words.Some(pending, 5))
		}
	}
	return f
}

// Misfiling says why tools that look a log up by its number will miss this one.
func (l *Log) Misfiling() (Fault, bool) {
	name, stamp, _ := strings.Cut(strings.TrimSuffix(path.Base(l.File.Path), path.Ext(l.File.Path)), ".")
	named, isNumbered := ParseNumber(name)
	adr := l.Header.Root.Get("adr")
	number, hasNumber := ParseNumber(adr.Scalar())
	switch {
	case !l.HasHeader():
		return Fault{Message: "the file has no frontmatter, so it holds no rounds"}, true
	case isNumbered && stamp != "":
		return Fault{Message: fmt.Sprintf("a recovery file remains; its round belongs in %s.md", name)}, true
	case hasNumber && (!isNumbered || named != number):
		return Fault{adr.Span, fmt.Sprintf(`"adr" is %d, but the file is named %s`, number, path.Base(l.File.Path))}, true
	default:
		return Fault{}, false
	}
}
