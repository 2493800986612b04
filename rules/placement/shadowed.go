package placement

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	shared := rules.FileExample(".agents/skills/demo/SKILL.md", demo)
	rules.Register(&rules.Rule{
		ID: "skill-shadowed", Family: family, Severity: diag.Warning,
		Summary: "Another of the project's roots has a different skill of the same name.",
		Why: "Most hosts read several roots and keep one skill for each name. Edits to the other then have no effect. " +
			"OpenCode keeps whichever file it finishes reading last, so its choice varies from run to run. " +
			"Identical copies, links to one folder, and a stub that only points at the other file are fine. " +
			"Unless you chose the targets, two files of over 1,000 bytes are advice: most such pairs are versions of one skill, each written for its host.",
		Help:   "rename or remove one of the two, or make one folder a link to the other",
		Source: observed,
		Bad:    shared.With(".gemini/skills/demo/SKILL.md", demo+"List breaking changes first.\n"),
		Good:   shared.WithFile(rules.ExampleFile{Path: ".gemini/skills/demo", LinkTo: "../../.agents/skills/demo"}),
		Checks: []rules.Check{rules.Skills.All(checkShadowed)},
	})
}

// defeat is the loss of a name to one rival, on some hosts.
type defeat struct {
	rival *host.Outcome
	// certain is false where the host may also pick the loser.
	certain bool
	hosts   []host.ID
}

type loser struct {
	*host.Outcome
	defeats []*defeat
}

// clash is a skill whose name a host also finds in another root.
type clash struct {
	*host.Outcome
	host host.ID
}

func checkShadowed(p *rules.Pass, skills []*skill.Skill) {
	var losers []*loser
	bySkill := map[*skill.Skill]*loser{}
	clashes := findClashes(p, skills)
	// Certain defeats go first, so that an open clash joins the finding on the
	// skill that loses anyway.
	for _, verdict := range []host.Verdict{host.Rejected, host.Unknown} {
		for _, c := range clashes {
			reportedOnRival := verdict == host.Unknown && bySkill[c.Skill] == nil && c.Rival.Rival == c.Outcome &&
				(bySkill[c.Rival.Skill] != nil || c.Site.Rank < c.Rival.Site.Rank)
			if c.Placement.Verdict != verdict || reportedOnRival {
				continue
			}
			if bySkill[c.Skill] == nil {
				bySkill[c.Skill] = &loser{Outcome: c.Outcome}
				losers = append(losers, bySkill[c.Skill])
			}
			bySkill[c.Skill].add(c.host, c.Rival, verdict == host.Rejected)
		}
	}
	for _, l := range losers {
		p.Report(l.diagnostic(p))
	}
}

// findClashes leaves the names within one root to name-duplicate.
func findClashes(p *rules.Pass, skills []*skill.Skill) (clashes []clash) {
	scene := host.SceneOf(p.Root, p.Targets)
	for m := range p.Targets.Each {
		if m.Layout.Clash == host.BothListed || m.Layout.Clash == host.ClashUnknown || len(m.Layout.Sites(skills, scene)) < 2 {
			continue
		}
		for _, candidates := range m.Layout.Sessions(skills, scene) {
			for _, o := range m.Load(candidates) {
				if o.Fault == host.Shadowed && o.Site.Dir != o.Rival.Site.Dir &&
					(p.ScopeOf(o.Skill).Targets.Has(m.ID) || p.ScopeOf(o.Rival.Skill).Targets.Has(m.ID)) &&
					!forwards(o, o.Rival) && !forwards(o.Rival, o) {
					clashes = append(clashes, clash{o, m.ID})
				}
			}
		}
	}
	return clashes
}

// forwards reports whether a skill sends its reader to its namesake's file, so
// that it does not matter which of the two a host loads.
func forwards(from, to *host.Outcome) bool {
	file, err := source.Read(from.Skill.FS, from.Path, source.MaxDocumentBytes)
	return err == nil && len(file.Text)-from.Skill.Frontmatter.BodyStart <= longestPointer &&
		strings.Contains(file.Text, source.Rel(to.Site.Base, to.Path)) &&
		// One path can end in the other, as .agents/skills/a does in skills/a.
		!strings.HasSuffix(from.Path, source.Rel(to.Site.Base, to.Path))
}

// isLong reports whether a skill is more than a note. Two such of one name are
// mostly versions for different hosts.
func isLong(o *host.Outcome) bool {
	info, err := o.Skill.FS.Stat(o.Path)
	return err == nil && info.Size() > longestPointer
}

// longestPointer is the size past which a body has instructions of its own.
const longestPointer = 1000

func (l *loser) add(id host.ID, rival *host.Outcome, certain bool) {
	at := slices.IndexFunc(l.defeats, func(d *defeat) bool { return d.rival.Skill == rival.Skill && d.certain == certain })
	if at < 0 {
		at, l.defeats = len(l.defeats), append(l.defeats, &defeat{rival: rival, certain: certain})
	}
	l.defeats[at].hosts = append(l.defeats[at].hosts, id)
}

func (l *loser) diagnostic(p *rules.Pass) diag.Diagnostic {
	var hosts []host.ID
	var effects []string
	var related []diag.Related
	for i, d := range l.defeats {
		hosts = append(hosts, d.hosts...)
		folder := p.Rel(path.Dir(d.rival.Path))
		if d.certain {
			effects = append(effects, fmt.Sprintf("%s %s instead", host.Clause(d.hosts, "loads", "load"), folder))
		} else {
			effects = append(effects, fmt.Sprintf("%s either this or %s, varying by run", host.Clause(d.hosts, "loads", "load"), folder))
		}
		if !slices.ContainsFunc(l.defeats[:i], func(earlier *defeat) bool { return earlier.rival.Skill == d.rival.Skill }) {
			related = append(related, diag.Related{File: d.rival.File(), Span: d.rival.Skill.SpanOf("name"), Message: "the other skill of this name"})
		}
	}
	diagnostic := diag.Diagnostic{
		File: l.File(), Span: l.Skill.SpanOf("name"), Targets: rules.TargetNames(hosts...), Related: related,
		Message: fmt.Sprintf("a different skill is also named %q: %s", l.Name, strings.Join(effects, "; ")),
	}
	targets := p.ScopeOf(l.Skill).Targets
	mayBeVersions := isLong(l.Outcome) && !slices.ContainsFunc(l.defeats, func(d *defeat) bool { return !isLong(d.rival) })
	if mayBeVersions && targets.Origin() != host.Chosen || targets.OnlyAdvice(hosts...) {
		diagnostic.Severity = diag.Info
	}
	return diagnostic
}
