package yamlx

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/skilllint/skilllint/loader/tree"
)

// Quote returns a one-line scalar that every host reads back as the string
// value, when it follows "key: " or "- ". It adds quotes only where needed.
func Quote(value string) string {
	if isSafePlain(value) {
		return value
	}
	return AlwaysQuote(value)
}

// AlwaysQuote is [Quote] for a place that needs quotes, such as inside [...].
func AlwaysQuote(value string) string {
	// Single quotes spare the reader the escapes.
	if strings.ContainsAny(value, `"\`) && !strings.Contains(value, "'") && !needsEscapes(value) {
		return "'" + value + "'"
	}
	var quoted strings.Builder
	quoted.WriteByte('"')
	for i, r := range value {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case r == '\n':
			quoted.WriteString(`\n`)
		case r == '\t':
			quoted.WriteString(`\t`)
		case r == '-' && strings.HasSuffix(value[:i], "--"):
			// Claude Code ends the frontmatter at any "---", even in quotes.
			quoted.WriteString(`\x2D`)
		case needsEscape(r):
			fmt.Fprintf(&quoted, `\u%04X`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	quoted.WriteByte('"')
	return quoted.String()
}

func needsEscapes(value string) bool {
	return strings.ContainsFunc(value, needsEscape) || strings.Contains(value, "---") || !utf8.ValidString(value)
}

// needsEscape includes the characters that YAML 1.1 takes for line endings.
func needsEscape(r rune) bool {
	return !isPrintable(r) || isOldBreak(r) || r == 0xfeff
}

// isSafePlain wants a letter first, which rules out numbers and dates in every
// YAML version.
func isSafePlain(value string) bool {
	first, _ := utf8.DecodeRuneInString(value)
	if !unicode.IsLetter(first) || plainKind(value) != tree.String || needsEscapes(value) {
		return false
	}
	switch strings.ToLower(value) {
	case "y", "n", "yes", "no", "on", "off":
		return false
	}
	return value == strings.TrimSpace(value) && !strings.HasSuffix(value, ":") &&
		!strings.Contains(value, ": ") && !strings.Contains(value, " #")
}
