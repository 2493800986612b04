package rulefiles

import (
	"fmt"
	"slices"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/rulefile"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "rule-file-key",
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.UnsafeFix,
		Summary:  "A rule file's header has a key that its host does not read.",
		Why: "Cursor reads `description`, `globs` and `alwaysApply`; Windsurf `trigger`, `description` and `globs`; Copilot `name`, " +
			"`description`, `applyTo` and `excludeAgent`. A misspelt key or another host's decides nothing. A key of your own, such as " +
			"`tags`, or another host's beside this host's globs, is advice unless you chose the target.",
		Help:   "remove the key",
		Source: sources,
		Bad:    example(cursorRule, "always_apply: true\n"),
		Good:   example(cursorRule, "alwaysApply: true\n"),
		Checks: checks(checkKeys, rulefile.Cursor, rulefile.Windsurf, rulefile.Copilot),
	})
}

// ownerOf returns the first host whose rule files have the key, or nil.
func ownerOf(key string) *host.Model {
	for _, id := range []host.ID{host.Cursor, host.Windsurf, host.Copilot} {
		if m := host.Get(id); m.Keys.RuleFiles.Keys.Find(key) != nil {
			return m
		}
	}
	return nil
}

// servesSeveralHosts reports whether the host's own key for files is set too, so
// that another host's is there on purpose.
func (s subject) servesSeveralHosts() bool {
	return slices.ContainsFunc([]string{"globs", "applyTo"}, func(key string) bool {
		value := s.Get(key)
		return s.format().Keys.Find(key) != nil && (value.Scalar() != "" || len(value.Elements()) > 0)
	})
}

func checkKeys(s subject) {
	known := s.format().Keys
	for _, field := range s.Header.Root.Entries() {
		if known.Find(field.Key) != nil || slices.Contains(s.p.Settings.AllowedKeys, field.Key) {
			continue
		}
		d := diag.Diagnostic{Span: field.KeySpan, Message: fmt.Sprintf("the key %s is not %s", words.Quote(field.Key), words.Or(known.Names()))}
		severity := diag.Warning
		if meant, near := suggest.Nearest(field.Key, known.Names()); near && s.Get(meant) == nil {
			d.Message = fmt.Sprintf("the key %s looks like a slip for %q", words.Quote(field.Key), meant)
			d.Help, d.Fix = fmt.Sprintf("spell it %q", meant), hostcheck.Respell(s.Source(), field.KeySpan, meant)
		} else if (ownerOf(field.Key) != nil || field.Key == "paths") && !s.servesSeveralHosts() {
			d.Help = "remove the key, and say when the rule applies with " + words.Or(known.Names())
		} else if s.p.Targets.Origin() != host.Chosen {
			severity = diag.Info
		}
		s.report(severity, "ignores it", d)
	}
}
