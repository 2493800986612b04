package mend

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/internal/yamlx"
)

// value is the text of an entry, judged by indentation alone.
type value struct {
	key        string
	start, end int
	// lines are trimmed; an empty one stands for a blank line.
	lines []string
}

func valueAt(text string, stop yamlx.Stop) value {
	v := value{key: stop.Key, start: stop.Value, end: stop.Value}
	for start := stop.Value; start < len(text); {
		end := lineEnd(text, start)
		line := strings.Trim(text[start:end], " \t")
		isFirst := start == stop.Value
		if line != "" && !isFirst && (indentOf(text[start:end]) <= stop.Column || strings.HasPrefix(line, "# ")) {
			break
		}
		if line != "" {
			at := start + strings.Index(text[start:end], line)
			if len(v.lines) == 0 {
				v.start = at
			}
			v.end = at + len(line)
		}
		if len(v.lines) > 0 || line != "" {
			v.lines = append(v.lines, line)
		}
		if start = end + 1; strings.HasPrefix(text[end:], "\r\n") {
			start++
		}
	}
	for len(v.lines) > 0 && v.lines[len(v.lines)-1] == "" {
		v.lines = v.lines[:len(v.lines)-1]
	}
	return v
}

// quote writes the value as the string, or the list of strings, that it shows.
func (v value) quote() repair {
	if len(v.lines) == 0 || isBlockHeader(v.lines[0]) || v.lines[0][0] == '#' {
		return repair{}
	}
	for _, line := range v.lines[1:] {
		if startsWithKey(line) && !isProse(v.key) || isMisplacedKey(line) {
			return repair{}
		}
	}
	text, end := v.folded(), v.end
	if comment := strings.Index(text, " # "); comment >= 0 && len(v.lines) == 1 && !isProse(v.key) {
		text = strings.TrimRight(text[:comment], " ")
		end = v.start + len(text)
	}
	step := repair{title: "quote the list item"}
	if v.key != "" {
		step.title = fmt.Sprintf("quote the value of %.40q", v.key)
	}
	quoted, guessed := v.spell(text)
	if quoted != "" {
		step.edits = []yamlx.Edit{{Start: v.start, End: end, Text: quoted}}
		step.guessed = guessed || v.wraps()
	}
	return step
}

// wraps reports whether a later line might be an entry rather than more text.
func (v value) wraps() bool {
	for _, line := range v.lines[1:] {
		if startsWithKey(line) || strings.HasPrefix(line, "- ") && !isProse(v.key) {
			return true
		}
	}
	return false
}

// spell returns text as a scalar or a list, or "" if it is broken structure.
func (v value) spell(text string) (yaml string, guessed bool) {
	first, last := text[0], text[len(text)-1]
	switch {
	case first == '"' || first == '\'':
		if inner, ok := unquote(text); ok {
			return yamlx.AlwaysQuote(inner), false
		}
		// With one quote alone, the author forgot to close it.
		if strings.Count(text, text[:1]) == 1 && len(text) > 1 {
			return yamlx.AlwaysQuote(text[1:]), true
		}
	case first == '|' || first == '>':
		// Unless it is a word such as ">=3.10", a block's text began too early.
		word, _, _ := strings.Cut(text, " ")
		return yamlx.AlwaysQuote(text), isBlockHeader(word) || len(v.lines) > 1
	case isProse(v.key):
	case first == '[' && last == ']' && !strings.ContainsAny(text[1:len(text)-1], `[]"'`):
		return quoteItems(text[1 : len(text)-1]), false
	case first == '{' || first == '[' && strings.Count(text, "[") != strings.Count(text, "]"):
		return "", false
	case first == '[' || strings.HasPrefix(text, "- "):
		return yamlx.AlwaysQuote(text), strings.ContainsAny(text, `,"'`) || first == '-'
	case v.key == "metadata" || v.key == "hooks":
		return "", false // Text is no better than a broken map.
	}
	return yamlx.AlwaysQuote(text), false
}

// folded joins the lines as YAML joins those of a plain scalar.
func (v value) folded() string {
	var text strings.Builder
	for i, line := range v.lines {
		switch {
		case line == "":
			text.WriteByte('\n')
		case i > 0 && v.lines[i-1] != "":
			text.WriteByte(' ')
		}
		text.WriteString(line)
	}
	return text.String()
}

// unquote returns what lies between quotes that are meant to enclose all of
// text, though it has bare quotes or backslashes inside: 'it's', "C:\dir".
func unquote(text string) (inner string, ok bool) {
	quote := text[:1]
	if len(text) < 2 || !strings.HasSuffix(text, quote) {
		return "", false
	}
	inner = text[1 : len(text)-1]
	if quote == "'" {
		inner = strings.ReplaceAll(inner, "''", "'")
	} else {
		inner = strings.NewReplacer(`\"`, `"`, `\\`, `\`).Replace(inner)
	}
	// In `"a" and "b"` the second quote closes the first.
	before, after, found := strings.Cut(inner, quote)
	closes := found && !strings.HasSuffix(before, " ") && strings.IndexFunc(after, isWordRune) != 0
	return inner, !closes || strings.Count(inner, quote)%2 == 1
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// quoteItems writes a list whose items are separated by commas outside braces
// and parentheses.
func quoteItems(list string) string {
	var items []string
	depth, start := 0, 0
	for i, c := range list + "," {
		switch {
		case c == '{' || c == '(':
			depth++
		case c == '}' || c == ')':
			depth--
		case c == ',' && (depth <= 0 || i == len(list)):
			if item := strings.TrimSpace(list[start:i]); item != "" {
				items = append(items, yamlx.AlwaysQuote(item))
			}
			start = i + 1
		}
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func isBlockHeader(line string) bool {
	header, _, _ := strings.Cut(line, " #")
	return (line[0] == '|' || line[0] == '>') && strings.Trim(header[1:], "+-123456789 ") == ""
}

// isMisplacedKey reports whether a line is a well-known key that was indented
// by mistake; quoting it into the text above would lose it.
func isMisplacedKey(line string) bool {
	key, _, found := strings.Cut(line, ":")
	return found && isKey(key) && (isProse(key) || strings.ContainsAny(key, "-_") ||
		key == "name" || key == "license" || key == "metadata" || key == "version")
}
