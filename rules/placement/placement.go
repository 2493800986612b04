// Package placement finds skills that a host never loads because of where
// they are, not because of what they say.
package placement

import (
	"fmt"
	"slices"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

const (
	family   = "placement"
	observed = "Observed by running the hosts; docs/hosts.md has their versions."
	// demo is a sound SKILL.md for the examples, which differ only in place.
	demo = "---\nname: demo\ndescription: Formats changelogs. Use when asked for release notes.\n---\nGroup the commits by kind.\n"
)

// drop is one reason for which some hosts pass over a skill.
type drop struct {
	candidate host.Candidate
	reason    string
	hosts     []host.ID
}

// findDrop returns the targets that pass over s for one of faults. Where their
// reasons differ, it words that of the first.
func findDrop(p *rules.Pass, s *skill.Skill, faults ...host.Fault) (found drop, ok bool) {
	scene := host.SceneOf(p.Root, p.Targets)
	if slices.Min(faults) >= host.InRoot && !scene.MayHaveInRoot(s) {
		return found, false
	}
	for m := range p.Targets.Each {
		for _, fault := range faults {
			if candidate, suffers := m.Layout.Suffers(s, scene, fault); suffers {
				if len(found.hosts) == 0 {
					found.candidate, found.reason = candidate, m.Layout.Explain(candidate, fault)
				}
				found.hosts = append(found.hosts, m.ID)
			}
		}
	}
	return found, len(found.hosts) > 0
}

func (d drop) diagnostic(targets host.Targets) diag.Diagnostic {
	file := d.candidate.File()
	diagnostic := diag.Diagnostic{
		File: file, Span: file.LineSpan(1), Targets: rules.TargetNames(d.hosts...),
		Message: fmt.Sprintf("%s; %s not load it", d.reason, host.Clause(d.hosts, "does", "do")),
	}
	if targets.OnlyAdvice(d.hosts...) {
		diagnostic.Severity = diag.Info
	}
	return diagnostic
}

// dropsFor returns the check that reports skills with one of faults.
func dropsFor(faults ...host.Fault) []rules.Check {
	return []rules.Check{rules.Skills.Each(func(p *rules.Pass, s *skill.Skill) {
		if found, ok := findDrop(p, s, faults...); ok {
			p.Report(found.diagnostic(p.Targets))
		}
	})}
}
