//go:build conformance && linux

package conformance

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/rules/host"
)

// listingSizes lie on both sides of every host's budget.
var listingSizes = []int{3, 25, 60, 120, 190, 450}

// generatedEntries returns skills in several scripts, some past the caps.
func generatedEntries(count int) []host.Entry {
	random := rand.New(rand.NewPCG(uint64(count), 1))
	vocabularies := [][]string{
		{"merge", "ledger", "draft", "invoice", "a", "schema"},
		{"검토", "보고서", "내보내기", "初稿", "まとめる"},
		{"café", "naïve", "<tag>", "R&D", "it's", "🌊", "→", "résumé"},
	}
	entries := make([]host.Entry, count)
	for i := range entries {
		vocabulary, length := vocabularies[random.IntN(len(vocabularies))], 1+random.IntN(60)
		if random.IntN(15) == 0 {
			length *= 8
		}
		text := make([]string, length)
		for j := range text {
			text[j] = vocabulary[random.IntN(len(vocabulary))]
		}
		stem := []string{"sort", "Sort", "sort_all", "sort-", "x", "a-long-name-for-a-skill"}[random.IntN(6)]
		entries[i] = host.Entry{Name: fmt.Sprint(stem, i), Description: strings.Join(text, " ")}
	}
	return entries
}

func skillText(name, description, extra string) string {
	return "---\nname: " + name + "\ndescription: \"" + description + "\"\n" + extra + "---\nDo it.\n"
}

// installEntries puts every fifth skill in the home folder.
func installEntries(s *Sandbox, root string, entries []host.Entry) {
	for i, e := range entries {
		base := s.Project
		if i%5 == 4 {
			base = s.Home
		}
		s.Write(filepath.Join(base, root, e.Name, "SKILL.md"), skillText(e.Name, e.Description, ""))
	}
}

func inventoryOf(t *testing.T, s *Sandbox, id host.ID) *installed.Inventory {
	t.Helper()
	env := s.Command(id).Env
	getenv := func(name string) (value string) {
		for _, pair := range env {
			if rest, ok := strings.CutPrefix(pair, name+"="); ok {
				value = rest
			}
		}
		return value
	}
	inv, err := installed.Load(t.Context(), installed.Query{Home: s.Home, Project: s.Project, Targets: host.NewTargets(host.Chosen, id), Getenv: getenv})
	s.check(err)
	s.check(inv.SettingsError())
	return inv
}

func compareLines(t *testing.T, actual, predicted string) {
	t.Helper()
	lines := func(text string) []string { return strings.Split(strings.TrimSpace(text), "\n") }
	if diff := cmp.Diff(lines(actual), lines(predicted)); diff != "" {
		t.Errorf("(-real +predicted):\n%s", diff)
	}
}

func TestClaudeCodeListings(t *testing.T) {
	for _, count := range listingSizes {
		s := NewSandbox(t)
		installEntries(s, ".claude/skills", generatedEntries(count))
		s.Write(".claude/commands/git/push.md", "Push the branch.\n")
		for _, run := range []struct {
			settings string
			window   int
			args     []string
		}{
			{settings: `{}`},
			{settings: `{}`, window: host.ClaudeSmallContext, args: []string{"--model", "claude-haiku-4-5"}},
			{settings: `{"skillListingBudgetFraction": 0.007, "skillListingMaxDescChars": 300, "skillOverrides": {"dataviz": "off", "run": "name-only"}}`},
		} {
			t.Run(fmt.Sprint(count, "/", run.window, len(run.settings)), func(t *testing.T) {
				s.Write(".claude/settings.json", run.settings)
				inv := inventoryOf(t, s, host.ClaudeCode)
				limits := inv.Limits(host.ClaudeCode)
				limits.ContextTokens = run.window
				actual := s.ClaudeListing(run.args...)
				own := regexp.MustCompile(`(?m)^- (dataviz|update-config):`).FindStringIndex(actual)
				compareLines(t, actual[strings.Index(actual, "- "):own[0]], host.Get(host.ClaudeCode).List(inv.Entries(host.ClaudeCode), limits).Text())
			})
		}
	}
}

// codexListing returns the lines of the user's skills, without root numbers.
func codexListing(s *Sandbox) string {
	var input []struct{ Content []struct{ Text string } }
	s.check(json.Unmarshal([]byte(s.Run(host.Codex, "--disable", "omit_skill_descriptions", "debug", "prompt-input")), &input))
	for _, item := range input {
		for _, content := range item.Content {
			if _, listing, found := strings.Cut(content.Text, "\n### Available skills\n"); found {
				listing, _, _ = strings.Cut(listing, "</skills_instructions>")
				lines := slices.Collect(strings.Lines(listing))
				return withoutRootNumbers(strings.Join(lines[len(host.Get(host.Codex).Layout.Bundled):], ""))
			}
		}
	}
	s.t.Fatal("Codex sent no listing")
	return ""
}

func withoutRootNumbers(listing string) string {
	return regexp.MustCompile(`\(file: r\d/`).ReplaceAllString(listing, "(file: r/")
}

func TestCodexListings(t *testing.T) {
	for _, count := range listingSizes {
		t.Run(fmt.Sprint(count), func(t *testing.T) {
			s := NewSandbox(t)
			installEntries(s, ".agents/skills", generatedEntries(count))
			compareLines(t, codexListing(s), withoutRootNumbers(inventoryOf(t, s, host.Codex).Listing(host.Codex).Text()))
		})
	}
}

// openClawPrompt calls the package's own prompt builder, which no command prints.
const openClawPrompt = `
import fs from "node:fs";
const builder = Object.values(await import(process.argv[1])).find((f) => f.name === "formatSkillsForPromptBounded");
const skills = JSON.parse(fs.readFileSync(0, "utf8")).map((e) => ({ name: e.Name, description: e.Description, filePath: e.Path }));
process.stdout.write(builder({ skills }));`

func TestOpenClawListings(t *testing.T) {
	s := NewSandbox(t)
	dir, err := packageDir(host.OpenClaw)
	s.check(err)
	modules, _ := filepath.Glob(filepath.Join(dir, "node_modules/openclaw/dist/skill-prompt-limits-*.mjs"))
	if len(modules) != 1 {
		t.Fatalf("the prompt builder has moved; found %v", modules)
	}
	for _, count := range append([]int{40, 100, 140, 151}, listingSizes...) {
		t.Run(fmt.Sprint(count), func(t *testing.T) {
			entries := generatedEntries(count)
			for i := range entries {
				entries[i].Path = "~/.agents/skills/" + entries[i].Name + "/SKILL.md"
			}
			input, err := json.Marshal(entries)
			s.check(err)
			node := exec.CommandContext(t.Context(), "node", "--input-type=module", "--eval", openClawPrompt, modules[0])
			node.Env, node.Stdin = []string{"HOME=" + s.Home}, strings.NewReader(string(input))
			actual, listing := s.output(node), host.Get(host.OpenClaw).List(entries, host.Limits{})
			compareLines(t, actual[strings.Index(actual, "<available_skills>"):], listing.Text())
			if size := len(utf16.Encode([]rune(actual))); size != listing.Used {
				t.Errorf("the prompt has %d characters; predicted %d", size, listing.Used)
			}
		})
	}
}
