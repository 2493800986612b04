package engine

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

// maxMessageLength bounds a message that quotes a very long value.
const maxMessageLength = 1000

// runTask runs one check on a document, or on the collection when that is nil.
func (r *run) runTask(t task, view *rules.Context, profile *config.Profile, document loader.Document, findings *[]diag.Finding) {
	pass := &rules.Pass{Context: view, Rule: t.rule, Options: profile.Rules[t.rule.ID].Options}
	var searched map[*source.File]bool
	pass.Report = func(d diag.Diagnostic) {
		owner := d.File
		if document != nil {
			owner = document.Source()
		}
		d.File = cmp.Or(d.File, owner)
		if (document == nil || d.File != owner) && !searched[d.File] {
			if searched == nil {
				searched = map[*source.File]bool{}
			}
			searched[d.File] = true
			r.suppressions.search(d.File, nil)
		}
		if finding, on := r.place(t.rule, d, owner.Path); on {
			*findings = append(*findings, finding)
		}
	}
	if document == nil {
		defer r.recoverAs(findings, t.rule.ID, view.Root)
		t.check.Collection(pass)
		return
	}
	defer r.recoverAs(findings, t.rule.ID, document.Source().Path)
	t.check.Document(pass, document)
}

// place turns a diagnostic into a finding, unless the rule is off for its file.
// It copies all text, since a substring would keep the whole file in memory.
func (r *run) place(rule *rules.Rule, d diag.Diagnostic, document string) (diag.Finding, bool) {
	profile := r.Config.For(d.File.Path)
	if !r.plan.runsUnder(rule, profile) {
		return diag.Finding{}, false
	}
	finding := diag.Finding{
		Rule:     rule.ID,
		Severity: cmp.Or(profile.Rules[rule.ID].Severity, d.Severity, rule.Severity),
		Message:  strings.Clone(words.Shorten(d.Message, maxMessageLength)),
		Help:     cmp.Or(strings.Clone(words.Shorten(d.Help, maxMessageLength)), rule.Help),
		Targets:  append([]string{}, d.Targets...),
		Location: diag.Locate(d.File, d.Span, r.WorkDir),
		Related:  make([]diag.RelatedLocation, len(d.Related)),
		Fix:      d.Fix,
		Document: document,
		Folder:   d.Folder,
	}
	for i, related := range d.Related {
		finding.Related[i] = diag.RelatedLocation{
			Location: diag.Locate(cmp.Or(related.File, d.File), related.Span, r.WorkDir),
			Message:  strings.Clone(words.Shorten(related.Message, maxMessageLength)),
		}
	}
	return finding, true
}

// recoverAs, when deferred, turns a panic into a finding on file.
func (r *run) recoverAs(findings *[]diag.Finding, culprit, file string) {
	cause := recover()
	if cause == nil {
		return
	}
	d := diag.Diagnostic{File: source.Empty(file), Message: fmt.Sprintf("internal error in %s: %v", culprit, cause)}
	if finding, on := r.place(internalError, d, file); on {
		*findings = append(*findings, finding)
	}
}
