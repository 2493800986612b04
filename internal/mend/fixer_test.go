package mend_test

// These tests hold the safe fixes of all rules to their promises.

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/mend"
	"github.com/skilllint/skilllint/internal/slips"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	_ "github.com/skilllint/skilllint/rules/all"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func isSafe(finding diag.Finding) bool { return finding.Fix.Safe }

func skillOf(file string, raw []byte) *skill.Skill {
	return skill.Parse(source.New(file, raw), skill.Place{})
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), " ") }

// optionsFor selects every rule that has a fix.
func optionsFor(fsys source.FS, dir string) engine.Options {
	options := engine.Options{Rules: rules.All(), Paths: []string{dir}, WorkDir: dir, FS: fsys, Targets: host.Guess()}
	for _, rule := range options.Rules {
		if rule.Fix == rules.SafeFix || rule.Fix == rules.UnsafeFix {
			options.Select = append(options.Select, rule.ID)
		}
	}
	return options
}

// fixTwice fixes in memory, and wants a second run to change nothing.
func fixTwice(t *testing.T, options engine.Options, accept func(diag.Finding) bool) (changes []engine.Change, left []diag.Finding) {
	t.Helper()
	changes, result, err := engine.Fix(t.Context(), options, accept)
	testenv.Must(t, err)
	written := map[string][]byte{}
	for _, change := range changes {
		written[change.Path] = change.After
	}
	options.FS = source.Overlay(options.FS, written)
	again, _, err := engine.Fix(t.Context(), options, accept)
	testenv.Must(t, err)
	for _, change := range again {
		t.Errorf("a second run turns %q into %q", change.Before, change.After)
	}
	for _, finding := range result.Findings {
		if finding.Rule == "internal-error" {
			t.Errorf("%s: %s", finding.Path, finding.Message)
		}
	}
	return changes, result.Findings
}

// promises each say what a safe fix has broken, or return "".
var promises = []func(before, after *skill.Skill) string{keepsBody, keepsLineEndings, keepsComments, keepsValues, keepsReadings}

func fixSafely(t *testing.T, fsys source.FS, dir string) (fixed map[string]*skill.Skill, left []diag.Finding) {
	t.Helper()
	changes, left := fixTwice(t, optionsFor(fsys, dir), isSafe)
	fixed = map[string]*skill.Skill{}
	for _, change := range changes {
		before, after := skillOf(change.Path, change.Before), skillOf(change.Path, change.After)
		fixed[change.Path] = after
		for _, promise := range promises {
			if broken := promise(before, after); broken != "" {
				t.Errorf("%s:\n%q\n%q", broken, change.Before, change.After)
			}
		}
	}
	return fixed, left
}

func keepsBody(before, after *skill.Skill) string {
	body := after.File.Slice(after.BodySpan())
	if before.Frontmatter.State == frontmatter.Present && body != before.File.Slice(before.BodySpan()) ||
		after.Frontmatter.State == frontmatter.Present && !strings.HasSuffix(before.File.Text, body) {
		return "the body changed"
	}
	return ""
}

func keepsLineEndings(before, after *skill.Skill) string {
	endings := func(text string) [3]bool {
		rest := strings.ReplaceAll(text, "\r\n", " ")
		return [3]bool{rest != text, strings.Contains(rest, "\n"), strings.Contains(rest, "\r")}
	}
	had := endings(before.File.Text)
	for i, has := range endings(after.File.Text) {
		if has && !had[i] {
			return "there is a new kind of line ending"
		}
	}
	return ""
}

// keepsComments looks at the lines that can be nothing else.
func keepsComments(before, after *skill.Skill) string {
	for _, line := range before.File.Lines(before.Frontmatter.Content) {
		if strings.HasPrefix(line, "# ") && !strings.Contains(after.File.Text, strings.TrimSpace(line)) {
			return "a comment is lost"
		}
	}
	return ""
}

// keepsValues compares the scalars of a header that was valid.
func keepsValues(before, after *skill.Skill) string {
	for _, written := range before.Frontmatter.Root.Entries() {
		field, _ := before.Field(written.Key)
		want := field.Value.Scalar()
		got, found := after.Field(field.Key)
		cut, _ := mend.CutOf(before.File.Text, field)
		if !found || !slices.Contains([]string{want, cut.Meant, before.File.Slice(field.Value.Span)}, got.Value.Scalar()) {
			return "the value of " + field.Key + " changed"
		}
	}
	return ""
}

// keepsReadings wants each host that had the skill as written to keep it so.
func keepsReadings(before, after *skill.Skill) string {
	for _, model := range host.All() {
		was, is := model.Read(before), model.Read(after)
		switch {
		case was.Loads() && !is.Loads(), was.Verdict == host.OK && is.Verdict == host.Degraded:
			return model.Title + " goes from " + string(was.Verdict) + " to " + string(is.Verdict)
		case was.Verdict == host.OK && is.Verdict == host.OK && !strings.HasPrefix(squeezed(is.Description), squeezed(was.Description)):
			// Claude Code adds a when_to_use that it can read at last.
			return model.Title + " has another description"
		}
	}
	return ""
}

func generated(t *testing.T, seed uint64, count int) (dir string, files map[string][]byte, meant map[string]string) {
	t.Helper()
	dir, files, meant = testenv.Tree(t, nil), map[string][]byte{}, map[string]string{}
	for _, sample := range slips.Generate(seed, count) {
		file := dir + "/" + sample.Folder + "/" + skill.FileName
		files[file], meant[file] = []byte(sample.Text), sample.Meant
	}
	return dir, files, meant
}

func TestSafeFixesOnGeneratedSlips(t *testing.T) {
	dir, files, meant := generated(t, 1, 1000)
	fixed, _ := fixSafely(t, source.Overlay(source.Disk{}, files), dir)
	compared := 0
	for file, s := range fixed {
		// Where the text has " # ", the rest may have been meant as a comment.
		if want := squeezed(meant[file]); want != "" && s.Parsed() && !strings.Contains(want+" ", " # ") && !bytes.Contains(files[file], []byte{0xe7}) {
			if compared++; squeezed(s.Description()) != want {
				t.Errorf("%q became %q, whose description is not %q", files[file], s.File.Text, want)
			}
		}
	}
	if compared < 50 {
		t.Errorf("only %d of %d fixed descriptions were compared", compared, len(fixed))
	}
}

func TestUnsafeFixesSettle(t *testing.T) {
	dir, files, _ := generated(t, 2, 300)
	changes, _ := fixTwice(t, optionsFor(source.Overlay(source.Disk{}, files), dir), func(diag.Finding) bool { return true })
	if len(changes) < 100 {
		t.Errorf("only %d files were fixed", len(changes))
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
	if t.Logf("fixed %d files", len(fixed)); len(fixed) == 0 {
		t.Error("nothing was fixed")
	}
}

func FuzzFix(f *testing.F) {
	for _, sample := range slips.Generate(3, 40) {
		f.Add([]byte(sample.Text))
	}
	dir := source.Abs("/", f.TempDir())
	f.Fuzz(func(t *testing.T, text []byte) {
		fsys := source.Overlay(source.Disk{}, map[string][]byte{dir + "/demo/" + skill.FileName: text})
		fixSafely(t, fsys, dir)
		fixTwice(t, optionsFor(fsys, dir), func(diag.Finding) bool { return true })
	})
}
