// Package command reads command files: single Markdown files with a skill's
// frontmatter, which Claude Code turns into slash commands.
package command

import (
	"path"
	"strings"

	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
)

// File is one command file. It is parsed as a skill is, but has no folder of
// its own, so the bundled files of Skill mean nothing.
type File struct {
	*skill.Skill
}

// Kind is the kind of [*File]: the Markdown in .claude/commands, and in the
// commands folder of a plugin.
var Kind = &loader.Kind{Name: "command file", Match: mayBeCommand, Parse: parse}

const folder = "/commands/"

func mayBeCommand(file string) bool {
	name := path.Base(file)
	return path.Ext(name) == ".md" && strings.Contains(file, folder) && name != skill.FileName && !strings.EqualFold(name, "README.md")
}

func parse(in loader.Input) loader.Document {
	if !strings.Contains(in.Path, "/.claude"+folder) {
		plugin := in.Path[:max(0, strings.LastIndex(in.Path, folder))]
		if _, err := in.FS.Stat(plugin + "/.claude-plugin/plugin.json"); err != nil {
			return nil
		}
	}
	return &File{skill.Parse(in.File, skill.Place{RealDir: in.RealDir, Aliases: in.Aliases, FileIsLink: in.IsLink, FS: in.FS})}
}
