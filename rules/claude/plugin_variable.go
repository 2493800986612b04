package claude

import (
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "plugin-variable",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "A skill that is in no plugin uses a variable that only plugins have.",
		Why: "Claude Code replaces `${CLAUDE_PLUGIN_ROOT}` and `${CLAUDE_PLUGIN_DATA}` only in a plugin. Elsewhere the model gets the text as " +
			"it is, and a shell turns it into nothing. A skill that explains how to write plugins is not reported.",
		Help:   "use ${CLAUDE_SKILL_DIR} or ${CLAUDE_PROJECT_DIR}, or ship the skill in a plugin",
		Source: skillsDoc,
		Bad:    example("", "Run ${CLAUDE_PLUGIN_ROOT}/bill.sh.\n"),
		Good:   example("", "Run ${CLAUDE_PROJECT_DIR}/bill.sh.\n"),
		Checks: checks(checkPluginVariables),
	})
}

func checkPluginVariables(p *rules.Pass, s hostcheck.Subject) {
	text := s.File.Text
	for _, variable := range host.ClaudePluginVariables() {
		at := strings.Index(text, variable+"/")
		if at < 0 || textscan.ContainsAny(text, "plugin.json", "hooks.json", ".claude-plugin") {
			continue
		}
		// A manifest is optional, so only a host's root proves that there is no plugin.
		inRoot := textscan.ContainsAny(s.RealDir+"/", "/.claude/skills/", "/.claude/commands/")
		if isInPlugin(p, s, inRoot) {
			return
		}
		severity := diag.Info
		if inRoot || p.Targets.Origin() == host.Chosen {
			severity = diag.Warning
		}
		report(p, severity, "does not replace it", diag.Diagnostic{Span: source.Span{Start: at, End: at + len(variable)}, Message: variable + " is used outside a plugin"})
		return
	}
}

// isInPlugin looks for a manifest above the skill. One above a host's root
// counts only if it lists that root.
func isInPlugin(p *rules.Pass, s hostcheck.Subject, inRoot bool) bool {
	for dir := range source.Upward(s.RealDir) {
		for _, name := range host.Get(host.ClaudeCode).Layout.Manifests {
			manifest, err := source.Read(p.FS, source.Abs(dir, name), source.MaxDocumentBytes)
			if err == nil && (!inRoot || strings.Contains(dir+"/", "/.claude/") || strings.Contains(manifest.Text, "./.claude")) {
				return true
			}
		}
		if _, err := p.FS.Lstat(source.Abs(dir, ".git")); err == nil {
			break
		}
	}
	return false
}
