package references

import (
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "file-missing",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "The text names a bundled file that the skill does not have.",
		Why: "An agent that is told to read or run a file that is not there gives up, or invents its content. Paths in code spans, " +
			"commands and plain text are judged by their folder (`references/`, `scripts/`, a skill variable, a folder that the skill has) " +
			"and by their sentence, in English and several other languages. Outputs, examples, placeholders and files of the user's " +
			"project are passed over. Where the text leaves doubt, `.gitignore` or the project's build names the file, or a bundled script may write it, the finding is info. So it is for a script in a long skill that bundles none, " +
			"unless the text calls it bundled, or orders it run and names no file of a project. In a reference, only an order to read or " +
			"run a path that can only be the skill's, or a file that the skill has in another folder, is a warning.",
		Help:   "add the file, correct the path, or remove the instruction",
		Source: specSource,
		Bad:    withBody("Read `references/rates.md` and add the tax."),
		Good:   withRates("Read `references/rates.md` and add the tax."),
		Checks: []rules.Check{rules.Skills.Each(checkNamedFiles)},
	})
}

// absentee is a file that is named and not there, with its most telling mention.
type absentee struct {
	page     *fileref.Page
	use      fileref.Use
	severity diag.Severity
	others   []diag.Related
}

func checkNamedFiles(p *rules.Pass, s *skill.Skill) {
	graph := fileref.Of(p, s)
	judge := newJudge(s, graph)
	var order []*absentee
	byPath := map[string]*absentee{}
	for _, page := range graph.Pages {
		for index, use := range page.Names {
			severity := judge.rate(page, index)
			if severity == 0 {
				continue
			}
			known := byPath[path.Base(use.Path)]
			switch {
			case known == nil:
				known = &absentee{page: page, use: use, severity: severity}
				order, byPath[path.Base(use.Path)] = append(order, known), known
			case severity > known.severity:
				known.page, known.use, known.severity = page, use, severity
			case len(known.others) < maxRelated:
				known.others = append(known.others, diag.Related{File: page.File, Span: use.Span, Message: "also here"})
			}
		}
	}
	if len(order) == 0 {
		return
	}
	linked, guesser := brokenLinkNames(graph), guesser{skill: s, graph: graph}
	for _, a := range order {
		if base := path.Base(a.use.Path); !linked[base] && !judge.made[base] {
			if a.severity == diag.Warning && (comesLater(p, s, a.use) || isKeptByAScript(p, s, a.use) || isScaffolded(p, s, a.use) || judge.results[base]) {
				a.severity = diag.Info
			}
			p.Report(a.diagnostic(s, guesser.meant(a.use)))
		}
	}
}

// brokenLinkNames returns the file names that link-broken reports already.
func brokenLinkNames(graph *fileref.Graph) map[string]bool {
	names := map[string]bool{}
	for _, page := range graph.Pages {
		for _, use := range page.Links {
			if use.Target.State == fileref.Missing {
				names[path.Base(use.Path)] = true
			}
		}
	}
	return names
}

func (a *absentee) diagnostic(s *skill.Skill, meant guess) diag.Diagnostic {
	where := " is not in the skill"
	if a.use.Base == fileref.PluginRoot || strings.HasPrefix(a.use.Path, "../") {
		where = " does not exist"
	}
	message := words.Quote(a.page.File.Slice(a.use.Span)) + where
	if to := pathTo(s.Dir, a.page, a.use, meant.file); meant.file != "" && to != "" {
		message += "; did you mean " + words.Quote(to) + "?"
	}
	return diag.Diagnostic{File: a.page.File, Span: a.use.Span, Severity: a.severity, Message: message, Related: a.others}
}
