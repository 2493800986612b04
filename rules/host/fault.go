package host

import (
	"iter"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// Fault is something about a skill's file or position, not its text, that
// keeps some host from loading it. The zero value is none.
type Fault uint8

// The faults, in the order in which they are looked for. Those before
// [InRoot] travel with the folder; the rest count only under a root.
const (
	// Misnamed is a main file that is not spelt SKILL.md.
	Misnamed Fault = iota + 1
	// LinkedFile is a SKILL.md that is a symbolic link.
	LinkedFile
	// FileLinksOut is such a link that leaves the skill's folder.
	FileLinksOut
	// TooLarge is a SKILL.md past [Layout.MaxBytes].
	TooLarge
	// InRoot is a SKILL.md that lies in the root itself.
	InRoot
	// RootIsSkill is a skill in a root that has such a file.
	RootIsSkill
	// Nested is a skill inside another skill's folder.
	Nested
	// DotFolder is a skill in or below a folder whose name starts with a dot.
	DotFolder
	// Vendored is a skill below node_modules.
	Vendored
	// TooDeep is a skill more than [Layout.MaxDepth] folders below the root.
	TooDeep
	// ReservedFolder is a folder with a name that the host refuses.
	ReservedFolder
	// FolderLinksOut is a project's skill whose linked folder leaves the root.
	FolderLinksOut
	// HardLinked is a SKILL.md that has a second hard link.
	HardLinked
	// TooMany is a skill past the first [Layout.MaxPerRoot] of its root.
	TooMany
	// Shadowed is a skill that loses its name to another.
	Shadowed
)

// Candidate is a skill as a host meets it: by one of its paths, and under one
// of the host's roots or, with a zero Site, under none.
type Candidate struct {
	Skill *skill.Skill
	Path  string
	Site  Site
}

// folders returns the path from the root to the skill's folder.
func (c Candidate) folders() string {
	return strings.TrimPrefix(strings.TrimPrefix(c.Path[:strings.LastIndexByte(c.Path, '/')], c.Site.Dir), "/")
}

// Depth returns the number of folders from the root down to the skill's file.
func (c Candidate) Depth() int { return strings.Count(c.Path[len(c.Site.Dir):], "/") - 1 }

// IsManaged reports whether the skill lies where a host keeps its own copies.
func (c Candidate) IsManaged() bool {
	return c.Depth() > 1 && slices.ContainsFunc(models, func(m *Model) bool {
		return m.Layout.Managed != "" && strings.Contains(c.Site.Path+"/"+c.folders(), m.Layout.Managed+"/")
	})
}

// File returns the skill's main file under the path by which it was met.
func (c Candidate) File() *source.File {
	if c.Path == c.Skill.File.Path {
		return c.Skill.File
	}
	linked := c.Skill.File.Head(len(c.Skill.File.Text))
	linked.Path = c.Path
	return linked
}

// Parent returns the main file of the nearest skill whose folder, below the
// root, holds this one, or "".
func (c Candidate) Parent() string {
	if c.Depth() < 2 {
		return ""
	}
	for dir := path.Dir(path.Dir(c.Path)); len(dir) > len(c.Site.Dir); dir = path.Dir(dir) {
		if c.holdsSkill(dir) {
			return dir + "/" + SkillFile
		}
	}
	return ""
}

func (c Candidate) holdsSkill(dir string) bool {
	_, err := c.Skill.FS.Lstat(dir + "/" + SkillFile)
	return err == nil
}

// Candidates returns the ways in which the host meets s: its paths under the
// host's roots, or else its own path with no root.
func (l *Layout) Candidates(s *skill.Skill, scene Scene) []Candidate {
	if found := slices.Collect(l.inRoots(s, scene)); len(found) > 0 {
		return found
	}
	return []Candidate{{Skill: s, Path: s.File.Path}}
}

func (l *Layout) inRoots(s *skill.Skill, scene Scene) iter.Seq[Candidate] {
	return func(yield func(Candidate) bool) {
		for i := -1; i < len(s.Aliases); i++ {
			file := s.File.Path
			if i >= 0 {
				file = s.Aliases[i]
			}
			site, ok := l.Locate(file, scene)
			if c := (Candidate{Skill: s, Path: file, Site: site}); ok && !c.IsManaged() && !yield(c) {
				return
			}
		}
	}
}

// Suffers returns a path by which fault is the first thing that keeps the
// host from loading s, unless another path gets s loaded. It does not know of
// [TooMany] and [Shadowed], which depend on other skills.
func (l *Layout) Suffers(s *skill.Skill, scene Scene, fault Fault) (Candidate, bool) {
	own := Candidate{Skill: s, Path: s.File.Path}
	if !slices.Contains(l.Drops, fault) || fault < InRoot && !l.has(own, fault) {
		return Candidate{}, false
	}
	for c := range l.inRoots(s, scene) {
		if l.has(c, fault) && l.first(c, l.Drops) == fault {
			return c, !l.reaches(s, scene)
		}
	}
	return own, fault < InRoot && l.first(own, l.Drops) == fault
}

// reaches reports whether some path of s under a root is free of faults. A
// plain root counts, since it may well be the way in.
func (l *Layout) reaches(s *skill.Skill, scene Scene) bool {
	scene.Workspace = true
	return slices.ContainsFunc(l.Candidates(s, scene), func(c Candidate) bool { return c.Site.Dir != "" && l.first(c, l.Drops) == 0 })
}

// first returns the earliest of faults that c has.
func (l *Layout) first(c Candidate, faults []Fault) Fault {
	for fault := Misnamed; fault < TooMany; fault++ {
		if slices.Contains(faults, fault) && l.has(c, fault) {
			return fault
		}
	}
	return 0
}

func (l *Layout) has(c Candidate, fault Fault) bool {
	s := c.Skill
	switch fault {
	case Misnamed:
		return path.Base(c.Path) != SkillFile
	case LinkedFile:
		return s.FileIsLink
	case FileLinksOut:
		return s.FileIsLink && !source.Within(s.RealDir, source.Resolved(s.FS, c.Path))
	case TooLarge:
		return s.File.Size > int64(l.MaxBytes)
	default:
		return c.Site.Dir != "" && !c.Site.Assumed && l.hasPositionFault(c, fault)
	}
}

func (l *Layout) hasPositionFault(c Candidate, fault Fault) bool {
	switch fault {
	case InRoot:
		return c.Depth() == 0
	case RootIsSkill:
		return c.Depth() > 0 && c.holdsSkill(c.Site.Dir)
	case Nested:
		return c.Parent() != ""
	case DotFolder:
		return strings.Contains("/"+c.folders(), "/.")
	case Vendored:
		return strings.Contains("/"+c.folders()+"/", "/node_modules/")
	case TooDeep:
		return c.Depth() > l.MaxDepth
	case ReservedFolder:
		return l.refuses(c.folders())
	case FolderLinksOut:
		holds := func(dir string) bool {
			return source.Within(dir, c.Skill.RealDir) || source.Within(source.Resolved(c.Skill.FS, dir), c.Skill.RealDir)
		}
		return c.Site.Scope == Project && !holds(c.Site.Dir) && !slices.ContainsFunc(l.LinkTargets, holds)
	case HardLinked:
		info, err := c.Skill.FS.Stat(c.Path)
		return err == nil && hardLinks(info) > 1
	default:
		return false
	}
}

// refuses reports whether folder is reserved, or holds a character that could
// disguise a command's name.
func (l *Layout) refuses(folder string) bool {
	return slices.ContainsFunc(l.Reserved, func(name string) bool { return strings.EqualFold(name, folder) }) ||
		strings.TrimSpace(folder) != folder || strings.Contains(folder, "  ") ||
		strings.ContainsFunc(folder, func(r rune) bool { return r == '<' || r == '>' || !unicode.IsPrint(r) })
}
