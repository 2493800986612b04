package placement

import (
	"fmt"
	"path"
	"slices"

	"github.com/skilllint/skilllint/internal/skillset"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	const manifest = ".claude-plugin/plugin.json"
	filed := rules.FileExample("skills/writing/demo/SKILL.md", demo)
	rules.Register(&rules.Rule{
		ID: "skill-not-in-plugin", Family: family, Severity: diag.Warning,
		Summary: "A plugin's skill is in a category folder that its manifest does not name.",
		Why: "Claude Code looks one folder below a plugin's `skills/`, and below each path in the manifest's `skills`. " +
			"A skill that lies deeper is shipped but never loaded. When the manifest lists other skills, this one may be left out on purpose, " +
			"so the finding is advice unless you chose the target.",
		Help:   "add the category folder to \"skills\" in the manifest, or move the skill up",
		Source: "https://code.claude.com/docs/en/plugins-reference, and observed on Claude Code.",
		Bad:    filed.With(manifest, `{"name": "notes"}`),
		Good:   filed.With(manifest, `{"name": "notes", "skills": ["./skills/writing"]}`),
		Checks: []rules.Check{rules.Skills.All(checkUnlistedInPlugin)},
	})
}

func checkUnlistedInPlugin(p *rules.Pass, skills []*skill.Skill) {
	isClaudes := func(plugin skillset.PluginID) bool { return plugin.Host == host.ClaudeCode }
	plugins := skillset.NewPlugins()
	for _, s := range skills {
		targets := p.ScopeOf(s).Targets
		if !targets.Has(host.ClaudeCode) || targets.Origin() == host.Guessed {
			continue
		}
		around, folder := plugins.Around(p.FS, s.File.Path)
		at := slices.IndexFunc(around, isClaudes)
		if at < 0 || folder == around[at].Dir || slices.ContainsFunc(s.Paths(), func(file string) bool {
			return slices.ContainsFunc(plugins.Shipping(p.FS, file), isClaudes)
		}) {
			continue
		}
		if outer, isNested := loader.Owner(p.FS, loader.SkillKind, s.Dir); isNested && source.Within(folder, outer) {
			continue
		}
		severity := diag.Warning
		if targets.Origin() != host.Chosen && plugins.Chooses(around[at]) {
			severity = diag.Info
		}
		p.Report(diag.Diagnostic{
			File: s.File, Span: s.File.LineSpan(1), Severity: severity, Targets: rules.TargetNames(host.ClaudeCode),
			Message: fmt.Sprintf("the plugin %q does not name the folder %q; Claude Code does not load the skill",
				around[at].Name, source.Rel(around[at].Dir, path.Dir(s.Dir))),
		})
	}
}
