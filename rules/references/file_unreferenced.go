package references

import (
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "file-unreferenced",
		Family:   family,
		Severity: diag.Info,
		Summary:  "Nothing in the skill mentions a bundled document.",
		Why: "An agent reads the files that it is pointed to, so the document is dead weight or a forgotten link. Naming the file, its stem or " +
			"its folder, in any text or script of the skill, counts as a mention. Code, data, tests, and files for people such as README.md are left out.",
		Help:   "say in SKILL.md when to read it, or remove it",
		Source: adviceSource,
		Bad:    withRates("Add the tax."),
		Good:   withRates("Add the tax from `references/rates.md`."),
		Checks: []rules.Check{rules.Skills.Each(checkUnreferenced)},
	})
}

func checkUnreferenced(p *rules.Pass, s *skill.Skill) {
	graph, texts := fileref.Of(p, s), fileref.Texts(p, s)
	search := mentionSearch{texts: texts, budget: maxSearchBytes, folders: map[string]bool{}}
	for _, text := range texts[1:] {
		if !isForAgents(text.Name) || graph.Page(text.Name) != nil || search.mentionsFolderOf(text.Name) || search.mentions(text.Name) {
			continue
		}
		p.Report(diag.Diagnostic{File: text.File, Message: "nothing in the skill mentions " + words.Quote(text.Name)})
	}
}

func isForAgents(name string) bool {
	base := strings.ToLower(path.Base(name))
	return fileref.IsMarkdown(name) && !fileref.IsTestData(name) && !fileref.IsProjectFile(base) && !strings.Contains("/"+name, "/.") &&
		!textscan.HasAnyPrefix(name, "agents/", "commands/") &&
		!textscan.HasAnyPrefix(base, "readme", "licen", "notice", "change", "history", "skill.", "skill_", "skill-", "third", "authors", "code_of", "sources.", "spec.", "_")
}

// maxSearchBytes keeps the search linear in a skill with thousands of documents.
// Past it every file counts as mentioned.
const maxSearchBytes = 256 << 20

type mentionSearch struct {
	texts   []fileref.Text
	budget  int
	folders map[string]bool
}

func (m *mentionSearch) mentions(name string) bool {
	// A stem of one word, such as "rates", turns up in prose by chance.
	word := path.Base(name)
	if stem := stemOf(word); strings.ContainsAny(stem, "-_") {
		word = stem
	}
	return m.anyText(name, func(text string) bool {
		return strings.Contains(text, word) || strings.Contains(text, "`"+stemOf(word)+"`")
	})
}

// mentionsFolderOf looks for a folder named as a whole: "rules/", "rules/*.md", "rules/<id>.md".
func (m *mentionSearch) mentionsFolderOf(name string) bool {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		mentioned, known := m.folders[dir]
		if !known {
			mentioned = m.anyText("", func(text string) bool { return namesFolder(text, path.Base(dir)) })
			m.folders[dir] = mentioned
		}
		if mentioned {
			return true
		}
	}
	return false
}

func namesFolder(text, folder string) bool {
	for at := range textscan.Each(text, folder) {
		rest := text[at+len(folder):]
		if rest, isPath := strings.CutPrefix(rest, "/"); isPath && (rest == "" || strings.IndexByte(" \r\n`*<{[$)\"',.", rest[0]) >= 0) {
			return true
		}
		if at > 0 && rest != "" && strings.IndexByte("`\"'/", text[at-1]) >= 0 && strings.IndexByte("`\"')", rest[0]) >= 0 {
			return true
		}
	}
	return false
}

func (m *mentionSearch) anyText(except string, holds func(string) bool) bool {
	for _, text := range m.texts {
		if m.budget -= len(text.File.Text) + 100; m.budget < 0 || text.Name != except && holds(text.File.Text) {
			return true
		}
	}
	return false
}
