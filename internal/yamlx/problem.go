package yamlx

import (
	"fmt"
	"strings"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

const (
	tooDeep      = "the YAML is nested more than %d levels deep, which is the limit"
	tooManyNodes = "the YAML has more than %d keys and values, which is the limit"
)

// fail records the first problem; scanning ends after it.
func (s *scanner) fail(cause tree.Cause, span source.Span, format string, args ...any) {
	if s.problem == nil {
		span = source.Span{Start: min(span.Start, len(s.text)), End: min(span.End, len(s.text))}
		s.problem = &tree.Problem{Cause: cause, Span: span, Key: strings.Clone(s.key()), Message: fmt.Sprintf(format, args...)}
	}
}

// key returns the innermost key whose entry is being read.
func (s *scanner) key() string {
	for i := len(s.blocks) - 1; i >= 0; i-- {
		if !s.blocks[i].isList {
			return s.blocks[i].key
		}
	}
	return ""
}

func (s *scanner) ofKey() string {
	if s.key() == "" {
		return ""
	}
	return fmt.Sprintf(" in the value of %.40q", s.key())
}

func (s *scanner) checkDepth(span source.Span) {
	if len(s.blocks)+len(s.flows) > MaxDepth {
		s.fail(tree.OverLimit, span, tooDeep, MaxDepth)
	}
}

func (s *scanner) failTab() {
	s.failTabAt(s.lineStart + strings.IndexByte(s.text[s.lineStart:], '\t'))
}

func (s *scanner) failTabAt(tab int) {
	s.fail(tree.TabIndent, one(tab), "a tab is used for indentation; YAML allows only spaces")
}

func (s *scanner) failColon(scalar item, colon int) {
	switch {
	case scalar.style == tree.Flow:
		s.fail(tree.UnquotedColon, one(colon), "a colon follows the closing bracket%s, which is not quoted", s.ofKey())
	case scalar.style != tree.Plain:
		s.fail(tree.Syntax, one(colon), "a colon follows the closing quote%s", s.ofKey())
	case len(s.blocks) == 0:
		s.failNoKey(scalar)
	case scalar.line != s.line && !strings.ContainsAny(s.text[s.after(s.lineStart):colon], " \t"):
		s.fail(tree.UnquotedColon, one(colon), "unquoted %q%s, which this indented line continues", s.colonText(colon), s.ofKey())
	default:
		s.fail(tree.UnquotedColon, one(colon), "unquoted %q%s", s.colonText(colon), s.ofKey())
	}
}

func (s *scanner) colonText(colon int) string {
	if isBlank(s.at(colon + 1)) {
		return ": "
	}
	return ":"
}

func (s *scanner) failFlowColon(current *flow) {
	if current.hasColon {
		s.fail(tree.UnquotedColon, one(s.pos), "unquoted %q%s", s.colonText(s.pos), s.ofKey())
		return
	}
	s.failUnclosedFlow()
}

// failReserved reports a value that starts with a character of YAML's own.
func (s *scanner) failReserved() {
	c := s.at(s.pos)
	switch {
	case c == '|' || c == '>':
		s.fail(tree.Syntax, one(s.pos), "text follows %q on its line%s; a block starts on the next line, and other text needs quotes", string(c), s.ofKey())
	case !s.wantsValue() && len(s.flows) == 0:
		s.failNoKey(item{span: one(s.pos)})
	default:
		s.fail(tree.Syntax, one(s.pos), "unquoted text cannot start with %q%s", string(c), s.ofKey())
	}
}

func (s *scanner) failAfterValue() {
	what := "the end of the value"
	if len(s.items) > 0 {
		switch last := s.items[len(s.items)-1]; {
		case last.mark == ']' || last.mark == '}':
			what = fmt.Sprintf("the closing %q", string(last.mark))
		case last.style == tree.SingleQuoted || last.style == tree.DoubleQuoted:
			what = "the closing quote"
		}
	}
	s.fail(tree.Syntax, s.restOfLine(s.pos), "text follows %s%s", what, s.ofKey())
}

func (s *scanner) failNoKey(value item) {
	if s.sharesLine {
		s.pos = min(value.span.Start, len(s.text))
		s.failAfterValue()
	}
	line := s.restOfLine(min(value.span.Start, len(s.text)))
	text := s.text[line.Start:line.End]
	word, _, _ := strings.Cut(text, " ")
	switch colon := strings.IndexByte(word, ':'); {
	case colon > 0 && !strings.HasPrefix(word[colon:], "://"):
		s.fail(tree.Syntax, one(line.Start+colon), "a space is missing after the colon of %.40q", word[:colon])
	case strings.Contains(word, "："):
		start := line.Start + strings.Index(word, "：")
		s.fail(tree.Syntax, source.Span{Start: start, End: start + len("：")}, `the colon after a key must be ":" and a space, not the full-width "："`)
	case s.key() != "":
		s.fail(tree.Syntax, line, `this line is not "key: value", and is not indented to continue %.40q`, s.key())
	default:
		s.fail(tree.Syntax, line, `this line is not "key: value"`)
	}
}

func (s *scanner) failIndentation() {
	last := s.items[len(s.items)-1]
	if hash := s.after(last.span.End); last.isPlain() && s.at(hash) == '#' && s.column() > s.stop.Column {
		s.fail(tree.Syntax, one(hash), `" #" starts a comment%s, so the next line continues nothing`, s.ofKey())
		return
	}
	s.fail(tree.Syntax, s.restOfLine(s.pos), "the indentation of this line matches no key or list item above it")
}

func (s *scanner) failMixedBlock(entry item, isList bool) {
	if isList {
		s.fail(tree.Syntax, entry.span, "a list item stands among keys; a list needs a key of its own, with no other value")
		return
	}
	s.fail(tree.Syntax, entry.span, "the key %.40q stands among list items", entry.text)
}

func (s *scanner) failUnclosedQuote(open int) {
	s.stop.Unclosed = s.stop.Unclosed || s.problem == nil
	s.fail(tree.Syntax, one(open), "the quote that opens here%s is not closed, or a line inside it is not indented", s.ofKey())
}

func (s *scanner) failUnclosedFlow() {
	s.stop.Unclosed = s.stop.Unclosed || s.problem == nil
	bracket := s.items[s.flows[len(s.flows)-1].open]
	s.fail(tree.Syntax, bracket.span, "the %q that opens here%s is not closed, or a line inside it is not indented", string(bracket.mark), s.ofKey())
}
