package adrlog

import (
	"fmt"
	"slices"
	"strings"
)

// ownReviewer is the reviewer of the rounds that skilllint saves.
const ownReviewer = "skilllint"

// AppendOwn adds a round of mechanical checks, and keeps the log closed: the
// issues of an approvable round are deferred, earlier ones that no longer occur
// are fixed, and there is no conclusion while someone else's issue is pending.
//
// siblings names the other records that share the number, and so the log.
func (s Store) AppendOwn(entry Entry, siblings []string) (Saved, error) {
	entry.Reviewer, entry.Issues = ownReviewer, slices.Clone(entry.Issues)
	return s.append(entry, func(e *editor, entry *Entry) {
		approvable, occurs := entry.Conclusion == Approvable, map[string]bool{}
		for i, issue := range entry.Issues {
			occurs[identity(issue)], entry.Issues[i].Outcome = true, Pending
			if approvable {
				entry.Issues[i].Outcome = Deferred
			}
		}
		for _, round := range e.Rounds {
			if round.Reviewer == ownReviewer && !slices.Contains(siblings, round.Record) {
				e.settle(round, occurs, approvable, entry.Number)
			} else if len(pendingIn(round)) > 0 {
				entry.Conclusion = ""
			}
		}
	})
}

func (e *editor) settle(round Round, occurs map[string]bool, approvable bool, now int) {
	for i := range round.Issues {
		switch issue := &round.Issues[i]; {
		case !occurs[identity(*issue)] && (issue.Outcome == Pending || issue.Outcome == Deferred):
			reference := ""
			if issue.AddressedIn == "" {
				reference = fmt.Sprintf("not found in round %d", now)
			}
			e.setOutcome(issue, Fixed, reference)
		case issue.Outcome == Pending && approvable:
			e.setOutcome(issue, Deferred, "")
		}
	}
}

// identity is the part of a summary that names the fault. What follows a
// semicolon is detail, which changes while the fault stays.
func identity(issue Issue) string {
	fault, _, _ := strings.Cut(issue.Summary, "; ")
	return strings.TrimSpace(fault)
}
