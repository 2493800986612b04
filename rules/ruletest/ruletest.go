// Package ruletest tests rules, ours and yours, through the real engine.
package ruletest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

// Family runs [Examples] for every registered rule of a family.
func Family(t *testing.T, family string) {
	t.Helper()
	for _, rule := range named(t, family) {
		t.Run(rule.ID, func(t *testing.T) {
			t.Parallel()
			Examples(t, rule)
		})
	}
}

// Examples checks that the rule finds its bad example and passes its good one,
// and that its fixes are as declared, remove the fault and then settle.
func Examples(t testing.TB, rule *rules.Rule) {
	t.Helper()
	only := []*rules.Rule{rule}
	if found := lint(t, optionsFor(t, only, rule.Good)); len(found) > 0 {
		t.Errorf("the good example has findings: %q", Lines(found))
	}
	options := optionsFor(t, only, rule.Bad)
	found := lint(t, options)
	if len(found) == 0 {
		t.Error("the bad example has no finding")
	}
	offered := rules.NoFix
	for _, finding := range found {
		if finding.Fix != nil && finding.Fix.Safe {
			offered = rules.SafeFix
		} else if finding.Fix != nil {
			offered = max(offered, rules.UnsafeFix)
		}
	}
	if offered != rule.Fix {
		t.Errorf("the rule declares the fix %q, but its bad example offers %q", rule.Fix, offered)
	}
	if offered != rules.NoFix && len(fixed(t, options)) == 0 {
		t.Error("fixing the bad example changes nothing")
	}
}

// Lint returns the findings on an example of the registered rules that name (an
// ID or a family) stands for. Their paths start from the example's root.
func Lint(t testing.TB, name string, example rules.Example) []diag.Finding {
	t.Helper()
	return lint(t, optionsFor(t, named(t, name), example))
}

// Fix applies all fixes of the named rules to an example, checks that they
// settle, and returns the stored text of each changed file by its path.
func Fix(t testing.TB, name string, example rules.Example) map[string]string {
	t.Helper()
	return fixed(t, optionsFor(t, named(t, name), example))
}

// Lines writes each finding as "path:line:column: severity: message [rule]".
func Lines(findings []diag.Finding) []string {
	var lines []string
	for _, f := range findings {
		lines = append(lines, fmt.Sprintf("%s:%d:%d: %s: %s [%s]", f.Path, f.Line, f.Column, f.Severity, f.Message, f.Rule))
	}
	return lines
}

func named(t testing.TB, name string) []*rules.Rule {
	t.Helper()
	list, err := rules.Named(rules.All(), name)
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func optionsFor(t testing.TB, list []*rules.Rule, example rules.Example) engine.Options {
	t.Helper()
	options := engine.Options{Rules: append(rules.All(), list...), Paths: []string{"."}, WorkDir: Write(t, example)}
	options.Root = options.WorkDir
	for _, rule := range list {
		options.Select = append(options.Select, rule.ID)
	}
	if example.Target != "" {
		var err error
		if options.Targets, err = host.ParseTargets([]string{example.Target}); err != nil {
			t.Fatal(err)
		}
	}
	return options
}

func lint(t testing.TB, options engine.Options) []diag.Finding {
	t.Helper()
	result, err := engine.Run(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	if slices.ContainsFunc(result.Findings, func(f diag.Finding) bool { return f.Rule == "internal-error" }) {
		t.Fatalf("a rule crashed: %q", Lines(result.Findings))
	}
	return slices.DeleteFunc(result.Findings, func(f diag.Finding) bool { return !slices.Contains(options.Select, f.Rule) })
}

func fixed(t testing.TB, options engine.Options) map[string]string {
	t.Helper()
	changes, result, err := engine.Fix(t.Context(), options, func(diag.Finding) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	if left := slices.DeleteFunc(result.Findings, func(f diag.Finding) bool { return f.Fix == nil }); len(left) > 0 {
		t.Errorf("these fixes do harm or do not settle: %q", Lines(left))
	}
	texts := map[string]string{}
	for _, change := range changes {
		texts[source.Rel(options.WorkDir, change.Path)] = string(change.After)
	}
	return texts
}
