package references

import (
	"fmt"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	const sections = "«## Region\n\nA rate.\n\n ×30»"
	long := func(top string) rules.Example {
		return withBody("Read `references/rates.md`.").With("skills/demo/references/rates.md", top+sections)
	}
	rules.Register(&rules.Rule{
		ID:       "reference-contents",
		Family:   family,
		Severity: diag.Info,
		Summary:  "A long reference has no list of contents.",
		Why:      "An agent often reads only the first lines of a reference. A list at the top tells it what the rest holds.",
		Help:     "list the sections at the top of the file",
		Source:   adviceSource,
		Options:  []rules.Option{{Name: "max-lines", Doc: "The length past which a reference needs a list of contents.", Default: rules.Int(100)}},
		Bad:      long("# Rates\n\n"),
		Good:     long("# Rates\n\n## Contents\n\n- Region\n\n"),
		Checks:   []rules.Check{rules.Skills.Each(checkContents)},
	})
}

// A list of fewer sections than this would tell nothing.
const minSections = 3

func checkContents(p *rules.Pass, s *skill.Skill) {
	limit := int(rules.OptionValue[rules.Int](p, "max-lines"))
	for _, page := range fileref.Of(p, s).Pages[1:] {
		text := page.File.Text
		lines := strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1
		if lines <= limit || page.IsTemplate() || hasContents(text) || !hasSections(text) {
			continue
		}
		p.Report(diag.Diagnostic{
			File: page.File, Span: source.Span{End: len(textscan.After(text, 0))},
			Message: fmt.Sprintf("the reference has %s and no list of contents; one helps past %s", words.Count(lines, "line"), words.Number(limit)),
		})
	}
}

func hasSections(text string) bool {
	count := 0
	for range textscan.Each(text, "\n##") {
		if count++; count == minSections {
			return true
		}
	}
	return false
}

func hasContents(text string) bool {
	top := text[:min(len(text), 3000)]
	if strings.Count(top, "](#") >= minSections {
		return true
	}
	for line := range strings.Lines(top) {
		if len(line) > 60 || len(line) < 4 || strings.IndexByte("#*CTS<[", line[0]) < 0 || !textscan.HasAnyPrefix(line, "#", "**", "Contents", "Table", "Sections", "<summary", "[TOC", "<!--") {
			continue
		}
		title := strings.ToLower(strings.Trim(line, "#*:[]<!-> \r\n"))
		if textscan.InList(" toc index sections navigation ", title) || textscan.ContainsAny(title, "contents", "in this ", "quick nav", "inhalt", "sommaire", "indice", "contenido") ||
			!textscan.IsASCII(title) && textscan.ContainsAny(title, "目录", "目錄", "目次", "목차", "matières", "índice", "sumário", "содержание", "оглавление") {
			return true
		}
	}
	return false
}
