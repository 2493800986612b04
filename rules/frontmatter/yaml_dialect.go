package frontmatter

import (
	"strings"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "yaml-dialect",
		Family:   family,
		Severity: diag.Error,
		Summary:  "The frontmatter is valid YAML that a host's parser refuses or misreads.",
		Why: "Hosts use five different YAML libraries, which disagree on the rarer parts of the language: " +
			"tags such as `!note`, tabs in blank lines, escaped surrogate pairs, and line endings other than LF and CRLF.",
		Help:   "write it plainly: quote text that starts with a sign, indent with spaces, and type characters rather than escapes",
		Source: observedSource,
		Bad:    rules.SkillExample(describedAs("!important Formats invoices. Use when asked to bill a customer.")),
		Good:   rules.SkillExample(describedAs(`"!important Formats invoices. Use when asked to bill a customer."`)),
		Checks: []rules.Check{rules.Skills.EachParsed(checkDialects)},
	})
}

func checkDialects(p *rules.Pass, s *skill.Skill) {
	text := s.File.Text[:s.Frontmatter.BodyStart]
	hasLoneCR := strings.Count(text, "\r") != strings.Count(text, "\r\n")
	if len(s.Frontmatter.Problems) > 0 || !hasLoneCR && yamlx.Portable(text) && !strings.Contains(text, "\n...") {
		return
	}
	s = asUTF8(s)
	var cause host.Reading
	hurt := harmOf(p, s, func(model *host.Model, reading host.Reading) bool {
		isComment := strings.HasPrefix(s.File.Slice(reading.Span), "#")
		if reading.Key != "" || reading.Verdict == host.Unknown || isComment || model.EndsHeaderEarly(s) {
			return false
		}
		if cause.Reason == "" {
			cause = reading
		}
		return true
	})
	hurt.report(p, diag.Diagnostic{Span: cause.Span, Message: strings.TrimPrefix(firstClause(cause.Reason), "invalid YAML: ")}, 0)
}

// firstClause leaves out a reason's consequences, which the finding words anew.
func firstClause(reason string) string {
	clause, _, _ := strings.Cut(reason, "; ")
	return clause
}
