// Package codex checks agents/openai.yaml, which Codex reads beside a skill.
package codex

import (
	"path"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

const (
	family      = "codex"
	codexSource = "The source of Codex (skills/src/interface.rs, ext/skills/src/loader/metadata.rs), and observed."
	implicitOff = "policy:\n  allow_implicit_invocation: false\n"
)

func example(keys, options string) rules.Example {
	return rules.SkillExample(hostcheck.Sample(keys)).With("skills/demo/"+host.CodexOptionsFile, options).For("codex")
}

var options = rules.NewFact(func(_ *rules.Context, s *skill.Skill) host.CodexOptions {
	// The list of files is at hand, and spares most skills a look at the disk.
	if _, ok := s.Bundled(path.Dir(host.CodexOptionsFile)); !ok {
		return host.CodexOptions{}
	}
	return host.ReadCodexOptions(s)
})

// checks runs check on each skill when Codex is a target.
func checks(check func(*rules.Pass, *skill.Skill, host.CodexOptions)) []rules.Check {
	return []rules.Check{rules.Skills.Each(func(p *rules.Pass, s *skill.Skill) {
		if p.Targets.Has(host.Codex) {
			check(p, s, options.Of(p.Context, s))
		}
	})}
}

func reportLosses(p *rules.Pass, file *source.File, losses []host.Loss, effect hostcheck.Effect) {
	for _, loss := range losses {
		d := diag.Diagnostic{File: file, Span: loss.Span, Message: loss.Reason}
		if loss.Repair != "" {
			d.Help, d.Fix = "write "+loss.Repair, diag.Replace("change it to "+loss.Repair, loss.Span, loss.Repair)
		}
		hostcheck.Report(p, host.Codex, effect, d)
	}
}
