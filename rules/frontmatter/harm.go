package frontmatter

import (
	"slices"
	"strings"

	header "github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

// harm is what one fault does to the selected targets.
type harm struct {
	// effects are in the order in which the hosts were met.
	effects []effect
	// unsure are the hosts of which nothing is known in this case.
	unsure []host.ID
}

// effect is a predicate, in both numbers, and the hosts it is true of.
type effect struct {
	singular, plural string
	hosts            []host.ID
}

// harmOf asks each selected host. blames says whether a reading that is not
// sound is due to the fault in question.
func harmOf(p *rules.Pass, s *skill.Skill, blames func(*host.Model, host.Reading) bool) harm {
	var h harm
	for model := range p.Targets.Each {
		reading := model.Read(s)
		if reading.Verdict == host.OK || reading.Verdict == host.Hidden || !blames(model, reading) {
			continue
		}
		switch {
		case reading.Verdict == host.Unknown:
			h.unsure = append(h.unsure, model.ID)
		case model.ID == host.Spec:
			h.add(model.ID, "", "") // The message itself says what is broken.
		case reading.Verdict == host.Rejected && model.Upload:
			h.add(model.ID, "refuses it", "refuse it")
		case reading.Verdict == host.Rejected:
			h.add(model.ID, "drops this skill", "drop this skill")
		case reading.Keys == nil && s.Frontmatter.State == header.Missing:
			h.add(model.ID, "has no description for it", "have no description for it")
		case reading.Keys == nil:
			lost := " every key" + restrictionLost(model, s)
			h.add(model.ID, "loses"+lost, "lose"+lost)
		case reading.Key != "name":
			h.add(model.ID, "misreads the description", "misread the description")
		case reading.Name != s.Folder:
			h.add(model.ID, "misreads the name", "misread the name")
		}
	}
	return h
}

// bySyntax blames the header's syntax. While it does not parse, no rule about
// keys runs, so it takes the blame for every loss.
func bySyntax(s *skill.Skill) func(*host.Model, host.Reading) bool {
	return func(_ *host.Model, reading host.Reading) bool {
		return reading.Key == "" || !s.Parsed() && (reading.Verdict == host.Rejected || reading.Description == reading.Uncut)
	}
}

func (h *harm) add(id host.ID, singular, plural string) {
	at := slices.IndexFunc(h.effects, func(e effect) bool { return e.singular == singular })
	if at < 0 {
		at, h.effects = len(h.effects), append(h.effects, effect{singular: singular, plural: plural})
	}
	h.effects[at].hosts = append(h.effects[at].hosts, id)
}

// restrictionLost names a key whose loss lets the model do more than was meant.
func restrictionLost(model *host.Model, s *skill.Skill) string {
	written := s.Frontmatter.Content
	if s.Frontmatter.State == header.Unclosed {
		written = s.File.All()
	}
	for _, line := range s.File.Lines(written) {
		name, value, _ := strings.Cut(line, ":")
		if key := model.Keys.Known.Find(name); key != nil && key.Restricts && strings.TrimSpace(value) != "false" {
			return ", including " + name
		}
	}
	return ""
}

func (h harm) hosts() []host.ID {
	var hurt []host.ID
	for _, model := range host.All() {
		if slices.ContainsFunc(h.effects, func(e effect) bool { return slices.Contains(e.hosts, model.ID) }) {
			hurt = append(hurt, model.ID)
		}
	}
	return hurt
}

// report adds the hosts to a diagnostic. If none is hurt, it has the severity
// otherwise, or is left out when that is zero.
func (h harm) report(p *rules.Pass, d diag.Diagnostic, otherwise diag.Severity) {
	hurt := h.hosts()
	d.Targets = rules.TargetNames(hurt...)
	// Being dropped is the worst, so it is said first.
	slices.SortStableFunc(h.effects, func(a, b effect) int { return strings.Compare(a.singular, b.singular) })
	for _, e := range h.effects {
		if e.singular != "" {
			d.Message += "; " + host.Clause(e.hosts, e.singular, e.plural)
		}
	}
	switch {
	case len(hurt) == 0 && otherwise == 0:
		return
	case len(hurt) == 0:
		d.Severity = otherwise
	case p.Targets.OnlyAdvice(hurt...):
		d.Severity = diag.Info
	}
	p.Report(d)
}

// reportBroken reports a header that the standard does not allow. It is worth a
// note even if every selected host copes, since its keys go unchecked.
func reportBroken(p *rules.Pass, s *skill.Skill, d diag.Diagnostic) {
	s = asUTF8(s)
	h := harmOf(p, s, bySyntax(s))
	otherwise := diag.Info
	if len(h.hosts()) == 0 && len(h.unsure) > 0 {
		d.Message += "; what " + host.Clause(h.unsure, "makes", "make") + " of it is not documented"
		otherwise = diag.Warning
	}
	h.report(p, d, otherwise)
}

// asUTF8 returns the skill as it would be without a fault of encoding, so that
// each finding names only the hosts that its own fault hurts.
func asUTF8(s *skill.Skill) *skill.Skill {
	if s.File.Encoding == source.UTF8 && s.File.InvalidAt < 0 {
		return s
	}
	file := &source.File{Path: s.File.Path, Text: s.File.Text, Size: s.File.Size, InvalidAt: -1}
	return &skill.Skill{File: file, Dir: s.Dir, Folder: s.Folder, Place: s.Place, Frontmatter: s.Frontmatter}
}
