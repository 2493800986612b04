package spec

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "name-directory",
		Family:   family,
		Severity: diag.Error,
		Fix:      rules.UnsafeFix,
		Summary:  "The name differs from that of the skill's folder.",
		Why: "The specification requires the two to be equal. Some hosts call the skill by its name and others by its folder, so a mention " +
			"of it works on only some. A template, a translation inside its skill, or a skill that is a whole repository or plugin " +
			"gets only advice, since its copy can have any name. So do a part of another skill, a numbered or backup folder, a program's folder `skill`, " +
			"a well-formed name among neighbours that differ from their folders too, and a plugin's skill whose name adds or drops a word at an end, unless they lie where a host minds.",
		Help:   "rename the folder, or change the name",
		Source: specification,
		Bad:    example("name: invoices\n" + described),
		Good:   example("name: demo\n" + described),
		Checks: []rules.Check{rules.Skills.EachParsed(checkNameDirectory)},
	})
}

func checkNameDirectory(p *rules.Pass, s *skill.Skill) {
	field, _ := s.Field("name")
	if s.Name() == s.Folder || liesInRoot(s) || hostcheck.IsCut(s.File, field) {
		return
	}
	// Mending the form of "PDF" or "kit:pdf" also makes it the folder's.
	name := s.Name()
	if slices.Contains([]string{host.Slug(name), host.Slug(name[strings.IndexByte(name, ':')+1:]), host.Slug(name[strings.LastIndexAny(name, ":/")+1:])}, s.Folder) {
		if harm, _ := formatHarm(p, s); !harm.IsZero() {
			return
		}
	}
	isRepository := slices.ContainsFunc([]string{"/.git", "/.claude-plugin", "/.codex-plugin"}, func(mark string) bool {
		_, err := s.FS.Lstat(s.Dir + mark)
		return err == nil
	})
	var harm hostcheck.Harm
	d := diag.Diagnostic{Span: field.Value.Span}
	// These are copied into a folder of the right name, or are read and never called by name.
	if p.Targets.Origin() != host.Chosen && (fileref.IsTemplateSkill(s) || fileref.IsVariant(s) || isUnloadedPart(p, s) || differsOnPurpose(p, s)) {
		d.Severity = diag.Info
	}
	for _, m := range hostcheck.Models(p) {
		for _, objection := range m.NameObjections(s) {
			if objection.Topic != host.NameFolder {
				continue
			}
			effect := hostcheck.EffectOf(m, objection.Verdict, "name", hostcheck.Forbids)
			if objection.Verdict == host.Degraded {
				effect.One, effect.Many = "uses the folder's name", "use the folder's name"
			}
			if isRepository {
				effect = effect.At(diag.Info)
			}
			harm.Add(m.ID, effect)
			d.Message = objection.Reason
		}
	}
	if followsConvention(p, s, &harm) {
		d.Severity = diag.Info
	}
	if !isRepository {
		d.Fix = rename(s, s.Folder)
	}
	harm.Report(p, d)
}

// differsOnPurpose recognises "pdf" in the folder "02-pdf", "pdf.bak" or "skill", and in a plugin, where
// the name is a command, "docs-pdf" in "pdf". In a host's root neither is excused.
func differsOnPurpose(p *rules.Pass, s *skill.Skill) bool {
	number, rest, _ := strings.Cut(s.Folder, "-")
	isNumbered := rest == s.Name() && number != "" && strings.Trim(number, "0123456789") == ""
	suffix, isLonger := strings.CutPrefix(s.Folder, s.Name())
	isMarked := isNumbered || s.Folder == "skill" || isLonger && backupSuffix().MatchString(suffix)
	isCommand := p.Targets.Origin() == host.Named && (extends(s.Name(), s.Folder) || extends(s.Folder, s.Name()))
	return (isMarked || isCommand) && !slices.ContainsFunc(hostcheck.Models(p), func(m *host.Model) bool {
		_, inRoot := m.Layout.Locate(s.File.Path, host.SceneOf(p.Root, p.Targets))
		minds := slices.ContainsFunc(m.NameObjections(s), func(o host.Objection) bool { return o.Topic == host.NameFolder })
		return inRoot && m.Evidence == host.Observed || !isMarked && minds && m.ID != host.Spec
	})
}

// backupSuffix leaves out "pdf-backup", which may be a skill that makes backups.
var backupSuffix = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[-_.](bak([-_.]?\d.*)?|backup[-_.]?\d.*)$`) })

// extends reports whether long is short with more words at one end.
func extends(long, short string) bool {
	return strings.HasPrefix(long, short+"-") || strings.HasSuffix(long, "-"+short)
}

// isUnloadedPart reports whether the skill lies inside another, and no target loads
// it from there. A SKILL.md at the top of a project, or in or above "skills", is an index, and has no parts.
func isUnloadedPart(p *rules.Pass, s *skill.Skill) bool {
	for dir := range source.Upward(path.Dir(s.Dir)) {
		if dir == p.Root || path.Base(dir) == "skills" || !source.Within(p.Root, dir) {
			break
		}
		if _, err := s.FS.Lstat(dir + "/" + skill.FileName); err == nil {
			_, reached := hostcheck.Reach(p.Root, p.Targets, s, s.File.Path)
			return !reached
		}
	}
	return false
}

// liesInRoot reports whether the file lies directly in a host's root, which
// is a fault of its place and not of its name.
func liesInRoot(s *skill.Skill) bool {
	return s.Folder == "skills" && strings.HasPrefix(path.Base(path.Dir(s.Dir)), ".")
}
