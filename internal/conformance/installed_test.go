//go:build conformance && linux

package conformance

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/catalog"
	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/rules/host"
)

// tangledInstall has shadowing, links, misplaced skills and unmet requirements.
// Each description is its own place, which tells the copies of a name apart.
func tangledInstall(t *testing.T) *Sandbox {
	t.Helper()
	s := NewSandbox(t)
	at := func(place string) string {
		if rest, inHome := strings.CutPrefix(place, "~/"); inHome {
			return filepath.Join(s.Home, rest)
		}
		return filepath.Join(s.Project, place)
	}
	add := func(place, name, extra string) {
		s.Write(at(place)+"/SKILL.md", skillText(name, "At "+place, extra))
	}
	link := func(place, target string) {
		s.check(os.MkdirAll(filepath.Dir(at(place)), 0o750))
		s.check(os.Symlink(at(target), at(place)))
	}
	roots := []string{"skills", ".agents/skills", ".claude/skills", ".codex/skills", "~/.agents/skills", "~/.claude/skills", "~/.codex/skills", "~/.openclaw/skills"}
	for i, root := range roots {
		id := fmt.Sprint(i)
		for _, place := range []string{"everywhere", "own" + id, "own" + id + "/inner" + id, "topic/filed" + id, ".dot" + id} {
			add(root+"/"+place, strings.TrimPrefix(filepath.Base(place), "."), "")
		}
		add(root+"/a-twin", "twin"+id, "")
		add(root+"/z-twin", "twin"+id, "")
		add("store/linked"+id, "linked"+id, "")
		add("store/file"+id, "file"+id, "")
		link(root+"/linked"+id, "store/linked"+id)
		link(root+"/file"+id+"/SKILL.md", "store/file"+id+"/SKILL.md")
		link(root+"/gone", "store/gone")
		link(root+"/own"+id+"/loop", root+"/own"+id)
	}
	link(".claude/skills/own4", "~/.agents/skills/own4")
	for _, kind := range []string{"claude", "codex", "cursor"} {
		add("store/"+kind+"/skills/from-"+kind, "from-"+kind, "")
		s.Write("store/"+kind+"/."+kind+"-plugin/plugin.json", `{"name": "`+kind+`-pack"}`)
		link("~/.agents/skills/from-"+kind, "store/"+kind+"/skills/from-"+kind)
	}
	add("~/.agents/skills/second", "second", "")
	add("~/.openclaw/skills/second", "second", "")
	s.Write(".gitignore", "own1\n")
	s.Write("skills/no-description/SKILL.md", "---\nname: no-description\n---\n")
	for name, needs := range map[string]string{
		"has-bin": `"requires": {"bins": ["sh"]}`, "lacks-bin": `"requires": {"bins": ["sh", "no-such-program"]}`,
		"has-any": `"requires": {"anyBins": ["no-such-program", "sh"]}`, "lacks-any": `"requires": {"anyBins": ["no-such-program"]}`,
		"has-env": `"requires": {"env": ["TIDE_TOKEN"]}`, "lacks-env": `"requires": {"env": ["NO_SUCH_VARIABLE"]}`,
		"has-key": `"primaryEnv": "TIDE_KEY", "requires": {"env": ["TIDE_KEY"]}`, "has-entry": `"skillKey": "other", "requires": {"env": ["TIDE_PORT"]}`,
		"has-config": `"requires": {"config": ["agents.defaults.workspace"]}`, "lacks-config": `"requires": {"config": ["update.checkOnStart"]}`,
		"always": `"always": true, "requires": {"bins": ["no-such-program"]}`, "other-system": `"always": true, "os": ["win32"]`, "off": `"emoji": "x"`,
	} {
		add("skills/"+name, name, `metadata: {"openclaw": {`+needs+"}}\n")
	}
	s.Env = []string{"TIDE_TOKEN=placeholder"}
	s.writeSettings(openClawSettings, `{`+openClawBase+`, skills: {entries: {
		"off": {enabled: false}, "has-key": {apiKey: "placeholder"}, other: {env: {TIDE_PORT: "1"}}}}}`)
	return s
}

// listRows returns what "skilllint list --target id" shows.
func listRows(t *testing.T, s *Sandbox, id host.ID) []catalog.Row {
	t.Helper()
	return catalog.NewList(inventoryOf(t, s, id), host.NewTargets(host.Chosen, id), catalog.Loaded, filepath.ToSlash).Skills
}

func compareInstall(t *testing.T, actual, predicted map[string]string) {
	t.Helper()
	if diff := cmp.Diff(actual, predicted); diff != "" || len(actual) == 0 {
		t.Errorf("(-real +predicted):\n%s", diff)
	}
	t.Logf("compared %d skills", len(actual))
}

func TestListAgreesWithOpenClaw(t *testing.T) {
	s := tangledInstall(t)
	var output struct {
		Skills []struct {
			Name, Description, Source string
			Eligible, Disabled        bool
			Missing                   catalog.Missing
		}
	}
	s.check(json.Unmarshal([]byte(s.Run(host.OpenClaw, "skills", "list", "--json")), &output))
	actual, predicted := map[string]string{}, map[string]string{}
	for _, e := range output.Skills {
		if strings.HasPrefix(e.Description, "At ") {
			actual[e.Description] = fmt.Sprint(e.Name, " ", e.Source, " ", e.Eligible, e.Disabled, e.Missing)
		}
	}
	for _, row := range listRows(t, s, host.OpenClaw) {
		predicted[row.Description] = fmt.Sprint(row.Name, " ", row.Source, " ", row.Status == installed.Ready, row.Status == installed.Disabled, row.Missing)
	}
	compareInstall(t, actual, predicted)
}

func TestListAgreesWithTheListings(t *testing.T) {
	entry := regexp.MustCompile(`(?m)^- (\S+)(?: \(\S+\))?: (At \S+)`)
	for id, listing := range map[host.ID]func(*Sandbox) string{
		host.ClaudeCode: func(s *Sandbox) string { return s.ClaudeListing() },
		host.Codex:      codexListing,
	} {
		t.Run(string(id), func(t *testing.T) {
			s := tangledInstall(t)
			actual, predicted := map[string]string{}, map[string]string{}
			for _, match := range entry.FindAllStringSubmatch(listing(s), -1) {
				actual[match[2]] += match[1]
			}
			for _, row := range listRows(t, s, id) {
				predicted[row.Description] += row.Name
			}
			compareInstall(t, actual, predicted)
		})
	}
}
