package claude

import (
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "plugin-manifest",
		Family:   family,
		Severity: diag.Error,
		Summary:  "A `plugin.json` or `marketplace.json` is not a valid JSON object with a name.",
		Why:      "Claude Code then loads none of the skills that the manifest stands for.",
		Help:     "correct the JSON",
		Source:   pluginsDoc,
		Bad:      manifestExample("{\"name\": \"billing\",}\n"),
		Good:     manifestExample("{\"name\": \"billing\"}\n"),
		Checks:   []rules.Check{manifests.Each(checkManifest)},
	})
}

func checkManifest(p *rules.Pass, m *manifest) {
	d := diag.Diagnostic{Span: m.file.LineSpan(1)}
	switch {
	case m.file.Encoding.IsUTF16():
		d.Message, d.Help = "the file is UTF-16", "save it as UTF-8"
	case m.root == nil && len(m.problems) > 0:
		d.Span, d.Message = m.problems[0].Span, m.problems[0].Message
	case !m.root.Get("name").Is(tree.String):
		d.Message, d.Help = "the manifest has no name", `add "name" to its outermost object`
	default:
		return
	}
	report(p, diag.Error, "loads none of its skills", d)
}
