// Package rulefile reads the instruction files that came before skills: Cursor
// and Windsurf rules, Copilot instructions and AGENTS.md.
package rulefile

import (
	"path"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// Format says which sort of rule file a path names. The zero value is none.
type Format uint8

// The formats.
const (
	// Cursor is a .mdc file.
	Cursor Format = iota + 1
	// Windsurf is a workspace's rule for Windsurf or Devin.
	Windsurf
	// WindsurfGlobal is the user's one global_rules.md.
	WindsurfGlobal
	// Copilot is a *.instructions.md file.
	Copilot
	// Agents is an AGENTS.md or an AGENTS.override.md.
	Agents
)

// The names of the [Agents] format. The override replaces the other.
const (
	AgentsName         = "AGENTS.md"
	AgentsOverrideName = "AGENTS.override.md"
)

// File is one rule file. It is safe for concurrent use.
type File struct {
	File   *source.File
	Format Format
	// Extension, if set, is the ending that the file lacks: it lies in a folder
	// of rules, but under a name that is not loaded.
	Extension string
	// Header is read by parseHeader, not as YAML.
	Header frontmatter.Block

	bodyOnce sync.Once
	body     *markdown.Doc
}

// Kind is the kind of [*File].
var Kind = &loader.Kind{
	Name:  "rule file",
	Match: func(file string) bool { format, _ := formatOf(file); return format != 0 },
	Parse: parseInput,
}

// parse parses file as the format that its path names.
func parse(file *source.File) *File {
	format, extension := formatOf(file.Path)
	return &File{File: file, Format: format, Extension: extension, Header: parseHeader(file)}
}

// Source returns the file's text.
func (f *File) Source() *source.File { return f.File }

// Get returns the value of a key of the header, or nil.
func (f *File) Get(key string) *tree.Node { return f.Header.Root.Get(key) }

// bodySpan returns the text after the header.
func (f *File) bodySpan() source.Span {
	return source.Span{Start: f.Header.BodyStart, End: len(f.File.Text)}
}

// Body returns the parsed Markdown after the header.
func (f *File) Body() *markdown.Doc {
	f.bodyOnce.Do(func() { f.body = markdown.Parse(f.File, f.bodySpan()) })
	return f.body
}

// Head returns a copy without the body, to keep many files in little memory.
func (f *File) Head() *File {
	head := f.File.Head(f.Header.BodyStart)
	return &File{File: head, Format: f.Format, Extension: f.Extension, Header: parseHeader(head)}
}

func formatOf(file string) (format Format, lacks string) {
	name, extension := path.Base(file), path.Ext(file)
	if extension != ".md" && extension != ".mdc" && name != ".windsurfrules" {
		return 0, ""
	}
	inFolder := func(format Format, ending string) (Format, string) {
		switch {
		case strings.HasSuffix(name, ending):
			return format, ""
		case strings.EqualFold(name, "README.md"):
			return 0, ""
		default:
			return format, ending
		}
	}
	switch {
	case name == AgentsName || name == AgentsOverrideName:
		return Agents, ""
	case name == "global_rules.md" && !strings.Contains(file, "/rules/"):
		return WindsurfGlobal, ""
	case name == ".windsurfrules":
		return Windsurf, ""
	case strings.Contains(file, "/.windsurf/rules/") || strings.Contains(file, "/.devin/rules/"):
		return inFolder(Windsurf, ".md")
	case strings.Contains(file, "/.cursor/rules/") || extension == ".mdc":
		return inFolder(Cursor, ".mdc")
	case strings.Contains(file, "/.github/instructions/") || strings.HasSuffix(name, ".instructions.md"):
		return inFolder(Copilot, ".instructions.md")
	default:
		return 0, ""
	}
}

func parseInput(in loader.Input) loader.Document {
	file := parse(in.File)
	if file.Format == Agents {
		// In a skill that is not the whole repository, it is a bundled document.
		if main, ok := loader.Owner(in.FS, loader.SkillKind, in.Path); ok {
			if _, err := in.FS.Lstat(path.Dir(main) + "/.git"); err != nil {
				return nil
			}
		}
	}
	// Other tools use .mdc for Markdown with components.
	if file.Format == Cursor && !strings.Contains(strings.ToLower(in.Path), "rules") && !strings.Contains(in.Path, "/.cursor/") &&
		file.Get("globs") == nil && file.Get("alwaysApply") == nil && file.Get("title") != nil {
		return nil
	}
	return file
}
