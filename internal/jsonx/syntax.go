package jsonx

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

const whitespace = " \t\r\n"

func syntaxProblem(text string) (tree.Problem, bool) {
	err := json.Unmarshal([]byte(text), new(json.RawMessage))
	syntaxErr, ok := errors.AsType[*json.SyntaxError](err)
	if !ok {
		return tree.Problem{}, false
	}
	return describe(text, int(syntaxErr.Offset), syntaxErr.Error()), true
}

// describe rewords a decoder's complaint, made after reading so many bytes.
func describe(text string, read int, complaint string) tree.Problem {
	end := len(strings.TrimRight(text, whitespace))
	switch {
	case end == 0:
		return tree.Problem{Message: "there is no JSON value"}
	case strings.Contains(complaint, "unexpected end"):
		return tree.Problem{Span: source.Span{Start: end, End: end}, Message: "the JSON ends early; a closing quote or bracket is missing"}
	}
	at := max(0, min(read, len(text))-1)
	for at > 0 && !utf8.RuneStart(text[at]) {
		at--
	}
	found, size := utf8.DecodeRuneInString(text[at:])
	span := source.Span{Start: at, End: at + size}
	before := strings.TrimRight(text[:at], whitespace)
	switch {
	case strings.Contains(complaint, "max depth"):
		return tooDeep(span)
	case (found == '}' || found == ']') && strings.HasSuffix(before, ","):
		span = source.Span{Start: len(before) - 1, End: len(before)}
		return tree.Problem{Span: span, Message: fmt.Sprintf("JSON allows no comma before %q", string(found))}
	}
	return tree.Problem{Span: span, Message: cause(found, complaint)}
}

func cause(found rune, complaint string) string {
	says := func(words string) bool { return strings.Contains(complaint, words) }
	switch {
	case says("escape"):
		return `a backslash in a string starts no valid escape; write it as \\`
	case says("string literal") && (found == '\n' || found == '\r'):
		return "a string is not closed before the end of its line"
	case says("string literal"):
		return fmt.Sprintf("a string holds the control character %U; escape it", found)
	case found == '/' || found == '#':
		return "JSON allows no comments"
	case found == '`':
		return "JSON has no backticks; remove a Markdown fence, and put strings in straight double quotes"
	case strings.ContainsRune("'“”‘’", found):
		return "JSON strings need straight double quotes"
	case says("top-level"):
		return "there is text after the JSON value"
	case says("beginning of object key"):
		return fmt.Sprintf("expected a key in double quotes, found %q", string(found))
	case says("key:value pair"), says("array element"):
		return fmt.Sprintf("a comma or a closing bracket is missing before %q", string(found))
	case says("after object key"):
		return "a colon is missing after the key"
	case says("numeric"):
		return "the number is malformed"
	}
	return "expected a value: a string in double quotes, a number, true, false, null, a list or a map"
}
