package engine

import (
	"maps"
	"path"
	"slices"
	"sync"

	"github.com/skilllint/skilllint/internal/directive"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

// suppressions holds the few files of a run that have suppression comments.
type suppressions struct {
	mutex sync.Mutex
	files map[string]*suppressingFile
}

type suppressingFile struct {
	file *source.File
	// document is the one that the file is or came with, if any.
	document   string
	directives []directive.Directive
	// byRule lists, for each rule's ID, the uses that cover it.
	byRule map[string][]*use
	uses   []*use
}

// use is one name in one directive.
type use struct {
	directive *directive.Directive
	name      string
	rules     []*rules.Rule
	unknown   error
	used      bool
}

// search records the comments of a file. A document's own search, which has
// the whole text and can vet them, replaces any other.
func (s *suppressions) search(file *source.File, vet func(*suppressingFile)) {
	found := directive.Find(file)
	if found == nil {
		return
	}
	entry := &suppressingFile{file: file, document: file.Path, directives: found}
	if vet != nil {
		vet(entry)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.files == nil {
		s.files = map[string]*suppressingFile{}
	}
	if known := s.files[file.Path]; known == nil || vet != nil && (entry.document == file.Path || known.document != file.Path && entry.document > known.document) {
		s.files[file.Path] = entry
	}
}

func (r *run) searchSuppressions(document loader.Document, kind rules.AnyKind, entry loader.Entry) {
	file := document.Source()
	r.suppressions.search(file, func(found *suppressingFile) {
		changesReading := func(directives []directive.Directive) bool {
			bare := source.New(file.Path, file.Encoding.Encode(directive.Without(file, directives)))
			return kind.Reading(kind.Parse(loader.Input{Entry: entry, File: bare, FS: r.FS})) != kind.Reading(document)
		}
		if !changesReading(found.directives) {
			return
		}
		// Only the first few can be in a header or open a body.
		for i := range found.directives[:min(len(found.directives), 20)] {
			if found.directives[i].Fault == "" && changesReading(found.directives[i:i+1]) {
				found.directives[i].Fault = "it changes what a host reads from this " + kind.Name
			}
		}
	})
	if bundle, ok := document.(interface{ Opened() []*source.File }); ok {
		for _, opened := range bundle.Opened() {
			if source.Within(path.Dir(file.Path), opened.Path) && opened.Path != file.Path {
				r.suppressions.search(opened, func(found *suppressingFile) { found.document = file.Path })
			}
		}
	}
}

func (f *suppressingFile) index(known []*rules.Rule) {
	if f.byRule != nil {
		return
	}
	f.byRule = map[string][]*use{}
	for i := range f.directives {
		d := &f.directives[i]
		if d.Fault != "" {
			continue
		}
		for _, name := range d.Rules {
			u := &use{directive: d, name: name}
			u.rules, u.unknown = rules.Named(known, name)
			f.uses = append(f.uses, u)
			for _, rule := range u.rules {
				f.byRule[rule.ID] = append(f.byRule[rule.ID], u)
			}
		}
	}
}

// suppress drops the findings that a comment covers.
func (r *run) suppress(findings []diag.Finding) []diag.Finding {
	return slices.DeleteFunc(findings, func(finding diag.Finding) bool {
		file := r.suppressions.files[finding.File]
		if file == nil {
			return false
		}
		file.index(r.plan.known)
		covered := false
		for _, u := range file.byRule[finding.Rule] {
			if covers := u.directive.Covers; covers.Start <= finding.Span.Start && finding.Span.Start <= covers.End {
				u.used, covered = true, true
			}
		}
		return covered
	})
}

// suppressionFindings reports the comments that had no effect.
func (r *run) suppressionFindings() (findings []diag.Finding) {
	for _, name := range slices.Sorted(maps.Keys(r.suppressions.files)) {
		file := r.suppressions.files[name]
		file.index(r.plan.known)
		report := func(rule *rules.Rule, d *directive.Directive, message string) {
			finding, on := r.place(rule, diag.Diagnostic{File: file.file, Span: d.Span, Message: message}, file.document)
			if on && slices.Contains(r.plan.active, rule) {
				findings = append(findings, finding)
			}
		}
		for i, d := range file.directives {
			if d.Fault != "" {
				report(suppressionInvalid, &file.directives[i], "this suppression has no effect: "+d.Fault)
			}
		}
		for _, u := range file.uses {
			if u.unknown != nil {
				report(suppressionInvalid, u.directive, "this suppression names an "+u.unknown.Error())
			} else if !u.used && r.allRanOn(u.rules, file) {
				report(suppressionUnused, u.directive, "nothing here needs the suppression of "+u.name)
			}
		}
	}
	return r.suppress(findings)
}

// allRanOn reports whether the rules had their full chance to find a fault. One
// over the collection had not, unless the document's neighbours were linted.
func (r *run) allRanOn(list []*rules.Rule, file *suppressingFile) bool {
	sawNeighbours := !r.SkipCollection && slices.ContainsFunc(r.Paths, func(linted string) bool {
		return source.Within(linted, path.Dir(path.Dir(file.document)))
	})
	return !slices.ContainsFunc(list, func(rule *rules.Rule) bool {
		overCollection := slices.ContainsFunc(rule.Checks, func(check rules.Check) bool { return check.Collection != nil })
		return !slices.Contains(r.plan.active, rule) || !r.plan.runsUnder(rule, r.Config.For(file.file.Path)) || overCollection && !sawNeighbours
	})
}
