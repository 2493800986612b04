package frontmatter

import (
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	header "github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

// harm is what one fault does to the selected targets.
type harm struct {
	hostcheck.Harm
	// unsure are the hosts of which nothing is known in this case.
	unsure []host.ID
}

// harmOf asks each selected host. blames says whether a reading that is not
// sound is due to the fault in question.
func harmOf(p *rules.Pass, s *skill.Skill, blames func(*host.Model, host.Reading) bool) *harm {
	h := &harm{}
	for model := range p.Targets.Each {
		reading := model.Read(s)
		if reading.Verdict == host.OK || reading.Verdict == host.Hidden || !blames(model, reading) {
			continue
		}
		switch {
		case reading.Verdict == host.Unknown:
			h.unsure = append(h.unsure, model.ID)
		case model.ID == host.Spec:
			h.Add(model.ID, hostcheck.Does(diag.Error, "")) // The message itself says what is broken.
		case reading.Verdict == host.Rejected:
			h.Add(model.ID, hostcheck.EffectOf(model, host.Rejected, "", hostcheck.Forbids))
		case reading.Keys == nil && s.Frontmatter.State == header.Missing:
			h.Add(model.ID, effect("has", "have", "no description for it"))
		case reading.Keys == nil:
			h.Add(model.ID, effect("loses", "lose", "every key"+restrictionLost(model, s)))
		case reading.Key != "name":
			h.Add(model.ID, effect("misreads", "misread", "the description"))
		case reading.Name != s.Folder:
			h.Add(model.ID, effect("misreads", "misread", "the name"))
		}
	}
	return h
}

func effect(singular, plural, object string) hostcheck.Effect {
	return hostcheck.Effect{One: singular + " " + object, Many: plural + " " + object, Severity: diag.Error}
}

// bySyntax blames the header's syntax. While it does not parse, no rule about
// keys runs, so it takes the blame for every loss.
func bySyntax(s *skill.Skill) func(*host.Model, host.Reading) bool {
	return func(_ *host.Model, reading host.Reading) bool {
		return reading.Key == "" || !s.Parsed() && (reading.Verdict == host.Rejected || reading.Description == reading.Uncut)
	}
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

// report adds the hosts to a diagnostic. If none is hurt, it has the severity
// otherwise, or is left out when that is zero.
func (h *harm) report(p *rules.Pass, d diag.Diagnostic, otherwise diag.Severity) {
	if !h.IsZero() {
		h.Report(p, d)
	} else if otherwise != 0 {
		d.Severity = otherwise
		p.Report(d)
	}
}

// reportBroken reports a header that the standard does not allow. It is worth a
// note even if every selected host copes, since its keys go unchecked.
func reportBroken(p *rules.Pass, s *skill.Skill, d diag.Diagnostic) {
	s = asUTF8(s)
	h := harmOf(p, s, bySyntax(s))
	otherwise := diag.Info
	if h.IsOnly(host.Spec) && hostcheck.ExcusesTemplate(p, s) {
		d.Severity = diag.Info
	}
	if h.IsZero() && len(h.unsure) > 0 {
		d.Message += "; what " + host.Clause(h.unsure, "makes", "make") + " of it is not documented"
		otherwise = diag.Warning
	}
	if h.IsOnly(host.Spec) && len(hostcheck.Models(p)) > 1 {
		d.Message += "; no selected host is known to fail on it, but strict parsers do"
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
