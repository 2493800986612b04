package trigger

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestRules(t *testing.T) { ruletest.Family(t, family) }

// project has a skill for each "folder=glob glob"; "folder:" puts them in paths.
func project(skills ...string) rules.Example {
	var e rules.Example
	for _, spec := range skills {
		dir, list, inBlock := strings.Cut(spec, "=")
		if !inBlock {
			dir, list, _ = strings.Cut(spec, ":")
		}
		name, quoted := dir[strings.LastIndex(dir, "/")+1:], `["`+strings.ReplaceAll(list, " ", `", "`)+`"]`
		text := testenv.Skill(name, "paths: "+quoted+"\n", "")
		if inBlock {
			text = header(name) + block("file_path_globs: "+quoted)
		}
		e = e.With(dir+"/SKILL.md", text)
	}
	return e
}

func brief(findings []diag.Finding) []string {
	lines := make([]string, len(findings))
	for i, f := range findings {
		lines[i] = fmt.Sprintf("%s %s: %s", strings.TrimSuffix(f.Path, "/SKILL.md"), f.Severity, f.Message)
	}
	return lines
}

func TestOverlaps(t *testing.T) {
	for name, c := range map[string]struct{ skills, want []string }{
		"containment": {[]string{"s/a=*.ts", "s/b=src/**/*.ts"}, []string{`s/b warning: the glob "src/**/*.ts" lies inside "*.ts" of skill "a"; both match "src/a.ts"`}},
		"crossing":    {[]string{"s/a=src/**", "s/b=*.ts"}, []string{`s/a info: the glob "src/**" crosses "*.ts" of skill "b"; both match "src/a.ts"`}},
		"equivalent":  {[]string{"s/a=*.ts", "s/b=**/*.ts"}, []string{`s/b warning: the glob "**/*.ts" lies inside "*.ts" of skill "a"; both match "a.ts"`}},
		"two paths":   {[]string{"s/a:src/", "s/b:src/*"}, []string{`s/b info: the glob "src/*" lies inside "src/" of skill "a"; both match "src/a"`}},
		"a block outranks paths": {[]string{"s/a:*.ts", "s/b:x/a.ts", "s/c=x/*"}, []string{
			`s/b warning: the glob "x/a.ts" lies inside "x/*" of skill "c"; both match "x/a.ts"`,
			`s/c info: the glob "x/*" crosses "*.ts" of skill "a"; both match "x/a.ts"`,
		}},
		"catch-all": {[]string{"s/a=**/*", "s/b=*.ts", "s/c=*.go"}, []string{
			`s/a warning: the glob "**/*" is a catch-all, so it overlaps the other skills' globs, such as "*.ts" of "b"; both match "a.ts"`,
		}},
		"duplicates":      {[]string{"s/a:*.ts", "s/b=*.ts *.ts", "s/c=*.ts"}, []string{`s/b warning: 3 skills declare the glob "*.ts": b, c and a`}},
		"duplicate paths": {[]string{"s/a:*.ts", "s/b:*.go,*.ts"}, []string{`s/a info: 2 skills declare the glob "*.ts": a and b`}},
		"categories":      {[]string{"skills/x/a=*.ts", "skills/y/b=*.ts"}, []string{`skills/x/a warning: 2 skills declare the glob "*.ts": a and b`}},
		"within a skill":  {[]string{"s/a=*.ts src/*.ts **", "s/b:"}, nil},
		"other roots":     {[]string{".claude/skills/a=*.ts", ".cursor/skills/b=*.ts"}, nil},
		"copies":          {[]string{"skills/en/a=*.ts", "skills/ko/a=*.ts"}, nil},
	} {
		e := project(c.skills...)
		got := brief(append(ruletest.Lint(t, "M1", e), ruletest.Lint(t, "M2", e)...))
		if diff := cmp.Diff(c.want, got, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestFindingsGrowWithGlobsNotPairs(t *testing.T) {
	const n = 60
	e := rules.Example{}.WithFile(rules.ExampleFile{Path: "s/k«n»/SKILL.md", Text: header("k«n»") + block(`file_path_globs: ["**/d«n»/**"]`), Copies: n})
	if got := len(ruletest.Lint(t, "M2", e)); got != n-1 {
		t.Errorf("%d findings for %d globs that all cross", got, n)
	}
}

func TestAbsoluteGlobs(t *testing.T) {
	root, home := testenv.Tree(t, map[string]string{"db/a.sql": ""}), testenv.Tree(t, map[string]string{"notes/a.md": ""})
	list := strings.ReplaceAll(`"R/db/*.sql", "R/{x,db}/a.sql", "R/gone.md", "/tmp/gone/*", "/x/T/*", "/skilllint-gone/b/*.md", "~/notes/*", "~/gone/*"`, "R", root)
	testenv.Write(t, root, map[string]string{"s/a/SKILL.md": header("a") + block("file_path_globs: ["+list+"]"), "s/b/SKILL.md": header("b") + block(`file_path_globs: ["db/**"]`)})
	missing := `s/a error: the glob "R/gone.md" matches nothing: the file does not exist`
	inside := `s/a warning: the glob "R/db/*.sql" lies inside "db/**" of skill "b"; both match "R/db/a.sql"`
	crosses := `s/a info: the glob "R/{x,db}/a.sql" crosses "db/**" of skill "b"; both match "R/db/a.sql"`
	for home, want := range map[string][]string{
		"": {
			inside, crosses, missing, `s/a info: the glob "/skilllint-gone/b/*.md" is unchecked: it points outside the project`,
			`s/a info: the glob "~/notes/*" is unchecked: it points outside the project`, `s/a info: the glob "~/gone/*" is unchecked: it points outside the project`,
		},
		home: {
			inside, crosses, missing, `s/a error: the glob "/skilllint-gone/b/*.md" matches nothing: "/skilllint-gone/b" does not exist`,
			`s/a error: the glob "~/gone/*" matches nothing: "~/gone" does not exist`,
		},
	} {
		result, err := engine.Run(t.Context(), engine.Options{Rules: rules.All(), Paths: []string{root}, WorkDir: root, Home: home})
		testenv.Must(t, err)
		if diff := cmp.Diff(strings.Join(want, "\n"), strings.ReplaceAll(strings.Join(brief(result.Findings), "\n"), root, "R")); diff != "" {
			t.Errorf("home %q: %s", home, diff)
		}
	}
}

func TestOneFaultGivesOneFinding(t *testing.T) {
	for text, want := range map[string]string{
		"<!--trigger_conditions\n" + sqlGlob:             "5:1 trigger-syntax",
		block("file_path_globs: [**/*.sql]"):             "6:19 trigger-syntax",
		block("- a"):                                     "6:1 trigger-syntax",
		block("utterance_patterns: {en: hello}"):         "6:26 trigger-syntax",
		block("file_path_globs: [7]"):                    "6:19 trigger-syntax",
		block(sqlGlob + "\npinned: maybe"):               "7:9 trigger-syntax",
		block(""):                                        "5:1 trigger-none",
		block(`file_path_glob: ["*.sql"]`):               "5:1 trigger-none",
		block(`file_path_globs: ["/gone/[a"]`):           "6:19 glob-never-matches",
		block("tool_events: [{tool: Edit}]"):             "5:1 trigger-event-only",
		block("utterance_patterns: {ja: [表], en: null}"): "5:1 trigger-manual-only",
		"```\n" + block("") + "```\n":                    "",
	} {
		var got []string
		for _, f := range ruletest.Lint(t, family, rules.SkillExample(header("demo")+text)) {
			got = append(got, fmt.Sprintf("%d:%d %s", f.Line, f.Column, f.Rule))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestPathsAreSplitWithTheirPlaces(t *testing.T) {
	got := ruletest.Lines(ruletest.Lint(t, "T2", rules.SkillExample("---\npaths: \"src/, *.{ts,tsx}, lib/[a\"\n---\n")))
	want := []string{`skills/demo/SKILL.md:2:27: warning: the glob "lib/[a" can never match: a "[" is never closed [glob-never-matches]`}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
