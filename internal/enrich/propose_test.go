package enrich

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

func described(description string) string {
	return "---\nname: db\ndescription: " + string(jsonx.Encode(description)) + "\n---\n"
}

func withBlock(header, yaml string) string {
	return header + "<!--trigger_conditions\n" + yaml + "\n-->\nBody.\n"
}

// proposed returns each title and confidence, with DIR for the skill's folder.
func proposed(t *testing.T, text string, bundled ...string) []string {
	t.Helper()
	files := map[string]string{"db/SKILL.md": text}
	for _, name := range bundled {
		files["db/"+name] = ""
	}
	s, err := readAt(testenv.Tree(t, files) + "/db")
	testenv.Must(t, err)
	var got []string
	for _, p := range Propose(s, Options{}) {
		got = append(got, strings.Join([]string{string(p.Type), strings.ReplaceAll(string(p.Value), s.Dir, "DIR"), string(p.Confidence)}, " "))
	}
	return got
}

func TestGlobsFromTheDescription(t *testing.T) {
	for description, want := range map[string][]string{
		"Edits .sql files, and more .sql files.":             {"**/*.sql"},
		"Reads .csv/.tsv data and `*.xyz`.":                  {"**/*.csv", "**/*.tsv", "**/*.xyz"},
		"Tunes package.json and the Dockerfile.":             {"**/package.json", "**/Dockerfile"},
		"Hardens .github/workflows/*.yml.":                   {"**/.github/workflows/*.yml"},
		"Writes .Tests.ps1, .drawio.svg and .mcp.json.":      {"**/*.Tests.ps1", "**/*.drawio.svg", "**/.mcp.json"},
		".hwp 문서를 편집한다":                                      {"**/*.hwp"},
		"Takes text from .pdf files.":                        {"**/*.pdf"},
		"Takes rules from CLAUDE.md / AGENTS.md.":            nil,
		"Works from the commits and updates CHANGELOG.md.":   {"**/CHANGELOG.md"},
		"Edits .docx. Not for .pdf files.":                   {"**/*.docx"},
		"Uses Next.js, .NET, llama.cpp, e.g. v1.2 on a.com.": nil,
		"Writes https://a.com/b.json, /etc/a.conf, <n>.md.":  nil,
	} {
		for i, glob := range want {
			want[i] = `add_glob "` + glob + `" medium`
		}
		if diff := cmp.Diff(want, proposed(t, described(description))); diff != "" {
			t.Errorf("%s\n%s", description, diff)
		}
	}
}

func TestProposals(t *testing.T) {
	plain := described("Helps.")
	for _, test := range []struct {
		name, text    string
		bundled, want []string
	}{
		{"covered by the block", withBlock(described("Edits .sql files."), `file_path_globs: ["db/*.sql"]`), nil, nil},
		{"covered by paths", "---\nname: db\ndescription: Edits .sql files.\npaths: '*.ts, *.{sql,ddl}'\n---\n", nil, nil},
		{"its own script", described("Runs check.py."), []string{"scripts/check.py"}, nil},
		{"bundled material", plain, []string{"assets/a.sql", "assets/b.sql", "tests/a.csv", "notes.md"}, []string{`add_glob "**/*.sql" low`}},
		{"moved file", withBlock(plain, `file_path_globs: ["/absent/rules.md"]`), []string{"a/rules.md"}, []string{`fix_path "DIR/a/rules.md" medium`}},
		{"two such files", withBlock(plain, `file_path_globs: ["/absent/rules.md"]`), []string{"a/rules.md", "b/rules.md"}, nil},
		{"broken glob", withBlock(plain, `file_path_globs: ['src\db\*.sql']`), nil, []string{`fix_path "src/db/*.sql" medium`}},
		{"phrases need a block", described(`Use for "add a column".`), nil, nil},
		{
			"phrases",
			withBlock("---\nname: db\ndescription: Use for \"Known\" or 'Q&A', but don't use for \"lunch\".\nwhen_to_use: On “no. Undo”\ntriggers: [열 추가]\n---\n", "utterance_patterns: {en: [known]}"),
			nil,
			[]string{`update_utterance "Q&A" medium`, `update_utterance "no. Undo" medium`, `update_utterance "열 추가" medium`},
		},
		{"blank description", described(" ") + "# DB\n\n![logo](a.png)\n\nWrites\nmigrations.\n\nMore.\n", nil, []string{`update_description "Writes migrations." low`}},
		{"a list is no description", described("") + "- One.\n\nInput: rows.\n", nil, nil},
		{"broken block", withBlock(described("Edits .sql files."), "a: ["), nil, nil},
	} {
		t.Run(test.name, func(t *testing.T) {
			if diff := cmp.Diff(test.want, proposed(t, test.text, test.bundled...)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAProposalCitesItsLineAndWarnsOfPaths(t *testing.T) {
	got := Propose(newDraft("/db/SKILL.md", []byte("---\nname: db\ndescription: >\n  Edits\n  .sql files.\n---\n")).Skill, Options{})
	if len(got) != 1 || got[0].Reason != "SKILL.md:5 names .sql files" || !strings.Contains(got[0].Warning, "opening listing") {
		t.Errorf("got %+v", got)
	}
}

func TestSourceType(t *testing.T) {
	for _, test := range []struct{ folder, extra, want string }{
		{"/a/anthropics/skills", "", "official"}, {"/a/.claude/skills", "source: anthropic\n", "official"},
		{"/a/.claude/skills", "", "local"}, {"/claude-forge/skills", "", "local"}, {"/a/skills", "", "third_party"},
	} {
		s := skill.Parse(source.New(test.folder+"/db/SKILL.md", []byte(testenv.Skill("db", test.extra, ""))), skill.Place{})
		if got := SourceType(s); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}
