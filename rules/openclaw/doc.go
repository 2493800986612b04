// Package openclaw checks metadata.openclaw, where a skill tells OpenClaw what
// it requires and how to install that.
package openclaw

import (
	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

const (
	family         = "openclaw"
	openClawSource = "The source of OpenClaw (src/shared/frontmatter.ts, src/skills/loading/frontmatter.ts), and observed."
)

// example returns a skill with the given lines under metadata.openclaw.
func example(line string) rules.Example {
	return rules.SkillExample(hostcheck.Sample("metadata:\n  openclaw:\n    " + line + "\n"))
}

var blocks = rules.NewFact(func(_ *rules.Context, s *skill.Skill) host.OpenClawBlock { return host.OpenClawMetadata(s) })

// checks runs check on each skill when OpenClaw is a target.
func checks(check func(*rules.Pass, *skill.Skill, host.OpenClawBlock)) []rules.Check {
	return []rules.Check{rules.Skills.EachParsed(func(p *rules.Pass, s *skill.Skill) {
		if p.Targets.Has(host.OpenClaw) {
			check(p, s, blocks.Of(p.Context, s))
		}
	})}
}

func reportLosses(p *rules.Pass, s *skill.Skill, losses []host.Loss, effect hostcheck.Effect) {
	for _, loss := range losses {
		d := diag.Diagnostic{Span: loss.Span, Message: loss.Reason, Fix: hostcheck.Respell(s.File, loss.Span, loss.Repair)}
		if loss.Repair != "" {
			d.Help = "write " + words.Quote(loss.Repair)
		}
		if loss.Harmless && p.Targets.Origin() != host.Chosen {
			d.Severity = diag.Info
		}
		hostcheck.Report(p, host.OpenClaw, effect, d)
	}
}
