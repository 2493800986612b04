package engine

import (
	"slices"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
)

// contextSet knows which documents were loaded only to be compared with.
type contextSet struct {
	// holdsLinted has each other document and every folder above it. It is nil
	// when no document is context.
	holdsLinted map[string]bool
}

func newContextSet(jobs []job) contextSet {
	if !slices.ContainsFunc(jobs, func(j job) bool { return j.entry.Context }) {
		return contextSet{}
	}
	set := contextSet{holdsLinted: map[string]bool{}}
	for _, job := range jobs {
		if job.entry.Context {
			continue
		}
		for _, file := range append([]string{job.entry.Path}, job.entry.Aliases...) {
			for dir := range source.Upward(file) {
				set.holdsLinted[dir] = true
			}
		}
	}
	return set
}

// filter drops the findings that involve only context.
func (s contextSet) filter(findings []diag.Finding) []diag.Finding {
	if s.holdsLinted == nil {
		return findings
	}
	return slices.DeleteFunc(findings, func(finding diag.Finding) bool {
		if s.holdsLinted[finding.Document] || s.holdsLinted[finding.Folder] {
			return false
		}
		return !slices.ContainsFunc(finding.Related, func(related diag.RelatedLocation) bool { return s.holdsLinted[related.File] })
	})
}

// linkedFiles maps each document that is a symbolic link to its target.
func (r *run) linkedFiles(jobs []job) map[string]string {
	targets := map[string]string{}
	for _, job := range jobs {
		if !job.entry.IsLink {
			continue
		}
		if target, err := r.FS.RealPath(job.entry.Path); err == nil {
			targets[job.entry.Path] = target
		}
	}
	return targets
}

// withoutRepeats reports a fault once when two documents share its file: a
// nested skill, or a link to another document.
func withoutRepeats(sorted []diag.Finding, linkTargets map[string]string) []diag.Finding {
	type fault struct {
		file, rule, message string
		offset              int
	}
	identify := func(f diag.Finding, file string) fault { return fault{file, f.Rule, f.Message, f.Span.Start} }
	sorted = slices.CompactFunc(sorted, func(a, b diag.Finding) bool { return identify(a, a.File) == identify(b, b.File) })
	if len(linkTargets) == 0 {
		return sorted
	}
	seen := make(map[fault]bool, len(sorted))
	for _, finding := range sorted {
		seen[identify(finding, finding.File)] = true
	}
	return slices.DeleteFunc(sorted, func(finding diag.Finding) bool {
		target, isLink := linkTargets[finding.File]
		if !isLink {
			return false
		}
		repeated := seen[identify(finding, target)]
		seen[identify(finding, target)] = true
		return repeated
	})
}
