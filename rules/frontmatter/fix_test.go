package frontmatter

import (
	"strings"
	"testing"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/slips"
	"github.com/skilllint/skilllint/internal/testenv"
	header "github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func isSafe(finding diag.Finding) bool { return finding.Fix.Safe }

func skillOf(file string, raw []byte) *skill.Skill {
	return skill.Parse(source.New(file, raw), skill.Place{})
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), " ") }

// fixSafely applies the safe fixes below dir, in memory, and checks what must
// hold for each: the body stays, no host is worse off, a second run does nothing.
func fixSafely(t *testing.T, fsys source.FS, dir string) (fixed map[string]*skill.Skill, left []diag.Finding) {
	t.Helper()
	options := engine.Options{Rules: rules.All(), Select: []string{family}, Paths: []string{dir}, WorkDir: dir, FS: fsys, Targets: host.Guess()}
	changes, result, err := engine.Fix(t.Context(), options, isSafe)
	testenv.Must(t, err)
	fixed, written := map[string]*skill.Skill{}, map[string][]byte{}
	for _, change := range changes {
		before, after := skillOf(change.Path, change.Before), skillOf(change.Path, change.After)
		fixed[change.Path], written[change.Path] = after, change.After
		if !strings.HasSuffix(before.File.Text, after.File.Slice(after.BodySpan())) && after.Frontmatter.State == header.Present {
			t.Errorf("the body of %q changed: %q", change.Before, change.After)
		}
		for _, model := range host.All() {
			if was, is := model.Read(before), model.Read(after); was.Loads() && !is.Loads() || was.Verdict == host.OK && is.Verdict == host.Degraded {
				t.Errorf("%s: %q was %s, and is %s as %q", model.ID, change.Before, was.Verdict, is.Verdict, change.After)
			}
		}
	}
	options.FS = source.Overlay(fsys, written)
	if again, _, err := engine.Fix(t.Context(), options, isSafe); err != nil || len(again) > 0 {
		t.Errorf("a second run changes %d files; error: %v", len(again), err)
	}
	return fixed, result.Findings
}

func TestSafeFixesOnGeneratedSlips(t *testing.T) {
	dir := testenv.Tree(t, nil)
	files, meant := map[string][]byte{}, map[string]string{}
	for _, sample := range slips.Generate(1, 1000) {
		file := dir + "/" + sample.Folder + "/" + skill.FileName
		files[file], meant[file] = []byte(sample.Text), sample.Meant
	}
	fixed, _ := fixSafely(t, source.Overlay(source.Disk{}, files), dir)
	compared := 0
	for file, s := range fixed {
		// Where the text has " # ", the rest may have been meant as a comment.
		if want := squeezed(meant[file]); want != "" && s.Parsed() && !strings.Contains(want+" ", " # ") {
			if compared++; squeezed(s.Description()) != want {
				t.Errorf("%q became %q, whose description is not %q", files[file], s.File.Text, want)
			}
		}
	}
	if compared < 50 {
		t.Errorf("only %d of %d fixed descriptions were compared", compared, len(fixed))
	}
}

func TestSafeFixesRepairTheCorpus(t *testing.T) {
	fixed, left := fixSafely(t, source.Disk{}, testenv.Corpus(t))
	for _, finding := range left {
		if finding.Rule == "yaml-syntax" || finding.Rule == "file-encoding" {
			t.Errorf("not repaired: %s: %s", finding.Path, finding.Message)
		}
	}
	for file, s := range fixed {
		// Gemini CLI's line scanner is an independent reading of broken YAML.
		want := host.Get(host.Gemini).Read(skillOf(file, []byte(testenv.Read(t, file))))
		if want.Verdict == host.OK && squeezed(s.Description()) != squeezed(want.Description) {
			t.Errorf("%s: the description became %q, not %q", file, s.Description(), want.Description)
		}
	}
	if t.Logf("fixed %d skills", len(fixed)); len(fixed) == 0 {
		t.Error("nothing was fixed")
	}
}

func TestFixes(t *testing.T) {
	for before, after := range map[string]string{
		"<!-- note -->\n" + soundSkill + "Body\n":                                            soundSkill + "<!-- note -->\nBody\n",
		string(source.UTF16LE.Encode(strings.ReplaceAll(describedAs("a: b"), "\n", "\r\n"))): strings.ReplaceAll(describedAs(`"a: b"`), "\n", "\r\n"),
		describedAs("|\n  a\n  ---\n  b"):                                                    describedAs(`"a\n--\x2D\nb\n"`),
		describedAs("one\ndescription: two"):                                                 describedAs("two"),
		describedAs("for #12\nauthor: @kim"):                                                 describedAs("\"for #12\"\nauthor: \"@kim\""),
	} {
		if got := ruletest.Fix(t, family, rules.SkillExample(before))["skills/demo/SKILL.md"]; got != after {
			t.Errorf("%q becomes %q, want %q", before, got, after)
		}
	}
}

func TestAFixThatHarmsAHostIsWorse(t *testing.T) {
	sound, broken := skillOf("/demo/SKILL.md", []byte(soundSkill)), skillOf("/demo/SKILL.md", []byte(describedAs("a #b")))
	if !rules.Skills.Worse(sound, broken) || rules.Skills.Worse(broken, sound) {
		t.Error("cutting a description must count as worse, and only that way round")
	}
}
