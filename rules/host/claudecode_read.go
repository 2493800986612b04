package host

import (
	"slices"
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/internal/mend"
	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

var claudeCodeReader = reader{
	parser: parser{
		encodings:     []source.Encoding{source.UTF8BOM},
		split:         splitForClaude,
		dialect:       &yamlx.Bun,
		allowsRepeats: true,
		repairs:       []repair{repairForClaude, repairCRLFForClaude},
	},
	interpret: interpretForClaude,
	reserves:  isReservedByClaude,
	notes: []Note{
		{"Encoding", "UTF-8, with or without a byte order mark.", Observed},
		{"Fences", "The first line is `---`. The next `---` ends the header, even in the middle of a line or inside quotes.", Observed},
		{"YAML", "YAML 1.2 with merge keys. The last of a repeated key wins.", Observed},
		{"Repair", "After an error, leading tabs become spaces, and top-level one-line values that hold `: ` or one of " +
			"``{}[]*&#!|>%@` `` are quoted. That also quotes the `|` or `>` of a block, which then fails. " +
			"With CRLF, nothing is quoted if any such value has a comment or starts like YAML syntax.", Observed},
		{"Failure", "The skill loads with no keys, and its description is the first line of the body, cut to 100 characters.", Observed},
		{"Name", "The folder's, unless `name` has only letters, digits and `._:-`. " +
			"Outside a plugin, a skill named `claude-api`, `workflow-authoring` or `anthropic-skills` is dropped.", Observed},
		{"Description", "Text, a number or a boolean; then ` - ` and `when_to_use`. Invisible characters become spaces.", Observed},
		{"Hidden", "With `disable-model-invocation`, and with `paths` until a matching file is touched.", Observed},
	},
}

func splitForClaude(text string) (header source.Span, body int, found bool) {
	rest, opens := strings.CutPrefix(text, "---")
	blank := rest[:len(rest)-len(strings.TrimLeftFunc(rest, isJSSpace))]
	start := len("---") + strings.IndexByte(blank, '\n') + 1
	if !opens || start == len("---") {
		return header, 0, false
	}
	length := strings.Index(text[start:], "---")
	return source.Span{Start: start, End: start + length}, start + length + len("---"), length >= 0
}

// repairForClaude overlooks the lines that end in CRLF.
func repairForClaude(draft *yamlx.Draft, result yamlx.Result) []yamlx.Edit {
	edits := slices.DeleteFunc(lineRepair(quoteForClaude)(draft, result), func(edit yamlx.Edit) bool {
		return strings.HasPrefix(draft.Text[edit.End:], "\r")
	})
	edits = append(edits, mend.ExpandTabs(draft)...)
	slices.SortFunc(edits, func(a, b yamlx.Edit) int { return a.Start - b.Start })
	return edits
}

// repairCRLFForClaude takes in those lines too, but gives up if any value of
// the header as written might be YAML syntax rather than text.
func repairCRLFForClaude(draft *yamlx.Draft, result yamlx.Result) []yamlx.Edit {
	for _, line := range draft.Unedited().Lines() {
		if from, text := quoteForClaude(line); text != "" && mayBeSyntax(line[from:]) {
			return nil
		}
	}
	return lineRepair(quoteForClaude)(draft, result)
}

func mayBeSyntax(value string) bool {
	value = jsTrim(value)
	switch value[0] {
	case '"', '\'', '|', '>', '&', '!', '#':
		return true
	case '*':
		if alias, _, _ := strings.Cut(value[1:], " "); isWord(alias, keyExtras) {
			return true
		}
	case '[':
		if !strings.HasSuffix(value, "]") {
			return true
		}
	case '{':
		if !strings.Contains(value, "}") || parseAlone(value, yamlx.Bun) != nil {
			return true
		}
	}
	return beforeComment(value) != value
}

func quoteForClaude(line string) (from int, text string) {
	key, rest, _ := strings.Cut(line, ":")
	value := strings.TrimLeftFunc(rest, isJSSpace)
	if !isWord(key, "_-") || value == rest || !fitsJSDot(value) {
		return 0, ""
	}
	if !strings.ContainsAny(value, "{}[]*&#!|>%@`") && !strings.Contains(value, ": ") || unquoted(value) != value {
		return 0, ""
	}
	if strings.ContainsAny(value[:1], `["'`) {
		if alone := parseAlone(value, yamlx.Bun); alone.Is(tree.List) || alone.Is(tree.String) {
			return 0, ""
		}
	}
	return len(key) + len(":"), ` "` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value) + `"`
}

