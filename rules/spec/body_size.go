package spec

import (
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/tokens"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "body-size",
		Family:   family,
		Severity: diag.Info,
		Summary:  "The body has more than 500 lines or about 5,000 tokens.",
		Why: "The whole body enters the context each time the skill is used, and after compaction Claude Code keeps only its first 5,000 " +
			"tokens. No host refuses a long body. Tokens are estimated.",
		Help:   "move details into files under references/, and link to them",
		Source: specification,
		Options: []rules.Option{
			{Name: "max-lines", Doc: "The most lines that a body may have; 0 allows any number.", Default: rules.Int(500)},
			{Name: "max-tokens", Doc: "The most tokens that a body may have; 0 allows any number.", Default: rules.Int(5000)},
		},
		Bad:    rules.SkillExample(hostcheck.SampleWith("", "«Add the tax.\n ×501»")),
		Good:   rules.SkillExample(hostcheck.Sample("")),
		Checks: []rules.Check{rules.Skills.Each(checkBodySize)},
	})
}

func checkBodySize(p *rules.Pass, s *skill.Skill) {
	span := s.BodySpan()
	body := strings.TrimSpace(s.File.Slice(span))
	var sizes, limits []string
	lines := strings.Count(body, "\n") + 1
	if limit := int(rules.OptionValue[rules.Int](p, "max-lines")); limit > 0 && lines > limit {
		sizes, limits = append(sizes, words.Count(lines, "line")), append(limits, words.Count(limit, "line"))
	}
	// No text has more tokens than bytes, which spares most bodies the count.
	if limit := int(rules.OptionValue[rules.Int](p, "max-tokens")); limit > 0 && len(body) > limit {
		if count := tokens.Estimate(body); count > limit {
			sizes, limits = append(sizes, "about "+words.Count(count, "token")), append(limits, words.Count(limit, "token"))
		}
	}
	if len(sizes) > 0 {
		start := span.End - len(strings.TrimLeft(s.File.Slice(span), " \t\r\n"))
		p.Reportf(s.File.LineAt(start), "the body has %s; the advice is at most %s", words.And(sizes), words.And(limits))
	}
}
