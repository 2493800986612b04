package rulefiles

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/rulefile"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "rule-file-mode",
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.UnsafeFix,
		Summary:  "The keys that say when a rule applies have an unknown value, or lack their partner.",
		Why: "Cursor's `alwaysApply` is a bare `true` or `false`. Windsurf's `trigger` is `always_on`, `model_decision` (with a " +
			"`description`), `glob` (with `globs`) or `manual`. Copilot attaches instructions by `applyTo`. Otherwise the rule applies " +
			"only when someone asks for it.",
		Help:   "use one of the documented values, with the key that it needs",
		Source: sources,
		Bad:    example(windsurfRule, "trigger: always\n"),
		Good:   example(windsurfRule, "trigger: always_on\n"),
		Checks: checks(checkMode, rulefile.Cursor, rulefile.Windsurf, rulefile.Copilot),
	})
}

const neverAttached = "does not attach the rule by itself"

func checkMode(s subject) {
	switch s.Format {
	case rulefile.Cursor:
		checkAlwaysApply(s)
	case rulefile.Windsurf:
		checkTrigger(s)
	default:
		checkApplyTo(s)
	}
}

func checkAlwaysApply(s subject) {
	value := s.Get("alwaysApply")
	if value.Scalar() == "" {
		return
	}
	on, ok := host.Flag(&tree.Node{Kind: tree.String, Text: s.word("alwaysApply")})
	// Whatever is not true is off, so a false in another spelling loses nothing.
	if written := s.Source().Slice(value.Span); written != "true" && (on || !ok) {
		d := diag.Diagnostic{Span: value.Span, Message: "alwaysApply is " + words.Shorten(written, 60) + ", not a bare true or false", Help: "write true or false, and nothing else"}
		if ok {
			d.Fix = diag.Replace("write true", value.Span, "true")
		}
		s.report(diag.Warning, "does not read the header as YAML, and may take it for false", d)
	}
}

// triggerSynonyms are what authors write for a trigger.
var triggerSynonyms = map[string]string{"always": "always_on", "auto": "model_decision", "model": "model_decision", "globs": "glob"}

func checkTrigger(s subject) {
	field, found := s.Header.Root.Field("trigger")
	trigger, known := s.word("trigger"), s.format().Keys.Find("trigger").Values
	needs := map[string]string{"glob": "globs", "model_decision": "description"}[trigger]
	switch {
	case !found:
		if lacksOnly(s) {
			s.report(diag.Warning, neverAttached, diag.Diagnostic{Span: s.Header.Open, Message: "the header has no trigger", Help: "add a trigger: " + words.Or(known)})
		}
	case !slices.Contains(known, trigger):
		meant, _ := suggest.Nearest(trigger, known)
		s.report(diag.Error, neverAttached, diag.Diagnostic{
			Span:    hostcheck.Place(s.Source(), field),
			Message: fmt.Sprintf("the trigger %s is not %s", words.Quote(trigger), words.Or(known)),
			Fix:     hostcheck.Respell(s.Source(), field.Value.Span, cmp.Or(meant, triggerSynonyms[trigger])),
		})
	case needs != "" && s.Get(needs).Scalar() == "" && lacksOnly(s):
		s.report(diag.Warning, neverAttached, diag.Diagnostic{Span: field.Value.Span, Message: fmt.Sprintf("the trigger %s has no %s", trigger, needs), Help: "add " + needs})
	}
}

// lacksOnly reports whether a key is plainly absent from the header, rather
// than misspelt or written as another host's, which rule-file-key reports.
func lacksOnly(s subject) bool {
	known := s.format().Keys
	return s.Header.Root != nil && !slices.ContainsFunc(s.Header.Root.Fields, func(field tree.Field) bool {
		_, near := suggest.Nearest(field.Key, known.Names())
		return known.Find(field.Key) == nil && field.Key != "name" && (near || ownerOf(field.Key) != nil || field.Key == "paths")
	})
}

func checkApplyTo(s subject) {
	if s.Get("applyTo").Scalar() == "" && (s.Header.State == frontmatter.Missing || lacksOnly(s)) {
		// The model may still pick instructions by their description.
		severity := diag.Warning
		if s.Get("description").Scalar() != "" || s.p.Targets.Origin() != host.Chosen {
			severity = diag.Info
		}
		s.report(severity, "attaches them to no file", diag.Diagnostic{
			Span: s.Source().LineSpan(1), Message: "the instructions have no applyTo", Help: `add applyTo, with "**" for every file`,
		})
	}
	agents, known := s.Get("excludeAgent"), s.format().Keys.Find("excludeAgent").Values
	for agent := range strings.SplitSeq(s.word("excludeAgent"), ",") {
		if agent = strings.Trim(agent, `"' `); agent != "" && !slices.Contains(known, agent) {
			s.report(diag.Warning, "ignores it", diag.Diagnostic{Span: agents.Span, Message: fmt.Sprintf("the agent %s is not %s", words.Quote(agent), words.Or(known))})
		}
	}
}
