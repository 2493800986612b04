package host

import (
	"cmp"
	"fmt"
	"iter"
	"path"
	"slices"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// Outcome is what a host does with a [Candidate], given its position and the
// skills around it.
type Outcome struct {
	Candidate
	// Name is what the host calls the skill.
	Name string
	// Reading is what the host makes of the file's text.
	Reading Reading
	// Fault, if any, is the cause of the verdict.
	Fault Fault
	// Placement is [OK], [Rejected] or [Unknown], whatever the text says.
	Placement Judgement
	// Rival is the skill that has the same name and wins, or may win. It is
	// also set for an identical copy, which is no fault.
	Rival *Outcome
}

// Loads reports whether the host is expected to take this copy of the skill.
func (o *Outcome) Loads() bool {
	return o.Placement.Verdict != Rejected && o.Reading.Verdict != Rejected && (o.Rival == nil || o.Placement.Verdict == Unknown)
}

// Load predicts which of the candidates one run of the host loads. They must
// all have a site. A skill that is met twice has one outcome, its best.
func (m *Model) Load(candidates []Candidate) []*Outcome {
	outcomes := make([]*Outcome, len(candidates))
	prefixes := map[string]string{}
	for i, candidate := range candidates {
		outcomes[i] = m.judge(candidate)
		if !candidate.Site.Assumed {
			outcomes[i].Name = m.Layout.namePrefix(candidate.Skill, prefixes) + outcomes[i].Name
		}
	}
	sortCollated(outcomes, func(o **Outcome) (int, string) { return (*o).Site.Rank, (*o).folders() })
	outcomes = bestOfEachSkill(outcomes)
	m.limitPerRoot(outcomes)
	if m.Layout.Clash != BothListed {
		m.settleClashes(outcomes)
	}
	return outcomes
}

// Surplus yields, in the host's order, the candidates that [Model.Load] would
// give the fault [TooMany]. It sorts candidates, and keeps no outcome.
func (m *Model) Surplus(candidates []Candidate) iter.Seq[*Outcome] {
	return func(yield func(*Outcome) bool) {
		sortCollated(candidates, func(c *Candidate) (int, string) { return c.Site.Rank, c.folders() })
		loaded, met := map[string]int{}, map[*skill.Skill]bool{}
		for _, c := range candidates {
			o := m.judge(c)
			if met[c.Skill] || !o.Loads() {
				continue
			}
			if len(c.Skill.Aliases) > 0 {
				met[c.Skill] = true
			}
			if loaded[c.Site.Dir]++; loaded[c.Site.Dir] > m.Layout.MaxPerRoot && !yield(o) {
				return
			}
		}
	}
}

// Sessions splits skills into those that one run of the host sees together:
// the ones under the roots of one folder. Skills under no root are left out.
func (l *Layout) Sessions(skills []*skill.Skill, scene Scene) [][]Candidate {
	var sessions [][]Candidate
	positions := map[string]int{}
	for _, s := range skills {
		for candidate := range l.inRoots(s, scene) {
			at, known := positions[candidate.Site.Base]
			if !known {
				at, positions[candidate.Site.Base] = len(sessions), len(sessions)
				sessions = append(sessions, nil)
			}
			sessions[at] = append(sessions[at], candidate)
		}
	}
	return sessions
}

// Sites returns the host's roots that hold any of skills.
func (l *Layout) Sites(skills []*skill.Skill, scene Scene) []Site {
	var sites []Site
	seen := map[string]bool{}
	for _, s := range skills {
		for candidate := range l.inRoots(s, scene) {
			if !seen[candidate.Site.Dir] {
				seen[candidate.Site.Dir], sites = true, append(sites, candidate.Site)
			}
		}
	}
	return sites
}

// Place returns the outcome of each of a project's skills, in their order.
// Faults of position count only for those under one of the host's roots.
func (m *Model) Place(skills []*skill.Skill, scene Scene) []*Outcome {
	best := map[*skill.Skill]*Outcome{}
	for _, session := range m.Layout.Sessions(skills, scene) {
		for _, outcome := range m.Load(session) {
			if earlier := best[outcome.Skill]; earlier == nil || earlier.Fault != 0 && outcome.Fault == 0 {
				best[outcome.Skill] = outcome
			}
		}
	}
	outcomes := make([]*Outcome, len(skills))
	for i, s := range skills {
		outcome := best[s]
		if outcome == nil || outcome.Fault != 0 && outcome.Fault < TooMany && outcome.Placement.Verdict == Rejected && m.Layout.reaches(s, scene) {
			outcome = m.judge(Candidate{Skill: s, Path: s.File.Path})
		}
		outcomes[i] = outcome
	}
	return outcomes
}

func (m *Model) judge(c Candidate) *Outcome {
	o := &Outcome{Candidate: c, Reading: m.Read(c.Skill), Placement: Judgement{Verdict: OK, Evidence: m.layoutEvidence()}}
	o.Name = cmp.Or(o.Reading.Name, path.Base(path.Dir(c.Path)))
	if m.Layout.NamedByFolder {
		o.Name = path.Base(path.Dir(c.Path))
	}
	if fault := m.Layout.first(c, m.Layout.Drops); fault != 0 {
		o.fail(Rejected, fault, m.Layout.Explain(c, fault))
	} else if fault := m.Layout.first(c, m.Layout.Unsure); fault != 0 {
		o.fail(Unknown, fault, m.Layout.Explain(c, fault))
	}
	return o
}

func (m *Model) layoutEvidence() Evidence { return cmp.Or(m.Layout.Evidence, m.Evidence) }

func (o *Outcome) fail(verdict Verdict, fault Fault, reason string) {
	o.Fault, o.Placement.Verdict, o.Placement.Reason = fault, verdict, reason
}

func bestOfEachSkill(outcomes []*Outcome) []*Outcome {
	positions := make(map[*skill.Skill]int, len(outcomes))
	for i, o := range outcomes {
		switch at, seen := positions[o.Skill]; {
		case !seen:
			positions[o.Skill] = i
		case outcomes[at].Fault != 0 && o.Fault == 0:
			positions[o.Skill], outcomes[at] = i, nil
		default:
			outcomes[i] = nil
		}
	}
	return slices.DeleteFunc(outcomes, func(o *Outcome) bool { return o == nil })
}

func (m *Model) limitPerRoot(outcomes []*Outcome) {
	if m.Layout.MaxPerRoot == 0 {
		return
	}
	loaded, reasons := map[string]int{}, map[string]string{}
	for _, o := range outcomes {
		if !o.Loads() || o.Site.Assumed {
			continue
		}
		if loaded[o.Site.Dir]++; loaded[o.Site.Dir] == m.Layout.MaxPerRoot+1 {
			reasons[o.Site.Dir] = m.Layout.Explain(o.Candidate, TooMany)
		}
		if reason := reasons[o.Site.Dir]; reason != "" {
			o.fail(Rejected, TooMany, reason)
		}
	}
}

func (m *Model) settleClashes(outcomes []*Outcome) {
	loading := slices.DeleteFunc(slices.Clone(outcomes), func(o *Outcome) bool { return !o.Loads() })
	winners := make(map[string]*Outcome, len(loading))
	for _, o := range loading {
		if winner := winners[o.Name]; winner == nil || m.Layout.Clash == LastFolderWins && winner.Site.Rank == o.Site.Rank {
			winners[o.Name] = o
		}
	}
	for _, o := range loading {
		winner := winners[o.Name]
		if winner == o {
			continue
		}
		o.Rival = winner
		switch {
		case sameText(o.Skill, winner.Skill):
		case m.Layout.Clash == FirstWins || m.Layout.Clash == LastFolderWins:
			o.fail(Rejected, Shadowed, fmt.Sprintf("shadowed by %s, which is also named %q", winner.shortPath(), o.Name))
		default:
			m.leaveOpen(o, winner)
			if winner.Rival == nil {
				m.leaveOpen(winner, o)
			}
		}
	}
}

// leaveOpen records a clash whose winner cannot be told.
func (m *Model) leaveOpen(o, rival *Outcome) {
	which := "is not documented"
	if m.Layout.Clash == AnyWins {
		which = "varies from run to run"
	}
	o.Rival = rival
	o.fail(Unknown, Shadowed, fmt.Sprintf("%s is also named %q, and which of them loads %s", rival.shortPath(), o.Name, which))
}

// shortPath names the skill's folder from the project or home that holds it.
func (c Candidate) shortPath() string { return path.Join(c.Site.Path, c.folders()) }

// sameText reports whether two main files are byte for byte alike. Either
// skill may hold only the head of its text.
func sameText(a, b *skill.Skill) bool {
	if a.File.Size != b.File.Size || a.File.Text != b.File.Text {
		return false
	}
	first, errA := a.FS.ReadFile(a.File.Path, source.MaxDocumentBytes)
	second, errB := b.FS.ReadFile(b.File.Path, source.MaxDocumentBytes)
	return errA == nil && errB == nil && slices.Equal(first, second)
}

// Entry returns the skill as the host's listing takes it.
func (o *Outcome) Entry() Entry {
	entry := Entry{Name: o.Name, Description: o.Reading.Uncut, Path: o.Path, Root: o.Site.Dir, Scope: o.Site.Scope}
	if o.Reading.Name != o.Name && o.Reading.Name != o.Skill.Folder {
		entry.Alias = o.Reading.Name
	}
	return entry
}
