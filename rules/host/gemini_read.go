package host

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

var geminiReader = reader{
	parser: parser{
		encodings: []source.Encoding{source.UTF8BOM, source.UTF16LE, source.UTF16BE},
		split:     splitForGemini,
		dialect:   &yamlx.JSYAML4,
	},
	interpret: interpretForGemini,
	notes: []Note{
		{"Encoding", "UTF-8, or UTF-16 with a byte order mark.", Observed},
		{"Fences", "`---` at the start of a line, with only blanks after it.", Observed},
		{"YAML", "js-yaml 4.", Observed},
		{"Repair", "After an error, or if `name` or `description` is not a string, lines are scanned for those two keys, " +
			"in any letter case and at any depth. The last wins.", Observed},
		{"Failure", "The skill is dropped in silence.", Observed},
		{"Name", "Required. Each of ``: \\ / < > * ? \" |`` becomes `-`.", Observed},
		{"Description", "Required; it may be empty.", Observed},
	},
}

// splitForGemini wants at least one line between the fences.
func splitForGemini(text string) (source.Span, int, bool) {
	return betweenLines(text, func(line string, number int) bool {
		return number != 2 && strings.TrimRight(strings.TrimSuffix(line, "\r"), " \t") == "---"
	})
}

func interpretForGemini(s *skill.Skill, p parsed) Reading {
	if !p.found {
		return verdictOf(Rejected, *p.fault)
	}
	keys := p.root
	if !isJSYAMLString(keys.Get("name"), false) || !isJSYAMLString(keys.Get("description"), false) {
		var missing string
		keys, missing = scanForGemini(s.File.Text, p.header)
		if keys == nil && p.fault != nil {
			return verdictOf(Rejected, *p.fault)
		} else if keys == nil {
			return rejectedFor(p.root, missing)
		}
	}
	name := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`:\/<>*?"|`, r) {
			return '-'
		}
		return r
	}, keys.Get("name").Text)
	return Reading{Name: name, Description: decoded(keys.Get("description").Text), Keys: keys}
}

// scanForGemini returns the two keys, or else one that it did not find.
func scanForGemini(text string, header source.Span) (keys *tree.Node, missing string) {
	var lines []string
	for _, line := range yamlx.NewDraft(text, header).Lines() {
		lines = append(lines, line)
	}
	found := map[string]string{}
	for i := 0; i < len(lines); i++ {
		key, value := geminiEntry(lines[i])
		if key == "description" {
			indent, parts := len(lines[i])-len(trimIndent(lines[i])), []string{value}
			if slices.Contains([]string{"", "|", "|-", "|+", ">", ">-", ">+"}, value) {
				parts = nil
			}
			for ; i+1 < len(lines) && continuesForGemini(lines[i+1], indent); i++ {
				parts = append(parts, jsTrim(lines[i+1]))
			}
			value = strings.Join(parts, " ")
		}
		found[key] = unquoted(value)
	}
	for _, key := range []string{"name", "description"} {
		if _, ok := found[key]; !ok {
			return nil, key
		}
	}
	return syntheticMap(header, strings.Clone(found["name"]), strings.Clone(found["description"])), ""
}

// geminiEntry returns the key of a line in lower case, or "", and its value.
func geminiEntry(line string) (key, value string) {
	key, value, found := strings.Cut(line, ":")
	if key = strings.Trim(key, " \t"); !found || !isWord(key, keyExtras) {
		return "", ""
	}
	return strings.ToLower(key), jsTrim(value)
}

func continuesForGemini(line string, indent int) bool {
	text := trimIndent(line)
	key, _ := geminiEntry(line)
	return text != "" && text[0] != '#' && key != "name" && key != "description" && (key == "" || len(line)-len(text) > indent)
}
