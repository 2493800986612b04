package adrclaim

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/loader/source"
)

func newRepository(t testing.TB) *Repository {
	t.Helper()
	dir := testenv.Tree(t, map[string]string{
		"p/src/jobs/export.go": "package jobs\n" + strings.Repeat("\n", 18) + "func RunExport() {}\n" + strings.Repeat("\n", 10),
		"p/src/a/util.ts":      "// MAX_ROWS is below\nconst MAX_ROWS = 1\nlist.find(x)\n", "p/src/b/util.ts": "import '../jobs/export'\n",
		"p/dump.txt": "const MAX_ROWS\n", "p/README.md": "onlyInDocs\n", "p/docs/adr/001-a.md": "", "p/docs/adr/evidence/run.txt": "onlyInRecords\n",
		"p/logo.png": "\x00onlyInBinary", "outside/secret.go": "secretWord\n", "p/linked.go": "-> ../outside/secret.go", "p/away": "-> ../outside",
	})
	return Open(source.Disk{}, dir+"/p")
}

func recordIn(r *Repository, text string) *decision.Record {
	return decision.Parse(source.New(r.root+"/docs/adr/001-a.md", []byte(text)))
}

func claimsOf(r *Repository, text string) []Claim {
	record := recordIn(r, text)
	return Distinct(record, r.Check(record, record.File.All()))
}

func TestVerdicts(t *testing.T) {
	r := newRepository(t)
	for text, want := range map[string]string{
		"`src/jobs/export.go`":                       "VERIFIED src/jobs/export.go:1",
		"`" + r.root + "/src/jobs/export.go:2`":      "VERIFIED src/jobs/export.go:2",
		"[it](../../src/jobs/export.go#L4)":          "VERIFIED src/jobs/export.go:4",
		"`export.go:L12-30`":                         "VERIFIED src/jobs/export.go:12",
		"`src/.../export.go:12,20`":                  "VERIFIED src/jobs/export.go:12",
		"`src/**/*.go`":                              "VERIFIED src/jobs/export.go:1",
		"`export.go:15` has `RunExport`":             "VERIFIED src/jobs/export.go:20",
		"`export.go:2` is short. `RunExport` is not": "VERIFIED src/jobs/export.go:2",
		"`RunExport()`":                              "VERIFIED src/jobs/export.go:20",
		"`config.items[0].MAX_ROWS`":                 "VERIFIED src/a/util.ts:2",
		"`export.go:14` has `RunExport`":             "PARTIAL src/jobs/export.go:20",
		"`export.go:2` has `MAX_ROWS`":               "PARTIAL src/jobs/export.go:2 exists, but MAX_ROWS is not in that file; it is at src/a/util.ts:2",
		"`util.ts:1`":                                "PARTIAL the line is not checked, as 2 files fit",
		"`OldConfig.MAX_ROWS`":                       "PARTIAL src/a/util.ts:2 has MAX_ROWS, but no file has OldConfig",
		"`/Users/kim/work/src/a/util.ts`":            "PARTIAL src/a/util.ts:1 exists",
		"`export.go:31`":                             "UNVERIFIED src/jobs/export.go has 30 lines",
		"`export.go:2` has `goneForGood`":            "UNVERIFIED src/jobs/export.go has no goneForGood",
		"`port.go`":                                  "UNVERIFIED no such file",
		"`RunExp`":                                   "UNVERIFIED no whole word",
		"`oldStore.find()`":                          "UNVERIFIED no whole word oldStore",
		"`onlyInDocs`":                               "UNVERIFIED", "`onlyInRecords`": "UNVERIFIED", "`onlyInBinary`": "UNVERIFIED",
		// Nothing outside the root is read.
		"`secretWord`": "UNVERIFIED", "`linked.go:1`": "UNVERIFIED", "`away/secret.go`": "UNVERIFIED", "`../outside/secret.go`": "UNVERIFIED",
		"[it](../../../outside/secret.go)": "UNVERIFIED", "`" + r.root + "/../outside/secret.go`": "UNVERIFIED",
	} {
		claims := claimsOf(r, text)
		if len(claims) == 0 {
			t.Errorf("%s: no claim", text)
		} else if got := string(claims[0].Verdict) + " " + claims[0].Evidence; !strings.HasPrefix(got, want) {
			t.Errorf("%s:\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestWhatIsNoClaim(t *testing.T) {
	r := newRepository(t)
	for _, text := range []string{
		"`https://example.com/a.go`", "[a](https://example.com/a.go)", "[a](#context)", "`go test ./a_test.go`", "`src/<name>.go`", "`NNN-title.md`",
		"`Queue`", "`queue`", "`Node.js`", "`v1.2.3`", "`example.com:443`", "`theme.sizes.md`", "RunExport", "```\n`RunExport`\n```",
	} {
		if claims := claimsOf(r, text); len(claims) > 0 {
			t.Errorf("%s: %+v", text, claims)
		}
	}
}

func TestClaimsBehindTheDecisionComeFirst(t *testing.T) {
	claims := claimsOf(newRepository(t), "## Context\n`MAX_ROWS` and `export.go`\n## Decision\n`export.go`\n")
	if len(claims) != 2 || claims[0].Text != "export.go" || claims[0].Mentions != 1 || claims[1].Mentions != 2 {
		t.Errorf("%+v", claims)
	}
}

func TestUntrackedFilesAreNotSearched(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"a.py": "is_tracked\n", "build/b.py": "is_built\n"})
	testenv.Git(t, dir, "init")
	testenv.Git(t, dir, "add", "a.py")
	if claims := claimsOf(Open(source.Disk{}, dir), "`is_tracked` `is_built`"); claims[0].Verdict != Verified || claims[1].Verdict != Unverified {
		t.Errorf("%+v", claims)
	}
}

func TestFirstPlace(t *testing.T) {
	r := newRepository(t)
	for text, want := range map[string]string{"`gone.go` `RunExport`": "src/jobs/export.go:20", "`src/jobs/`": "src/jobs", "`README.md` `src/job`": ""} {
		record := recordIn(r, text)
		if got := r.FirstPlace(record, record.File.All()); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func FuzzClaims(f *testing.F) {
	for _, seed := range []string{"`export.go:15,2-3` has `RunExport()`.", "[`util.ts:1`](../../src/a/util.ts#L2)", "| `src/.../*.go` | `a.b_c::dE` |", "`/a/src/a/util.ts`"} {
		f.Add(seed)
	}
	r := newRepository(f)
	f.Fuzz(func(t *testing.T, text string) {
		// A repository remembers each record, so every input gets its own.
		fresh := &Repository{fs: r.fs, root: r.root, realRoot: r.realRoot, files: r.files, byBase: r.byBase, index: r.index}
		for _, claim := range claimsOf(fresh, text) {
			if claim.Evidence == "" || claim.Verdict == Verified && strings.Contains(claim.Evidence, "secret") {
				t.Errorf("%+v", claim)
			}
		}
	})
}
