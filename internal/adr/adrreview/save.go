package adrreview

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/adr/adrlog"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
)

// Save appends the review to the log in its record's folder.
func (r *Review) Save(store adrlog.Store) (adrlog.Saved, error) {
	if r.ADR == nil {
		return adrlog.Saved{}, errors.New("the record has no number to file a log under")
	}
	store.Dir = r.record.Dir
	entry := adrlog.Entry{ADR: *r.ADR, Title: r.Title, Body: "- " + strings.Join(r.summary(), "\n- ") + "\n- root objection and lenses: not run"}
	entry.Record, entry.Conclusion = path.Base(r.record.File.Path), r.Conclusion
	for _, issue := range r.Issues {
		entry.Issues = append(entry.Issues, adrlog.Issue{
			ID: issue.ID, Severity: issue.Severity, Category: issue.Category, Summary: words.OneLine(issue.Summary),
			// The log is shared, so its paths must not depend on the working folder.
			Evidence: fmt.Sprintf("%s:%d", source.Rel(r.root, issue.at.File), issue.at.Line),
		})
	}
	var siblings []string
	for _, file := range withNumber(*r.ADR, store.Dir) {
		if path.Base(file) != entry.Record {
			siblings = append(siblings, path.Base(file))
		}
	}
	return store.AppendOwn(entry, siblings)
}
