package spec

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/loader/skill"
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
			"of it works on only some. A skill that is a whole repository gets only advice, since its copy can have any name. Unless you chose " +
			"the targets, so do a template, a translation, version or part of another skill, a web site's `public/skill.md`, a title or a `pack:name` (see `name-format`), a plugin's skill whose host does not mind, and a skill in a collection for OpenClaw. " +
			"Outside the hosts' roots, so do a folder in a package's `src`, a numbered one, one named for its role, host or version (`skill`, `docs`, `codex`, `v19`), one that adds a version or a mark such as `.bak`, a folder in a category that only adds or drops words, and a " +
			"well-formed name among neighbours that differ from their folders too; the last is also advice in the root of a host that does not mind.",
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
	isRepository := places.Has(s.FS, s.Dir, ".git", ".claude-plugin", ".codex-plugin")
	var harm hostcheck.Harm
	d := diag.Diagnostic{Span: field.Value.Span}
	// These are copied into a folder of the right name, or are read and never called by name.
	if p.Targets.Origin() != host.Chosen && (fileref.IsTemplateSkill(s) || fileref.IsVariant(s) || differsOnPurpose(p, s)) || hostcheck.ExcusesServed(p, s) {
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
	// A title or a "pack:name" has its error from name-format, and one is enough.
	isLabel := strings.ContainsAny(name, " :") && p.Targets.Origin() != host.Chosen
	if isLabel || nameIsMeant(p, s, &harm) || harm.SparesHost(p) && neighboursDifferToo(p, s) {
		d.Severity = diag.Info
	}
	if !isRepository {
		d.Fix = rename(s, s.Folder)
	}
	harm.Report(p, d)
}

// differsOnPurpose recognises "pdf" in the folder "02-pdf", "pdf.bak" or "skill", and a collection
// that names its folders in another way. In a host's root none is excused.
func differsOnPurpose(p *rules.Pass, s *skill.Skill) bool {
	suffix, isLonger := strings.CutPrefix(s.Folder, s.Name())
	isMarked := isNumberedEntry(s) || isVersionAtTheTop(p, s) || fileref.IsNamedForItsRole(s) || isLonger && copyMark().MatchString(suffix)
	return (isMarked || folderIsShorthand(p, s) || isInPackageSource(p, s) || neighboursDifferToo(p, s)) && !hostcheck.InSomeRoot(p, s)
}

// isVersionAtTheTop recognises "v19" in a repository that keeps a skill for each release of its subject.
func isVersionAtTheTop(p *rules.Pass, s *skill.Skill) bool {
	return path.Dir(s.Dir) == p.Root && fileref.IsVersion(s.Folder)
}

// isNumberedEntry recognises "pdf" in "2.pdf" or "08-acme-pdf-skill", as a list names its entries.
func isNumberedEntry(s *skill.Skill) bool {
	label := strings.TrimLeft(s.Folder, "0123456789")
	return label != s.Folder && strings.IndexAny(label, "-._ ") == 0 && strings.Contains("-"+host.Slug(label)+"-", "-"+host.Slug(s.Name())+"-")
}

// copyMark is what a download, a backup or a retirement adds to a folder's name. It
// leaves out "pdf-backup", which may be a skill that makes backups.
var copyMark = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(~|[-_.](bak([-_.]?\d.*)?|backup[-_.]?\d.*|\d+([-.]\d+){2,}|main|master|old|deprecated))$`)
})

// liesInRoot reports whether the file lies directly in a host's root, which
// is a fault of its place and not of its name.
func liesInRoot(s *skill.Skill) bool {
	return s.Folder == "skills" && strings.HasPrefix(path.Base(path.Dir(s.Dir)), ".")
}
