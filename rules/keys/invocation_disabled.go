package keys

import (
	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "invocation-disabled",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "Neither the model nor the user can invoke the skill.",
		Why: "`disable-model-invocation: true` shuts out the model and `user-invocable: false` the user. With both, the skill loads and never runs, nor can a subagent preload it. " +
			"In a folder that is shared with a host that ignores the keys, it is advice. " +
			"Unless you chose the targets, so it is among neighbours that do the same, as skills do that another program reads.",
		Help:   "remove one of the two keys",
		Source: references,
		Bad:    example("disable-model-invocation: true\nuser-invocable: false\n"),
		Good:   example("disable-model-invocation: true\n"),
		Checks: hostcheck.SkillsAndCommands(checkInvocation),
	})
}

func checkInvocation(p *rules.Pass, s hostcheck.Subject) {
	if !isSwitchedOff(s.Skill) {
		return
	}
	first, _ := s.Field("disable-model-invocation")
	second, _ := s.Field("user-invocable")
	if second.KeySpan.Start < first.KeySpan.Start {
		first, second = second, first
	}
	var harm hostcheck.Harm
	severity := diag.Warning
	for _, m := range s.Models {
		if m.Keys.Known.Find(first.Key) != nil && m.Keys.Known.Find(second.Key) != nil {
			harm.Add(m.ID, hostcheck.Effect{One: "lets nobody run the skill", Many: "let nobody run the skill", Severity: diag.Warning})
		} else if m.IsAgent() && p.Targets.Origin() == host.Named {
			severity = diag.Info
		}
	}
	if !s.IsCommand && p.Targets.Origin() != host.Chosen && switchedOff.IsShared(p, s.Skill) {
		severity = diag.Info
	}
	harm.Report(p, diag.Diagnostic{
		Span:     second.Span(),
		Severity: severity,
		Message:  "disable-model-invocation is true and user-invocable is false",
		Related:  []diag.Related{{Span: first.Span(), Message: "the other way of invoking is switched off here"}},
	})
}

func isSwitchedOff(s *skill.Skill) bool {
	return host.ModelInvocationOff(s) && host.UserInvocationOff(s)
}

var switchedOff = hostcheck.NewHabit(isSwitchedOff)
