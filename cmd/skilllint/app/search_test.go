package app

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/evals"
	"github.com/skilllint/skilllint/internal/search"
	"github.com/skilllint/skilllint/internal/testenv"
)

func searchProject(t *testing.T) string {
	t.Helper()
	return testenv.Tree(t, map[string]string{
		"skills/tides/SKILL.md": "---\nname: tides\ndescription: Reports high water.\ntags: [Sea]\n---\n",
		"skills/pump/SKILL.md":  "---\nname: pump\ndescription: Moves water.\nmetadata:\n  openclaw:\n    requires: {bins: [no-such-program]}\n---\n",
		"synonyms.json":         `{"flood": ["high water"]}`,
	})
}

func searchNames(t *testing.T, r ran) string {
	t.Helper()
	var names []string
	for _, result := range decodeOutput[[]search.Result](t, r) {
		names = append(names, result.Name)
	}
	return strings.Join(names, " ")
}

func TestSearch(t *testing.T) {
	dir := searchProject(t)
	got := decodeOutput[[]search.Result](t, runIn(t, dir, "search", "tide", "--json").expect(t, 0))
	want := []search.Result{{
		Name: "tides", Path: "skills/tides/SKILL.md", Source: "openclaw-workspace", Description: "Reports high water.",
		Status: "ready", Tier: search.StartsName, Score: got[0].Score, Matched: []string{"name:tide"},
	}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	for args, want := range map[string]string{
		"water skills": "pump tides", "water --limit 1": "pump", "water --eligible": "tides", "water --tag sea": "tides",
		"flood --synonyms synonyms.json": "tides",
	} {
		if got := searchNames(t, runIn(t, dir, strings.Fields("search --json "+args)...).expect(t, 0)); got != want {
			t.Errorf("%s: got %q, want %q", args, got, want)
		}
	}
	runIn(t, dir, "search", "moves").expect(t, 0, "pump  skills/pump/SKILL.md  (missing)\n  Moves water.\n  matched description: moves\n")
	runIn(t, dir, "search", "flood", "--json").expect(t, 1, "[]", "nothing matches among 2 skills")
	runIn(t, dir, "search", " ?").expect(t, 2, "a query with words")
	runIn(t, dir, "search", "high", "water").expect(t, 2, "in quotes")
	runIn(t, dir, "search", "a", "--limit", "0").expect(t, 2, "--limit")
	runIn(t, dir, "search", "a", "--model", "m").expect(t, 2, "go together")
	runIn(t, dir, "search", "a", "--synonyms", "skills/pump/SKILL.md").expect(t, 2, "SKILL.md:1:")
	runIn(t, dir, "search", "--evals").expect(t, 2, "no trigger tests")
}

func TestSearchEvals(t *testing.T) {
	dir := testenv.Module("fixtures", "evals")
	report := decodeOutput[evals.Report](t, runIn(t, dir, "search", "--evals", ".", "--json").expect(t, 1))
	if want := (evals.Tally{Positives: 4, First: 2, Negatives: 2, Declined: 1}); report.Summary != want {
		t.Errorf("got %+v, want %+v", report.Summary, want)
	}
}

func TestSearchByMeaning(t *testing.T) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		var body struct {
			Model string
			Input []string
		}
		if json.NewDecoder(r.Body).Decode(&body) != nil || body.Model != "small" {
			http.Error(w, `{"error": "no such model"}`, http.StatusNotFound)
			return
		}
		var items []string
		for _, text := range body.Input {
			items = append(items, map[bool]string{true: `{"embedding": [0, 1]}`, false: `{"embedding": [1, 0]}`}[strings.Contains(text, "pump")])
		}
		fmt.Fprintf(w, `{"data": [%s]}`, strings.Join(items, ","))
	}))
	defer server.Close()
	for _, name := range []string{"XDG_CACHE_HOME", "OPENAI_API_KEY", "SKILLLINT_EMBEDDINGS_KEY"} {
		t.Setenv(name, "")
	}
	dir, home := searchProject(t), t.TempDir()
	ask := func(query, model string) ran {
		return runIn(t, dir, "search", query, "--json", "--home", home, "--embeddings", server.URL, "--model", model)
	}
	for range 2 {
		if got := searchNames(t, ask("ocean", "small").expect(t, 0, "meaning:1.00")); got != "tides" || requests.Load() != 1 {
			t.Errorf("got %q after %d requests", got, requests.Load())
		}
	}
	ask("moves", "other").expect(t, 0, "no such model", "falling back to lexical", "pump")
}
