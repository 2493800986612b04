package skillset

import (
	"path"
	"strings"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// Command is a Claude Code command file, which shares the skills' names and
// their listing.
type Command struct {
	// Name is the command without its slash: "a:b" for commands/a/b.md.
	Name string
	File *source.File
}

// Commands reads the command files below dir. Those that cannot be read are
// left out, as the host leaves them out.
func Commands(fsys source.FS, dir string) []Command {
	return commandsBelow(fsys, dir, "", map[string]bool{})
}

func commandsBelow(fsys source.FS, dir, prefix string, visited map[string]bool) []Command {
	resolved, err := fsys.RealPath(dir)
	if err != nil || visited[resolved] {
		return nil
	}
	visited[resolved] = true
	var commands []Command
	entries, _ := fsys.ReadDir(dir)
	for _, entry := range entries {
		file := path.Join(dir, entry.Name())
		name, isMarkdown := strings.CutSuffix(entry.Name(), ".md")
		if !isMarkdown {
			if !entry.Type().IsRegular() {
				commands = append(commands, commandsBelow(fsys, file, prefix+name+":", visited)...)
			}
		} else if text, err := source.Read(fsys, file, source.MaxDocumentBytes); err == nil {
			commands = append(commands, Command{Name: prefix + name, File: text})
		}
	}
	return commands
}

// WithCommands adds to entries the commands that Claude Code lists. A skill
// keeps its name from a command, and an earlier command from a later one.
func WithCommands(entries []host.Entry, commands []Command) []host.Entry {
	if len(commands) == 0 {
		return entries
	}
	taken := make(map[string]bool, len(entries))
	for _, entry := range entries {
		taken[entry.Name] = true
	}
	for _, command := range commands {
		parsed := skill.Parse(command.File, skill.Place{})
		if !taken[command.Name] && !host.ModelInvocationOff(parsed) {
			text := host.Get(host.ClaudeCode).Read(parsed).Uncut
			entries = append(entries, host.Entry{Name: command.Name, Description: text, Path: command.File.Path, Command: true})
		}
		taken[command.Name] = true
	}
	return entries
}
