package engine

import (
	"cmp"
	"fmt"

	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/internal/slab"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

// maxMessageLength bounds a message that quotes a very long value.
const maxMessageLength = 1000

// runner runs checks, one at a time, on a document or on the collection.
type runner struct {
	*run
	pass    rules.Pass
	profile *config.Profile
	// document is nil for the collection.
	document loader.Document
	specimen bool
	unread   func(*rules.Pass, loader.Document, []string) bool
	findings *[]diag.Finding
	searched map[*source.File]bool
}

func (r *run) newRunner(view *rules.Context, profile *config.Profile, document loader.Document, findings *[]diag.Finding) *runner {
	created := &runner{run: r, profile: profile, document: document, findings: findings}
	created.pass = rules.Pass{Context: view, Report: created.report}
	return created
}

func (r *runner) perform(t task) {
	r.pass.Rule, r.pass.Options = t.rule, r.profile.Rules[t.rule.ID].Options
	if r.document == nil {
		defer r.recoverAs(r.findings, t.rule.ID, r.pass.Root)
		t.check.Collection(&r.pass)
		return
	}
	defer r.recoverAs(r.findings, t.rule.ID, r.document.Source().Path)
	t.check.Document(&r.pass, r.document)
}

func (r *runner) report(d diag.Diagnostic) {
	owner := d.File
	if r.document != nil {
		owner = r.document.Source()
	}
	d.File = cmp.Or(d.File, owner)
	if r.pass.Rule.Security == 0 && !r.pass.Rule.Essential && (r.specimen || r.specimens[owner.Path] || r.isMoot(d)) {
		d.Severity = diag.Info
	}
	if (r.document == nil || d.File != owner) && !r.searched[d.File] {
		if r.searched == nil {
			r.searched = map[*source.File]bool{}
		}
		r.searched[d.File] = true
		r.suppressions.search(d.File, nil)
	}
	if finding, on := r.place(r.pass.Rule, d, owner.Path); on {
		*r.findings = append(*r.findings, finding)
	}
}

// isMoot reports whether d is a fault only for hosts that do not read the document.
func (r *runner) isMoot(d diag.Diagnostic) bool {
	return r.unread != nil && len(d.Targets) > 0 && d.Severity != diag.Info && r.unread(&r.pass, r.document, d.Targets)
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
		Message:  slab.Clone(words.Shorten(d.Message, maxMessageLength)),
		Help:     cmp.Or(slab.Clone(words.Shorten(d.Help, maxMessageLength)), rule.Help),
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
			Message:  slab.Clone(words.Shorten(related.Message, maxMessageLength)),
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