func interpretForClaude(s *skill.Skill, p parsed) Reading {
	reading := Reading{Name: s.Folder, Keys: p.root}
	if name := jsString(p.root.Get("name")); isClaudeName(name) {
		reading.Name = name
	}
	description, cause := claudeDescription(s, p)
	text := description
	if when := jsString(p.root.Get("when_to_use")); when != "" {
		text += " - " + when
	}
	reading.Uncut = unescapeBrackets(visibleForClaude(text))
	reading.Description = cutForClaude(reading.Uncut)
	switch {
	case isClaudeYes(p.root.Get("disable-model-invocation")):
		return reading.judged(Hidden, *fieldFault(p.root, "disable-model-invocation", "disable-model-invocation is set"))
	case narrowsPaths(p.root.Get("paths")):
		return reading.judged(Hidden, *fieldFault(p.root, "paths", "it is listed only once a file in paths is touched"))
	case cause != nil:
		cause.reason += "; the description becomes " + excerpt(visibleForClaude(description))
		return reading.judged(Degraded, *cause)
	case reading.Description != reading.Uncut:
		return reading.judged(Degraded, *fieldFault(p.root, "description", "the listing text is cut at 1,536 characters"))
	}
	return compared(s, reading, description)
}

func isClaudeYes(value *tree.Node) bool { return !value.Is(tree.List) && isYes(jsString(value)) }

// isReservedByClaude reports whether no skill may have a name. The other
// bundled skills can be replaced.
func isReservedByClaude(name string) bool {
	name = strings.ToLower(name)
	return name == "claude-api" || name == "workflow-authoring" || name == "anthropic-skills" || strings.HasPrefix(name, "anthropic-skills:")
}

func isClaudeName(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.N, unicode.M) && !strings.ContainsRune("._:-", r)
	})
}

// claudeDescription returns a fault when the text comes from the body.
func claudeDescription(s *skill.Skill, p parsed) (string, *fault) {
	value := p.root.Get("description")
	if text := jsTrim(jsString(value)); text != "" && value.Scalar() != "" {
		return text, nil
	}
	body := s.File.Text[p.body:]
	if s.File.Encoding.IsUTF16() {
		body = string(s.File.Encoding.Encode(body[:min(len(body), 1024)]))
	}
	if p.fault != nil {
		p.fault.reason += "; every key is lost"
		return firstLineForClaude(body), p.fault
	}
	return firstLineForClaude(body), fieldFault(p.root, "description", lacking("description", value))
}

func firstLineForClaude(body string) string {
	const limit = 100
	line, _, _ := strings.Cut(strings.TrimLeftFunc(body, isJSSpace), "\n")
	line = decoded(jsTrim(line))
	if title := strings.TrimLeft(line, "#"); title != line && jsTrim(title) != title && fitsJSDot(title) {
		line = jsTrim(title)
	}
	switch {
	case line == "":
		return "Skill"
	case codeUnits(line) > limit:
		return prefixOfUnits(line, limit-len("...")) + "..."
	}
	return line
}

// narrowsPaths reports whether a paths value has a pattern other than "**".
func narrowsPaths(value *tree.Node) bool {
	if value.Is(tree.String) {
		return slices.ContainsFunc(strings.Split(value.Text, ","), func(pattern string) bool {
			pattern = strings.TrimSuffix(strings.Trim(pattern, "{} \t\n"), "/**")
			return pattern != "" && pattern != "**"
		})
	}
	return slices.ContainsFunc(value.Elements(), narrowsPaths)
}
