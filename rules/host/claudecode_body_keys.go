package host

import (
	"strconv"
	"strings"

	"github.com/skilllint/skilllint/loader/source"
)

// ClaudePluginVariables are replaced only in the skills and commands of a plugin.
func ClaudePluginVariables() []string {
	return []string{"${CLAUDE_PLUGIN_ROOT}", "${CLAUDE_PLUGIN_DATA}"}
}

// Argument is a $N in a body, which Claude Code replaces by the word at that
// position of the skill's arguments, in code too.
type Argument struct {
	Span  source.Span
	Index int
	// Spared reports a form that earlier releases replace and the modelled one
	// leaves: "$2.40", "$1,000", "US$5" and a plain awk '{print $1}'.
	Spared bool
}

// ClaudeArguments returns the unescaped placeholders $0 to $99 within a text.
func ClaudeArguments(text string, within source.Span) []Argument {
	var found []Argument
	text = text[:within.End]
	for at := within.Start; ; {
		next := strings.IndexByte(text[at:], '$')
		if next < 0 {
			return found
		}
		start := at + next
		rest := strings.TrimLeft(text[start+1:], digits)
		at = len(text) - len(rest)
		number, before := text[start+1:at], text[max(within.Start, start-awkReach):start]
		escaped := strings.HasSuffix(before, `\`) && !strings.HasSuffix(before, `\\`)
		if number == "" || len(number) > 2 || len(number) == 2 && number[0] == '0' || escaped || rest != "" && isWord(rest[:1], digits+"_") {
			continue
		}
		index, _ := strconv.Atoi(number)
		isAmount := len(rest) > 1 && strings.ContainsAny(rest[:1], ".,") && strings.ContainsAny(rest[1:2], digits) || strings.HasSuffix(before, "US")
		found = append(found, Argument{Span: source.Span{Start: start, End: at}, Index: index, Spared: isAmount || isPlainAwk(before, rest[:min(len(rest), awkReach)])})
	}
}

// awkReach is how far around a placeholder an awk program is looked for.
const awkReach = 60

// isPlainAwk reports whether the text around a placeholder is a program that
// only prints fields.
func isPlainAwk(before, after string) bool {
	const fields = "$, " + digits
	before, prints := strings.CutSuffix(strings.TrimRight(before, fields), "print")
	return prints && strings.HasSuffix(strings.TrimRight(before, " "), "awk '{") && strings.HasPrefix(strings.TrimLeft(after, fields), "}'")
}

// Injection is a shell command that Claude Code runs when it loads a body.
type Injection struct {
	// Span starts at the "!" of the inline form, or at the fence's first mark.
	Span    source.Span
	Command string
	Fenced  bool
}

// ClaudeInjections returns the commands within a text that run at load time:
// !`command` after a blank, and a fence opened with ```!. Claude Code does not
// parse the Markdown, so both also run inside code blocks and comments. It only
// blanks the plainest code spans before it looks for the first form.
func ClaudeInjections(text string, within source.Span) []Injection {
	var found []Injection
	text = text[:within.End]
	spans := claudeSpans{text: text, next: within.Start}
	for at := within.Start; ; {
		next := strings.IndexByte(text[at:], '!')
		if next < 0 {
			return found
		}
		mark := at + next
		at = mark + 1
		before, rest := text[within.Start:mark], text[at:]
		injection, closing := Injection{Span: source.Span{Start: mark}}, "`"
		switch {
		case strings.HasSuffix(before, "```"):
			injection.Fenced, closing = true, "```"
			injection.Span.Start -= len(closing)
		case strings.HasPrefix(rest, "`") && (before == "" || strings.ContainsAny(before[len(before)-1:], " \t\r\n")) && !spans.blank(mark):
			rest = rest[1:]
		default:
			continue
		}
		command, after, closed := strings.Cut(rest, closing)
		if injection.Command = strings.TrimSpace(command); closed && injection.Command != "" {
			at = len(text) - len(after)
			injection.Span.End = at
			found = append(found, injection)
		}
	}
}

// claudeSpans pairs single backticks within a line, from left to right.
type claudeSpans struct {
	text string
	// next is where pairing goes on, and isBlanked is about the pair that ends there.
	next      int
	isBlanked bool
}

// blank reports whether offset lies in a pair that follows neither "!" nor another
// backtick. Offsets must not decrease from call to call.
func (s *claudeSpans) blank(offset int) bool {
	for s.next <= offset {
		open := strings.IndexByte(s.text[s.next:offset], '`')
		if open < 0 {
			s.next = offset
			return false
		}
		open += s.next
		length := strings.IndexAny(s.text[open+1:], "`\n")
		s.next, s.isBlanked = open+1, false
		if length > 0 && s.text[open+1+length] == '`' {
			s.next += length + 1
			s.isBlanked = open == 0 || s.text[open-1] != '!' && s.text[open-1] != '`'
		}
	}
	return s.isBlanked
}

// ToolRule is one entry of allowed-tools or disallowed-tools.
type ToolRule struct {
	// Text is the entry as written, and Offset its place in the value.
	Text   string
	Offset int
}

// Parts splits Tool(specifier). ok is false if the parentheses do not pair up
// in that way.
func (r ToolRule) Parts() (tool, specifier string, ok bool) {
	tool, rest, opens := strings.Cut(r.Text, "(")
	specifier, closes := strings.CutSuffix(rest, ")")
	return tool, specifier, opens == closes && tool != "" && !strings.Contains(tool, ")")
}

// SplitToolRules splits a value at the commas and blanks outside parentheses.
func SplitToolRules(value string) []ToolRule {
	var found []ToolRule
	start, depth := 0, 0
	for at := 0; at <= len(value); at++ {
		switch {
		case at == len(value) || depth == 0 && strings.ContainsAny(value[at:at+1], ", \t\r\n"):
			if at > start {
				found = append(found, ToolRule{Text: value[start:at], Offset: start})
			}
			start = at + 1
		case value[at] == '(':
			depth++
		case value[at] == ')' && depth > 0:
			depth--
		}
	}
	return found
}

// ClaudePathTool returns the tool whose path rules cover the given one, if path
// rules on that one itself are never consulted.
func ClaudePathTool(tool string) (string, bool) {
	switch tool {
	case "Write", "NotebookEdit", "MultiEdit":
		return "Edit", true
	case "Glob":
		return "Read", true
	default:
		return "", false
	}
}
