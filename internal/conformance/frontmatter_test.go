//go:build conformance && linux

package conformance

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/skilllint/skilllint/internal/slips"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

var (
	slipSeed  = flag.Uint64("frontmatter-seed", 1, "seed of the generated frontmatter")
	slipCount = flag.Int("frontmatter-count", 1000, "number of generated frontmatters")
)

func TestFrontmatterFixtures(t *testing.T) {
	for _, id := range Hosts {
		t.Run(string(id), func(t *testing.T) {
			s := NewSandbox(t)
			testenv.Must(t, os.CopyFS(s.Root(id), os.DirFS(testenv.Module("fixtures", "hosts", "skills"))))
			compareReadings(t, s, id, 1)
		})
	}
}

func TestFrontmatterGenerated(t *testing.T) {
	samples := slips.Generate(*slipSeed, *slipCount)
	for _, id := range Hosts {
		t.Run(string(id), func(t *testing.T) {
			// Codex stops looking after 2,000 folders.
			const batch = 1500
			for start := 0; start < len(samples); start += batch {
				s := NewSandbox(t)
				for _, sample := range samples[start:min(start+batch, len(samples))] {
					s.Write(filepath.Join(s.Root(id), sample.Folder, skill.FileName), sample.Text)
				}
				compareReadings(t, s, id, 0.99)
			}
		})
	}
}

// TestQuotedValues backs the promise on which every fix and edit rests.
func TestQuotedValues(t *testing.T) {
	values := []string{"a --- b", "no", "10:30", "2026-01-02", `C:\new "a" it's`, "line\nbreak"}
	for _, sample := range slips.Generate(*slipSeed, 300) {
		// Claude Code's listing cuts long text, and alters invisible characters and entities.
		if sample.Meant != "" && len(sample.Meant) < 1000 && !strings.ContainsFunc(sample.Meant, isInvisible) && !strings.Contains(sample.Meant, "&lt;") {
			values = append(values, sample.Meant)
		}
	}
	for _, id := range Hosts {
		s := NewSandbox(t)
		for i, value := range values {
			text := fmt.Sprintf("---\nname: s%d\ndescription: %s\n---\n", i, yamlx.Quote(value))
			s.Write(fmt.Sprintf("%s/s%d/%s", s.Root(id), i, skill.FileName), text)
		}
		loaded := s.Load(id)
		for i, value := range values {
			if got := loaded[fmt.Sprint("s", i)].Description; !sameText(got, value) {
				t.Errorf("%s reads %s as %q", id, yamlx.Quote(value), got)
			}
		}
	}
}

// compareReadings runs a host and wants the given share of predictions right:
// whether each skill loads, its name and its description.
func compareReadings(t *testing.T, s *Sandbox, id host.ID, share float64) {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(s.Root(id), "*", skill.FileName))
	testenv.Must(t, err)
	loaded, model := s.Load(id), host.Get(id)
	right, loading := 0, 0
	for _, path := range files {
		file, err := source.Read(source.Disk{}, path, source.MaxDocumentBytes)
		testenv.Must(t, err)
		parsed := skill.Parse(file, skill.Place{})
		reading := model.Read(parsed)
		predictsLoad := reading.Loads() && (id != host.ClaudeCode || reading.Verdict != host.Hidden) &&
			model.JudgeKeys(parsed).Verdict != host.Rejected
		if id == host.OpenClaw {
			reading.Description = withoutControls(reading.Description)
		}
		got, loads := loaded[parsed.Folder]
		if !loads && predictsLoad && isTaken(loaded, reading.Name) {
			// A skill of the same name, such as the empty one, may have won.
			alone := NewSandbox(t)
			testenv.Must(t, os.CopyFS(filepath.Join(alone.Root(id), parsed.Folder), os.DirFS(parsed.Dir)))
			got, loads = alone.Load(id)[parsed.Folder]
		}
		if loads {
			loading++
		}
		if loads == predictsLoad && (!loads || sameText(got.Name, reading.Name) && sameText(got.Description, reading.Description)) {
			right++
			continue
		}
		t.Logf("%q\npredicted %s %q %q (%s)\nthe host: loads=%v %q %q",
			file.Text, reading.Verdict, reading.Name, reading.Description, reading.Reason, loads, got.Name, got.Description)
	}
	t.Logf("%s %s: %d of %d predictions are right; the host loads %d", model.Title, model.Version, right, len(files), loading)
	if len(files) == 0 || float64(right) < share*float64(len(files)) {
		t.Errorf("fewer than %g%% are right", 100*share)
	}
}

func sameText(a, b string) bool {
	return strings.Join(strings.Fields(a), " ") == strings.Join(strings.Fields(b), " ")
}

var terminalEscape = regexp.MustCompile(`\x1b\[[0-?]*[ -/]*[@-~]`)

// withoutControls does to a text what OpenClaw's list command does for display.
func withoutControls(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !strings.ContainsRune("\t\n\r", r) {
			return -1
		}
		return r
	}, terminalEscape.ReplaceAllString(text, ""))
}

func isInvisible(r rune) bool { return !unicode.IsGraphic(r) && r != '\t' }

func isTaken(loaded map[string]Loaded, name string) bool {
	for _, other := range loaded {
		if strings.EqualFold(other.Name, name) {
			return true
		}
	}
	return false
}
