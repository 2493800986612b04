// Package adrlog reads and extends the review log of a decision record: rounds
// of issues in the frontmatter, and their prose in the body.
//
// Every change is an edit of bytes, so comments, unknown keys and the way that
// earlier rounds were written all stay.
package adrlog

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

const (
	// Folder holds the logs, in the folder of records.
	Folder = "reviews"
	// MaxBytes limits a log; its frontmatter is limited to 1 MiB.
	MaxBytes = 16 << 20
)

// The outcomes of an issue.
const (
	Pending  = "pending"
	Fixed    = "fixed"
	Deferred = "deferred"
	Rejected = "rejected"
)

// The conclusions of a round.
const (
	Approvable = "approvable"
	Revise     = "revise"
	Redesign   = "redesign"
)

// The values that the fields of an issue can have.
var (
	Severities = []string{"CRITICAL", "HIGH", "MEDIUM", "LOW"}
	Outcomes   = []string{Pending, Fixed, Deferred, Rejected}
	categories = []string{
		"evidence-missing", "generator-extension-gap", "migration-cost-unquantified", "phase-split-late", "ssot-violation",
		"alternative-strawman", "risk-4axis-incomplete", "adr-structure-violation", "other",
	}
)

// Log is a parsed review log.
type Log struct {
	File   *source.File
	Header frontmatter.Block
	Rounds []Round
}

// Round is one review.
type Round struct {
	Number               int
	Reviewer, Conclusion string
	// Record is the name of the reviewed file, when skilllint saved the round.
	Record string
	Issues []Issue

	node *tree.Node
}

// Issue is one fault that a review found.
type Issue struct {
	ID, Severity, Category, Summary, Evidence, RootCause, Outcome, AddressedIn string

	node *tree.Node
}

// PathOf returns the log of a record's number, in a folder of records.
func PathOf(dir string, number int) string { return fmt.Sprintf("%s/%s/%03d.md", dir, Folder, number) }

// HasLogName reports whether a file in a folder of logs is meant as one.
func HasLogName(file string) bool {
	return strings.EqualFold(path.Ext(file), ".md") && !strings.EqualFold(path.Base(file), "README.md")
}

// Parse reads what it can of a log; [Log.Faults] says what is wrong with it.
func Parse(file *source.File) *Log {
	log := &Log{File: file, Header: frontmatter.Split(file)}
	if log.Header.State != frontmatter.Present {
		return log
	}
	log.Header.Root, log.Header.Problems = yamlx.ParseLarge(file.Text, log.Header.Content)
	for _, node := range log.reviews().Elements() {
		round := Round{Reviewer: node.Get("reviewer").Scalar(), Record: node.Get("record").Scalar(), node: node}
		round.Number, _ = ParseNumber(node.Get("round").Scalar())
		round.Conclusion = conclusionOf(node.Get("conclusion").Scalar())
		for i, issue := range node.Get("issues").Elements() {
			round.Issues = append(round.Issues, readIssue(issue, i))
		}
		log.Rounds = append(log.Rounds, round)
	}
	return log
}

// Source returns the log's file.
func (l *Log) Source() *source.File { return l.File }

func (l *Log) reviews() *tree.Node { return l.Header.Root.Get("reviews") }

// ParseNumber reads a number of decimal digits: "076" is 76.
func ParseNumber(text string) (int, bool) {
	number, err := strconv.ParseUint(text, 10, 31)
	return int(number), err == nil
}

func readIssue(node *tree.Node, position int) Issue {
	text := func(key string) string { return strings.TrimSpace(node.Get(key).Scalar()) }
	return Issue{
		ID: cmp.Or(text("id"), DefaultID(text("severity"), position)), Severity: text("severity"), Category: text("category"),
		Summary: text("summary"), Evidence: text("evidence"), RootCause: text("root_cause"),
		Outcome: cmp.Or(text("outcome"), Pending), AddressedIn: text("addressed_in"), node: node,
	}
}

// DefaultID names the issue at a position of its round, counted from 0: "m1".
func DefaultID(severity string, position int) string {
	initial := "i"
	if slices.Contains(Severities, severity) {
		initial = strings.ToLower(severity[:1])
	}
	return initial + strconv.Itoa(position+1)
}

// conclusionOf also reads the Korean forms. It returns "" for any other text.
func conclusionOf(text string) string {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case Approvable, "approvable on mechanical checks", "승인 가능":
		return Approvable
	case Revise, "수정 후 재리뷰":
		return Revise
	case Redesign, "재설계 필요":
		return Redesign
	default:
		return ""
	}
}

// pendingIn names the pending issues of some rounds.
func pendingIn(rounds ...Round) []string {
	var names []string
	for _, round := range rounds {
		for _, issue := range round.Issues {
			if issue.Outcome == Pending {
				names = append(names, fmt.Sprintf("%s of round %d", issue.ID, round.Number))
			}
		}
	}
	return names
}

func (l *Log) nextRound() int {
	highest := 0
	for _, round := range l.Rounds {
		highest = max(highest, round.Number)
	}
	return highest + 1
}
