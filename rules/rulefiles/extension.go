package rulefiles

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/rulefile"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "rule-file-extension",
		Family:   family,
		Severity: diag.Error,
		Summary:  "A file in a folder of rules has an ending that the host does not load.",
		Why: "Cursor loads only `.mdc` files from `.cursor/rules`, Windsurf only `.md`, and Copilot only `*.instructions.md`. A README, and a " +
			"file without a header that a rule beside it mentions, are not reported.",
		Help:   "rename the file",
		Source: sources,
		Bad:    example(".cursor/rules/sql.md", "alwaysApply: true\n"),
		Good:   example(cursorRule, "alwaysApply: true\n"),
		Checks: []rules.Check{rules.RuleFiles.Each(checkExtension)},
	})
}

func checkExtension(p *rules.Pass, file *rulefile.File) {
	name, id := path.Base(file.File.Path), readers[file.Format]
	if file.Extension == "" || !p.Targets.Has(id) {
		return
	}
	severity := diag.Error
	if !slices.ContainsFunc(file.Header.Root.Entries(), func(field tree.Field) bool { return ownerOf(field.Key) != nil }) {
		if isMentioned(p, file) {
			return
		}
		severity = diag.Warning
	}
	hostcheck.Report(p, id, hostcheck.Does(severity, "does not load it"), diag.Diagnostic{
		Span:    file.File.LineSpan(1),
		Message: fmt.Sprintf("the name %s does not end in %s", words.Quote(name), file.Extension),
		Help:    "rename it to " + words.Quote(strings.TrimSuffix(name, path.Ext(name))+file.Extension),
	})
}

// isMentioned looks at the rules in the file's folder and in those above it.
func isMentioned(p *rules.Pass, file *rulefile.File) bool {
	for dir := range source.Upward(path.Dir(file.File.Path)) {
		if mentions.Of(p.Context, ruleFolder{dir, file.Extension})[path.Base(file.File.Path)] {
			return true
		}
		if strings.HasPrefix(path.Base(dir), ".") {
			break
		}
	}
	return false
}

type ruleFolder struct{ dir, extension string }

// mentions holds the names of the Markdown files that a folder's rules mention.
var mentions = rules.NewRunFact(func(env *rules.Env, folder ruleFolder) map[string]bool {
	names := map[string]bool{}
	entries, _ := env.FS.ReadDir(folder.dir)
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), folder.extension) && entry.Name() != "copilot-instructions.md" {
			continue
		}
		rule, err := source.Read(env.FS, source.Abs(folder.dir, entry.Name()), source.MaxDocumentBytes)
		if err != nil {
			continue
		}
		for word := range strings.FieldsFuncSeq(rule.Text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("/@:()[]<>`\"'*,#", r) }) {
			if word = strings.TrimRight(word, ".;"); strings.HasSuffix(word, ".md") {
				names[strings.Clone(word)] = true
			}
		}
	}
	return names
})
