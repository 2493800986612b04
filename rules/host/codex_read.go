package host

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

const codexLongestName = 64

var codexReader = reader{
	parser: parser{
		refusesInvalid: true,
		split:          splitForCodex,
		dialect:        &yamlx.LibYAML,
		allowsRepeats:  true,
		check:          checkForCodex,
		repairs:        []repair{repairForCodex},
	},
	interpret: interpretForCodex,
	notes: []Note{
		{"Encoding", "Valid UTF-8 with no byte order mark.", Observed},
		{"Fences", "Lines that are `---` once trimmed, so an indented one inside a block ends the header.", Observed},
		{"YAML", "serde_yaml. `name`, `description` and `metadata.short-description` must be scalars, each given once, and `metadata` a map.", Observed},
		{"Repair", "After an error, one-line values at any depth are quoted if they hold `: `, or start with one of ``[{@` `` and are not YAML.", Observed},
		{"Failure", "The skill is dropped, with a message.", Observed},
		{"Name", "At most 64 characters; the folder's when missing or empty.", Observed},
		{"Description", "Required. White space is collapsed.", Observed},
	},
}

func splitForCodex(text string) (source.Span, int, bool) {
	return betweenLines(text, func(line string, _ int) bool { return strings.TrimSpace(line) == "---" })
}

func checkForCodex(root *tree.Node) *fault {
	metadata := root.Get("metadata")
	if metadata != nil && metadata.Kind != tree.Map && (metadata.Kind != tree.Null || metadata.Text != "") {
		return fieldFault(root, "metadata", "metadata is "+metadata.Kind.String()+", not a map")
	}
	if cause := checkCodexFields(root, "name", "description", "metadata"); cause != nil {
		return cause
	}
	return checkCodexFields(metadata, "short-description")
}

// checkCodexFields checks the keys that Codex reads; it skips all others.
func checkCodexFields(holder *tree.Node, keys ...string) *fault {
	for _, field := range holder.Entries() {
		if isUnquoted := field.KeySpan.Len() == len(field.Key); isUnquoted && strings.IndexAny(field.Key, "[{") == 0 {
			return &fault{reason: "the key " + excerpt(field.Key) + " is a list or a map", span: field.KeySpan}
		}
	}
	for _, key := range keys {
		seen := false
		for _, field := range holder.Entries() {
			switch kind := field.Value.Kind; {
			case field.Key != key:
			case seen:
				return &fault{reason: fmt.Sprintf("the key %q is repeated", key), span: field.KeySpan}
			case key != "metadata" && (kind == tree.List || kind == tree.Map):
				return &fault{reason: lacking(key, field.Value), span: field.Span(), field: key}
			default:
				seen = true
			}
		}
	}
	return nil
}

func repairForCodex(draft *yamlx.Draft, result yamlx.Result) []yamlx.Edit {
	blockIndent := -1
	return lineRepair(func(line string) (int, string) {
		indent := len(line) - len(strings.TrimLeft(line, " "))
		if blockIndent >= 0 && (indent > blockIndent || strings.TrimSpace(line) == "") {
			return 0, ""
		}
		blockIndent = -1
		key, rest, _ := strings.Cut(line, ":")
		value := strings.TrimLeftFunc(rest, unicode.IsSpace)
		scalar := beforeComment(value)
		switch {
		case strings.TrimSpace(key) == "" || value == rest || scalar == "":
		case scalar[0] == '|' || scalar[0] == '>':
			blockIndent = indent
		case needsCodexQuotes(scalar):
			return len(line) - len(value), "'" + strings.ReplaceAll(scalar, "'", "''") + "'" + value[len(scalar):]
		}
		return 0, ""
	})(draft, result)
}

func beforeComment(value string) string {
	previous := ' '
	for i, r := range value {
		if r == '#' && unicode.IsSpace(previous) {
			value = value[:i]
			break
		}
		previous = r
	}
	return strings.TrimRightFunc(value, unicode.IsSpace)
}

func needsCodexQuotes(scalar string) bool {
	if scalar[0] == '"' || scalar[0] == '\'' {
		return false
	}
	return strings.Contains(collapse(scalar), ": ") ||
		strings.ContainsAny(scalar[:1], "[{@`") && parseAlone(scalar, yamlx.LibYAML) == nil
}

func interpretForCodex(s *skill.Skill, p parsed) Reading {
	if p.fault != nil {
		return verdictOf(Rejected, *p.fault)
	}
	name := cmp.Or(collapse(p.root.Get("name").Scalar()), collapse(s.Folder))
	if length := utf8.RuneCountInString(name); length > codexLongestName {
		reason := fmt.Sprintf("the name has %d characters; the limit is %d", length, codexLongestName)
		return verdictOf(Rejected, *fieldFault(p.root, "name", reason))
	}
	description := collapse(p.root.Get("description").Scalar())
	if description == "" {
		return rejectedFor(p.root, "description")
	}
	return Reading{Name: name, Description: description, Keys: p.root}
}
