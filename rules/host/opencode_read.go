package host

import (
	"strings"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

var openCodeParser = parser{
	encodings: []source.Encoding{source.UTF8BOM},
	split:     splitForOpenCode,
	dialect:   &yamlx.JSYAML3,
	repairs:   []repair{lineRepair(blockForOpenCode)},
}

var openCodeReader = reader{
	parser:    openCodeParser,
	interpret: interpretForOpenCode,
	notes: []Note{
		{"Encoding", "UTF-8, with or without a byte order mark.", Observed},
		{"Fences", "The first line is `---`. Any line that starts with `---` ends the header, as does the end of the file.", Observed},
		{"YAML", "gray-matter, with js-yaml 3. A repeated key is an error.", Observed},
		{"Repair", "After an error, top-level unquoted values that hold a colon become blocks, unless the key has a hyphen. " +
			"A byte order mark, or a blank after the first `---`, prevents this.", Observed},
		{"Failure", "The skill is dropped, mostly in silence.", Observed},
		{"Name", "Required, and a string.", Observed},
		{"Description", "A string; a date or a number drops the skill.", Observed},
		{"Hidden", "Without a description.", Source},
	},
}

func splitForOpenCode(text string) (header source.Span, body int, found bool) {
	first, _, _ := strings.Cut(text, "\n")
	language, opens := strings.CutPrefix(first, "---")
	if language = strings.ToLower(jsTrim(language)); !opens || language != "" && language != "yaml" && language != "yml" {
		return header, 0, false
	}
	header.Start = min(len(first)+1, len(text))
	if language == "" && strings.TrimRight(first, " \t\r") != "---" {
		header.Start = len("---") // Other white space after the fence is part of the YAML.
	}
	length := strings.Index(text[len(first):], "\n---")
	if length < 0 {
		header.End = len(text)
		return header, header.End, true
	}
	header.End = len(first) + 1 + length
	return header, header.End + len("---"), true
}

func blockForOpenCode(line string) (from int, text string) {
	written, value, _ := strings.Cut(line, ":")
	key, value := strings.TrimRightFunc(written, isJSSpace), jsTrim(value)
	if !isWord(key, digits+"_") || strings.ContainsAny(key[:1], digits) || !fitsJSDot(value) ||
		!strings.Contains(value, ":") || strings.ContainsAny(value[:1], `"'`) {
		return 0, ""
	}
	return len(written) + len(":"), " |-\n  " + value
}

// canRepairForOpenCode reports whether its repair, which looks for the fences
// anew, finds them.
func canRepairForOpenCode(file *source.File, p parsed) bool {
	opens := strings.HasPrefix(file.Text, "---\n") || strings.HasPrefix(file.Text, "---\r\n")
	return opens && file.Encoding == source.UTF8 && p.body > p.header.End
}

func interpretForOpenCode(s *skill.Skill, p parsed) Reading {
	if p.draft != nil && !canRepairForOpenCode(s.File, p) {
		plain := openCodeParser
		plain.repairs = nil
		p = plain.parse(s)
	}
	if p.fault != nil {
		return verdictOf(Rejected, *p.fault)
	}
	for _, key := range []string{"name", "description"} {
		switch value := p.root.Get(key); {
		case isJSYAMLString(value, true) || value == nil && key == "description":
		case value.Is(tree.String):
			return verdictOf(Rejected, *fieldFault(p.root, key, "the "+key+" is read as a date or a number"))
		default:
			return rejectedFor(p.root, key)
		}
	}
	reading := Reading{Name: p.root.Get("name").Text, Description: decoded(p.root.Get("description").Scalar()), Keys: p.root}
	if p.root.Get("description") == nil {
		reading.Evidence = Source
		return reading.judged(Hidden, *fieldFault(p.root, "description", lacking("description", nil)))
	}
	return reading
}
