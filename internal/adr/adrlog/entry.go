package adrlog

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// timeLayout is that of "ts", in UTC.
const timeLayout = "2006-01-02T15:04:05.000Z"

// Entry is a round that is not yet in a log.
type Entry struct {
	Round
	ADR                     int
	Title, Source, Body, TS string

	// judgements are "hate" and "prism", which are stored as they came.
	judgements []tree.Field
}

var (
	entryKeys = []string{"adr", "issues", "title", "reviewer", "source", "bodyMd", "ts", "hate", "prism", "conclusion"}
	issueKeys = []string{"id", "severity", "category", "summary", "evidence", "root_cause", "outcome", "addressed_in"}
)

// Decode reads an entry from JSON. Its error names every fault with its place.
// The keys that it does not know, and does not store, are returned as unknown.
func Decode(input *source.File) (entry Entry, unknown []string, err error) {
	root, problems := jsonx.Parse(input.Text)
	var f faults
	switch {
	case input.InvalidAt >= 0:
		f = append(f, Fault{source.Span{Start: input.InvalidAt}, "the text is not UTF-8"})
	case len(problems) > 0:
		f = append(f, Fault{problems[0].Span, problems[0].Message})
	case !isMap(root):
		f.add(root, `the input is %s; it must be an object with "adr" and "issues"`, root.Kind)
	default:
		f.checkEntry(root)
	}
	if f != nil {
		return Entry{}, nil, f.asError(input)
	}
	text := func(key string) string { return strings.TrimSpace(root.Get(key).Scalar()) }
	entry = Entry{Title: text("title"), Source: text("source"), Body: root.Get("bodyMd").Scalar(), TS: text("ts")}
	entry.ADR, _ = ParseNumber(text("adr"))
	entry.Reviewer, entry.Conclusion = text("reviewer"), conclusionOf(text("conclusion"))
	unknown = unknownKeys(root, entryKeys)
	for i, issue := range root.Get("issues").Elements() {
		entry.Issues, unknown = append(entry.Issues, readIssue(issue, i)), append(unknown, unknownKeys(issue, issueKeys)...)
	}
	for _, key := range []string{"hate", "prism"} {
		if field, _ := root.Field(key); isMap(field.Value) {
			entry.judgements = append(entry.judgements, field)
		}
	}
	slices.Sort(unknown)
	return entry, slices.Compact(unknown), nil
}

func (f *faults) checkEntry(root *tree.Node) {
	const owner = "the round"
	f.need(root, owner, "adr", aNumber, isNumber)
	f.checkIssues(root, owner)
	f.allow(root, owner, "title", "one line of text", isOneLine)
	f.allow(root, owner, "reviewer", "one line of text", isOneLine)
	f.allow(root, owner, "source", "live or backfill-DATE", func(n *tree.Node) bool {
		return isAmong("", "live")(n) || isOneLine(n) && strings.HasPrefix(n.Scalar(), "backfill-")
	})
	f.allow(root, owner, "bodyMd", "text", isScalar)
	f.allow(root, owner, "ts", aTime, func(n *tree.Node) bool { return isAmong("")(n) || isTime(n) })
	f.allow(root, owner, "hate", "an object", isMap)
	f.allow(root, owner, "prism", "an object", isMap)
	f.allow(root, owner, "conclusion", "approvable, revise or redesign", func(n *tree.Node) bool { return isAmong("")(n) || conclusionOf(n.Scalar()) != "" })
	taken := map[string]bool{}
	for i, node := range root.Get("issues").Elements() {
		id := readIssue(node, i).ID
		if taken[id] {
			f.add(node, "two issues have the id %q", id)
		}
		taken[id] = true
	}
}

func (f faults) asError(file *source.File) error {
	var errs []error
	for _, fault := range f {
		at := file.Position(fault.Span.Start)
		errs = append(errs, fmt.Errorf("%s:%d:%d: %s", file.Path, at.Line, at.Column, fault.Message))
	}
	return errors.Join(errs...)
}

func unknownKeys(node *tree.Node, known []string) []string {
	var keys []string
	for _, field := range node.Entries() {
		if !slices.Contains(known, field.Key) {
			keys = append(keys, field.Key)
		}
	}
	return keys
}

func (e Entry) withDefaults(now time.Time) Entry {
	e.Title, e.Reviewer, e.Source = cmp.Or(e.Title, "(unknown)"), cmp.Or(e.Reviewer, "human"), cmp.Or(e.Source, "live")
	e.TS = cmp.Or(e.TS, now.UTC().Format(timeLayout))
	return e
}

// yaml returns the round as the frontmatter stores it.
func (e Entry) yaml() *tree.Node {
	issues := &tree.Node{Kind: tree.List}
	for _, issue := range e.Issues {
		issues.Items = append(issues.Items, &tree.Node{Kind: tree.Map, Fields: textFields(
			"id", issue.ID, "severity", issue.Severity, "category", issue.Category, "summary", issue.Summary,
			"evidence", issue.Evidence, "root_cause", issue.RootCause, "outcome", issue.Outcome, "addressed_in", issue.AddressedIn)})
	}
	return &tree.Node{Kind: tree.Map, Fields: slices.Concat(
		[]tree.Field{{Key: "round", Value: &tree.Node{Kind: tree.Number, Text: strconv.Itoa(e.Number)}}},
		textFields("ts", e.TS, "reviewer", e.Reviewer, "source", e.Source, "record", e.Record, "conclusion", e.Conclusion),
		[]tree.Field{{Key: "issues", Value: issues}}, e.judgements,
	)}
}

// textFields takes keys and values in turn, and omits the empty values.
func textFields(pairs ...string) []tree.Field {
	var fields []tree.Field
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			fields = append(fields, tree.Field{Key: pair[0], Value: &tree.Node{Kind: tree.String, Text: pair[1]}})
		}
	}
	return fields
}

// prose returns the round as the body shows it.
func (e Entry) prose() string {
	text := fmt.Sprintf("## Round %d — %s (reviewer: %s)\n", e.Number, e.TS[:len(time.DateOnly)], e.Reviewer)
	if body := strings.Trim(strings.ReplaceAll(e.Body, "\r\n", "\n"), "\n"); body != "" {
		text += "\n" + body + "\n"
	}
	return text
}
