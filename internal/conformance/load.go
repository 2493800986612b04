//go:build conformance && linux

package conformance

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/rules/host"
)

// Loaded is what a host made of one skill.
type Loaded struct {
	Name, Description string
}

// Load asks a host which skills it has, with its limits on their number and on
// the listing lifted. The result is keyed by the name of the skill's folder,
// and leaves out the host's own skills. Claude Code reveals only those that it
// lists to the model.
func (s *Sandbox) Load(id host.ID) map[string]Loaded {
	s.t.Helper()
	return map[host.ID]func() map[string]Loaded{
		host.ClaudeCode: s.loadClaudeCode,
		host.Codex:      s.loadCodex,
		host.Gemini:     s.loadGemini,
		host.OpenCode:   s.loadOpenCode,
		host.OpenClaw:   s.loadOpenClaw,
	}[id]()
}

// entry is a skill in the output of a host.
type entry struct {
	Name, Description string
	Path, Location    string
	Bundled           bool
}

func (s *Sandbox) byFolder(entries []entry) map[string]Loaded {
	loaded := map[string]Loaded{}
	for _, e := range entries {
		path := e.Path + e.Location
		if strings.HasPrefix(path, filepath.Dir(s.Project)) && !strings.Contains(path, "/.system/") {
			loaded[filepath.Base(filepath.Dir(path))] = Loaded{Name: e.Name, Description: e.Description}
		}
	}
	return loaded
}

func (s *Sandbox) loadClaudeCode() map[string]Loaded {
	unlimited := *s
	unlimited.Env = append([]string{"SLASH_COMMAND_TOOL_CHAR_BUDGET=100000000"}, s.Env...)
	line := regexp.MustCompile(`(?m)^- ([^\s:]+)(?: \((.*?)\))?(?:: (.*))?$`)
	unescape := strings.NewReplacer("&lt;", "<", "&gt;", ">")
	loaded := map[string]Loaded{}
	for _, match := range line.FindAllStringSubmatch(unlimited.ClaudeListing(), -1) {
		folder, name := match[1], match[2]
		if name == "" {
			name = folder
		}
		for _, base := range []string{s.Project, s.Home} {
			if _, err := os.Stat(filepath.Join(base, ".claude", "skills", folder)); err == nil {
				loaded[folder] = Loaded{Name: name, Description: unescape.Replace(match[3])}
			}
		}
	}
	return loaded
}

func (s *Sandbox) loadCodex() map[string]Loaded {
	server := s.Command(host.Codex, "app-server")
	stdin, err := server.StdinPipe()
	s.check(err)
	stdout, err := server.StdoutPipe()
	s.check(err)
	s.check(server.Start())
	defer func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	}()
	_, err = fmt.Fprintf(stdin, `{"id":1,"method":"initialize","params":{"clientInfo":{"name":"skilllint","version":"0"}}}
{"method":"initialized"}
{"id":2,"method":"skills/list","params":{"cwds":[%s],"forceReload":true}}
`, jsonString(s.Project))
	s.check(err)
	for decoder := json.NewDecoder(stdout); ; {
		var reply struct {
			ID     int
			Result struct{ Data []struct{ Skills []entry } }
		}
		s.check(decoder.Decode(&reply))
		if reply.ID == 2 {
			if len(reply.Result.Data) == 0 {
				s.t.Fatal("Codex refused to list skills")
			}
			return s.byFolder(reply.Result.Data[0].Skills)
		}
	}
}

func (s *Sandbox) loadGemini() map[string]Loaded {
	_, listing, _ := strings.Cut(s.Run(host.Gemini, "skills", "list"), "Discovered Agent Skills:\n\n")
	pattern := regexp.MustCompile(`(?s)(.*?) \[Enabled\]\n  Description: (.*?)\n  Location: +([^\n]*)\n\n?`)
	var entries []entry
	for _, match := range pattern.FindAllStringSubmatch(listing, -1) {
		entries = append(entries, entry{Name: match[1], Description: match[2], Path: match[3]})
	}
	return s.byFolder(entries)
}

func (s *Sandbox) loadOpenCode() map[string]Loaded {
	var entries []entry
	s.check(json.Unmarshal([]byte(s.Run(host.OpenCode, "debug", "skill")), &entries))
	return s.byFolder(entries)
}

func (s *Sandbox) loadOpenClaw() map[string]Loaded {
	s.writeSettings(openClawSettings, `{`+openClawBase+
		`, "skills": {"limits": {"maxCandidatesPerRoot": 100000, "maxSkillsLoadedPerSource": 100000}}}`)
	defer s.writeSettings(openClawSettings, programs[host.OpenClaw].settings[openClawSettings])
	var output struct{ Skills []entry }
	s.check(json.Unmarshal([]byte(s.Run(host.OpenClaw, "skills", "list", "--json")), &output))
	paths := s.pathsByName()
	for i, e := range output.Skills {
		if !e.Bundled {
			output.Skills[i].Path = paths[lettersOf(strings.TrimSuffix(e.Name, ":null}"))]
		}
	}
	return s.byFolder(output.Skills)
}

// pathsByName finds the skills by the letters of their folders and "name:"
// lines, since OpenClaw prints no paths.
func (s *Sandbox) pathsByName() map[string]string {
	nameLine := regexp.MustCompile(`(?m)^name:(.*)`)
	paths := map[string]string{}
	for _, base := range []string{s.Home, s.Project} {
		for _, pattern := range []string{".*/skills/*/SKILL.md", "skills/*/SKILL.md"} {
			found, _ := filepath.Glob(filepath.Join(base, pattern))
			for _, path := range found {
				text, err := os.ReadFile(path)
				s.check(err)
				if match := nameLine.FindSubmatch(text); match != nil {
					paths[lettersOf(string(match[1]))] = path
				}
				paths[lettersOf(filepath.Base(filepath.Dir(path)))] = path
			}
		}
	}
	return paths
}

func lettersOf(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}
