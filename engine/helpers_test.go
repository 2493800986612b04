package engine

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func ruleOf(id string, checks ...rules.Check) *rules.Rule {
	return &rules.Rule{ID: id, Family: "test", Severity: diag.Warning, Checks: checks}
}

// wordRule reports each use of a word in a skill's files, and offers a fix.
func wordRule(word, replacement string) *rules.Rule {
	return ruleOf("no-"+strings.ToLower(word), rules.Skills.Each(func(p *rules.Pass, s *skill.Skill) {
		files := []*source.File{s.File}
		for _, bundled := range s.Files() {
			if file, err := s.ReadBundled(bundled.Name); err == nil {
				files = append(files, file)
			}
		}
		for _, file := range files {
			for line, text := range file.Lines(file.All()) {
				if at := strings.Index(text, word); at >= 0 {
					span := source.Span{Start: line.Start + at, End: line.Start + at + len(word)}
					p.Report(diag.Diagnostic{File: file, Span: span, Message: word, Fix: &diag.Fix{Safe: true, Edits: []diag.Edit{{Span: span, Text: replacement}}}})
				}
			}
		}
	}))
}

var twinRule = ruleOf("twin", rules.Skills.All(func(p *rules.Pass, skills []*skill.Skill) {
	first := map[string]*skill.Skill{}
	for _, s := range skills {
		if twin, taken := first[s.Name()]; taken {
			p.Report(diag.Diagnostic{File: s.File, Span: s.SpanOf("name"), Message: "twin", Related: []diag.Related{{File: twin.File}}})
		}
		first[s.Name()] = s
	}
}))

// note is a kind of document that the engine has never heard of.
type note struct{ file *source.File }

func (n *note) Source() *source.File { return n.file }

var notes = &rules.Kind[*note]{Kind: &loader.Kind{
	Name:  "note",
	Match: func(file string) bool { return path.Ext(file) == ".note" },
	Parse: func(in loader.Input) loader.Document { return &note{in.File} },
}}

func optionsIn(t *testing.T, files map[string]string, list ...*rules.Rule) Options {
	t.Helper()
	return Options{Rules: list, WorkDir: testenv.Tree(t, files), Paths: []string{"."}}
}

func expectFindings(t *testing.T, options Options, want ...string) *Result {
	t.Helper()
	result, err := Run(t.Context(), options)
	testenv.Must(t, err)
	var got []string
	for _, f := range result.Findings {
		got = append(got, fmt.Sprintf("%s:%d %s", f.Path, f.Line, f.Rule))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s\n%+v", diff, result.Findings)
	}
	return result
}
