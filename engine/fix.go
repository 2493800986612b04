package engine

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"github.com/skilllint/skilllint/engine/fix"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
)

// maxFixRounds bounds the loop; one fix often uncovers the next fault.
const maxFixRounds = 10

// Change is the new content of one file.
type Change struct {
	Path          string
	Before, After []byte
	// Fixed are the findings whose fixes were applied, in that order.
	Fixed []diag.Finding
}

// Fix applies the fixes of the findings that accept takes, in memory, linting
// again until none is left. It returns the changes, sorted by path, and the
// result as it will be once they are written. It writes nothing.
func Fix(ctx context.Context, options Options, accept func(diag.Finding) bool) ([]Change, *Result, error) {
	options, err := options.withDefaults()
	if err != nil {
		return nil, nil, err
	}
	f := fixer{base: options.FS, changes: map[string]*Change{}, contents: map[string][]byte{}}
	for round := 0; ; round++ {
		options.FS = source.Overlay(f.base, f.contents)
		r, err := newRun(options)
		if err != nil {
			return nil, nil, err
		}
		result, err := r.lint(ctx)
		if err != nil {
			return nil, nil, err
		}
		if round > maxFixRounds || !f.advance(r, result.Findings, accept) {
			return f.sortedChanges(), result, nil
		}
	}
}

type fixer struct {
	base source.FS
	// changes is keyed by real path, and contents by every path that was seen.
	changes  map[string]*Change
	contents map[string][]byte
}

// advance applies one round of fixes and reports whether to lint again.
func (f *fixer) advance(r *run, findings []diag.Finding, accept func(diag.Finding) bool) (again bool) {
	byFile := map[string][]diag.Finding{}
	for _, finding := range findings {
		if finding.Fix != nil && accept(finding) {
			byFile[finding.File] = append(byFile[finding.File], finding)
		}
	}
	touched := map[string]bool{}
	for _, file := range slices.Sorted(maps.Keys(byFile)) {
		target, err := f.base.RealPath(file)
		if err != nil || touched[target] {
			continue
		}
		if _, pinned := f.contents[file]; !pinned {
			// Edits are trusted only once they were made from bytes that we hold.
			again = f.pin(file, target) || again
		} else if f.apply(r, f.changes[target], byFile[file]) {
			touched[target], again = true, true
		}
	}
	for file := range f.contents {
		if target, err := f.base.RealPath(file); err == nil && f.changes[target] != nil {
			f.contents[file] = f.changes[target].After
		}
	}
	return again
}

func (f *fixer) pin(file, target string) bool {
	if f.changes[target] == nil {
		raw, err := f.base.ReadFile(file, source.MaxBundledBytes)
		if err != nil {
			return false
		}
		f.changes[target] = &Change{Path: file, Before: raw, After: raw}
	}
	f.contents[file], f.contents[target] = f.changes[target].After, f.changes[target].After
	return true
}

// apply tries the fixes together and, should that do harm, each alone.
func (f *fixer) apply(r *run, change *Change, findings []diag.Finding) bool {
	before := source.New(findings[0].File, change.After)
	try := func(findings []diag.Finding) bool {
		byFix := map[*diag.Fix]diag.Finding{}
		var fixes []*diag.Fix
		for _, finding := range findings {
			byFix[finding.Fix], fixes = finding, append(fixes, finding.Fix)
		}
		raw, used := fix.Apply(before, fixes)
		if len(used) == 0 || bytes.Equal(raw, change.After) || r.harms(before, source.New(before.Path, raw), allSafe(used)) {
			return false
		}
		change.After = raw
		for _, applied := range used {
			change.Fixed = append(change.Fixed, byFix[applied])
		}
		return true
	}
	// Safe fixes go first, so that an unsafe one never hides their harm.
	if safe := slices.DeleteFunc(slices.Clone(findings), func(f diag.Finding) bool { return !f.Fix.Safe }); len(safe) > 0 && try(safe) {
		return true
	}
	const mostTriedAlone = 20
	return try(findings) || slices.ContainsFunc(findings[:min(len(findings), mostTriedAlone)], func(f diag.Finding) bool { return try([]diag.Finding{f}) })
}

func allSafe(fixes []*diag.Fix) bool {
	return !slices.ContainsFunc(fixes, func(fix *diag.Fix) bool { return !fix.Safe })
}

// harms parses the fixed file again. No fix may break its syntax, and a safe
// one must also satisfy the document's kind.
func (r *run) harms(before, after *source.File, safe bool) bool {
	for _, kind := range r.plan.kinds {
		if !kind.Match(before.Path) {
			continue
		}
		entry := loader.EntryAt(r.FS, kind.Kind, before.Path)
		old := kind.Parse(loader.Input{Entry: entry, File: before, FS: r.FS})
		fixed := kind.Parse(loader.Input{Entry: entry, File: after, FS: r.FS})
		if loader.IsParsed(old) && !loader.IsParsed(fixed) || safe && kind.Worse(old, fixed) {
			return true
		}
	}
	return false
}

func (f *fixer) sortedChanges() []Change {
	var changes []Change
	for _, target := range slices.Sorted(maps.Keys(f.changes)) {
		if change := f.changes[target]; !bytes.Equal(change.Before, change.After) {
			changes = append(changes, *change)
		}
	}
	return changes
}
