package host_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/rules/host"
)

type listed struct {
	Status           host.Fate `json:"status"`
	DescriptionChars int       `json:"description_chars"`
}

func entry(name, description string) host.Entry {
	const root = "/p/.agents/skills"
	return host.Entry{Name: name, Description: description, Root: root, Path: root + "/" + name + "/SKILL.md", Scope: host.Project}
}

func entries(count, length int) []host.Entry {
	var all []host.Entry
	for i := range count {
		all = append(all, entry(fmt.Sprintf("s%03d", i), strings.Repeat("x", length)))
	}
	return all
}

func fates(listing host.Listing) map[host.Fate]int {
	counts := map[host.Fate]int{}
	for _, item := range listing.Items {
		counts[item.Fate]++
	}
	return counts
}

func TestListingsMatchTheRecordedOnes(t *testing.T) {
	var collections [][]struct {
		Name, Description string
		Listed            map[string]listed
	}
	testenv.Must(t, json.Unmarshal([]byte(testenv.Read(t, testenv.Module("fixtures/hosts/listings.json"))), &collections))
	runs := map[string]struct {
		id     host.ID
		limits host.Limits
	}{
		"claude-code":      {id: host.ClaudeCode},
		"claude-code-200k": {host.ClaudeCode, host.Limits{ContextTokens: host.ClaudeSmallContext}},
		"codex":            {id: host.Codex},
	}
	compared := 0
	for i, collection := range collections {
		for name, run := range runs {
			var skills []host.Entry
			want, got := map[string]listed{}, map[string]listed{}
			for _, s := range collection {
				skills, want[s.Name] = append(skills, entry(s.Name, s.Description)), s.Listed[name]
			}
			for _, item := range host.Get(run.id).List(skills, run.limits).Items {
				got[item.Name] = listed{item.Fate, utf8.RuneCountInString(item.Shown)}
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("collection %d on %s (-recorded +predicted):\n%s", i, name, diff)
			}
			compared += len(got)
		}
	}
	t.Logf("compared %d entries", compared)
}

func TestClaudeCodeThresholds(t *testing.T) {
	aliased := entry("a", strings.Repeat("<", 10))
	aliased.Alias = "bb"
	// The smallest budgets with which the real program kept the text.
	for smallest, e := range map[int]host.Entry{6330: entry("a", strings.Repeat("x", 10)), 6365: aliased} {
		for budget, want := range map[int]host.Fate{smallest: host.Whole, smallest - 1: host.NameOnly} {
			if got := host.Get(host.ClaudeCode).List([]host.Entry{e}, host.Limits{Budget: budget}).Items[0].Fate; got != want {
				t.Errorf("%q with a budget of %d is %s, want %s", e.Description, budget, got, want)
			}
		}
	}
}

func TestClaudeCodeText(t *testing.T) {
	personal, command, taken := entry("zz", "mine"), entry("aa", "a command"), entry("e-b", "x")
	personal.Scope, command.Command, taken.Alias = host.User, true, "zz"
	all := []host.Entry{command, entry("e1", "<<<"), taken, entry("e_a", "x"), entry("eA", "x"), entry("off", "x"), entry("bare", "x"), personal}
	limits := host.Limits{MaxDescription: 10, Overrides: map[string]string{"off": "off", "bare": "name-only"}}
	want := "- zz: mine\n- bare\n- e_a: x\n- e-b: x\n- e1: &lt;&lt;&…\n- eA: x\n- aa: a command\n"
	if diff := cmp.Diff(want, host.Get(host.ClaudeCode).List(all, limits).Text()); diff != "" {
		t.Error(diff)
	}
}

func TestCodexDropsTheUsersSkillFirst(t *testing.T) {
	all := entries(700, 10)
	all[0].Scope = host.User
	listing := host.Get(host.Codex).List(all, host.Limits{})
	if diff := cmp.Diff(map[host.Fate]int{host.NameOnly: 598, host.Dropped: 102}, fates(listing)); diff != "" {
		t.Error(diff)
	}
	if last := listing.Items[len(all)-1]; last.Name != "s000" || last.Fate != host.Dropped {
		t.Errorf("the last entry is %s, %s", last.Name, last.Fate)
	}
}

func TestOpenClawCutsInStages(t *testing.T) {
	for count, want := range map[int]map[host.Fate]int{
		29:  {host.Whole: 29},
		60:  {host.Shortened: 60},
		140: {host.NameOnly: 140},
		200: {host.NameOnly: 150, host.Dropped: 50},
	} {
		listing := host.Get(host.OpenClaw).List(entries(count, 450), host.Limits{})
		if diff := cmp.Diff(want, fates(listing)); diff != "" || listing.Used > listing.Limits.Budget {
			t.Errorf("%d skills use %d characters: %s", count, listing.Used, diff)
		}
	}
}

func BenchmarkListing(b *testing.B) {
	all := entries(100_000, 200)
	for _, id := range []host.ID{host.ClaudeCode, host.Codex, host.OpenClaw} {
		b.Run(string(id), func(b *testing.B) {
			for b.Loop() {
				host.Get(id).List(all, host.Limits{})
			}
		})
	}
}
