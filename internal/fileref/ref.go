// Package fileref finds the files that a skill's text refers to, and resolves
// them as an agent would: from the file or the skill's folder, through root
// variables, and with the same result on every file system.
package fileref

import (
	"strings"

	"github.com/skilllint/skilllint/loader/source"
)

// Base is where a path starts from.
type Base uint8

const (
	// Relative paths start from the file that holds them, or from the skill.
	Relative Base = iota
	// SkillDir is written {baseDir}, ${CLAUDE_SKILL_DIR}, <skill-dir> and so on.
	SkillDir
	// PluginRoot is written ${CLAUDE_PLUGIN_ROOT}.
	PluginRoot
	// ProjectRoot is written with a leading "/", or ${CLAUDE_PROJECT_DIR}.
	ProjectRoot
	// Elsewhere is a home folder, a drive or a variable of unknown value.
	Elsewhere
)

// Ref is a place where text refers to a file.
type Ref struct {
	// Span covers the path as written, with its variable and without its anchor.
	Span source.Span
	Base Base
	// Path is what follows the base, with "%20" decoded and "/" for "\". It is
	// empty in a link to a heading of the same file.
	Path string
	// PathStart is the offset at which Path is written.
	PathStart int
	// Link is set for a link, an image or a definition, and not for a file that
	// is only named.
	Link bool
	// Anchor is what follows "#" in a link, decoded.
	Anchor     string
	AnchorSpan source.Span
	// Backslashes reports that the path is written as on Windows.
	Backslashes bool
}

// baseOfVariable tells what a variable or placeholder stands for by its name,
// which may be written in any style: baseDir, SKILL_DIR, path-to-this-skill.
func baseOfVariable(name string) Base {
	letters := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' {
			return r
		}
		return -1
	}, strings.ToLower(name))
	switch letters {
	case "claudepluginroot":
		return PluginRoot
	case "claudeprojectdir":
		return ProjectRoot
	case "basedir":
		// In a shell, $BASE_DIR is the user's own variable.
		if name == "baseDir" {
			return SkillDir
		}
	case "claudeskilldir", "skilldir", "skilldirectory", "skillroot", "skillpath", "skillfolder", "skillbasedir", "skillhome",
		"thisskill", "thisskilldir", "thisskilldirectory", "thisskillfolder", "pathtothisskill":
		return SkillDir
	}
	return Elsewhere
}

// cutBase splits a written path into its base and the rest.
func cutBase(written string) (Base, string) {
	first, rest := written, ""
	slash := strings.IndexAny(written, `/\`)
	if slash >= 0 {
		first, rest = written[:slash], written[slash+1:]
	}
	switch {
	case slash == 0:
		return ProjectRoot, rest
	case first == "":
		return Relative, written
	case strings.IndexByte("${<%[", first[0]) >= 0 && slash > 0 && !isPercentEscape(first):
		return baseOfVariable(strings.Trim(first, "${}<>%[]")), rest
	case first[0] == '~' || len(first) == 2 && first[1] == ':':
		return Elsewhere, rest
	case slash > 0 && strings.HasPrefix(first, "SKILL_"):
		return baseOfVariable(first), rest
	}
	return Relative, written
}

func isPercentEscape(text string) bool {
	const hex = "0123456789abcdefABCDEF"
	return len(text) >= 3 && text[0] == '%' && strings.IndexByte(hex, text[1]) >= 0 && strings.IndexByte(hex, text[2]) >= 0
}

// newRef reads the path that is written at span.
func newRef(text string, span source.Span) Ref {
	base, rest := cutBase(text[span.Start:span.End])
	ref := Ref{Span: span, Base: base, Path: rest, PathStart: span.End - len(rest)}
	if strings.IndexByte(rest, '\\') >= 0 {
		ref.Path, ref.Backslashes = withSlashes(rest)
	}
	return ref
}

// withSlashes turns the backslashes that separate folders into slashes, and
// drops those that escape Markdown punctuation, as in "my\_file.md".
func withSlashes(written string) (path string, separated bool) {
	var out strings.Builder
	for i := 0; i < len(written); i++ {
		switch {
		case written[i] != '\\':
			out.WriteByte(written[i])
		case i+1 < len(written) && strings.IndexByte(`\_-()[]* `, written[i+1]) >= 0:
		case i+1 < len(written) && written[i+1] == '.' && !strings.HasSuffix(written[:i], "."):
		default:
			out.WriteByte('/')
			separated = true
		}
	}
	return out.String(), separated
}
