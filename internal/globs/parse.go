package globs

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// Limits on one glob.
const (
	maxLength     = 1024
	maxExpansions = 1000
)

// errOverLimit is wrapped by the error for a glob that is past a limit.
var errOverLimit = errors.New("the limit")

type termKind uint8

const (
	literal termKind = iota
	oneOf
	star
	doubleStar
	choice
)

// term is one piece of a pattern.
type term struct {
	kind termKind
	// text is the term as written.
	text    string
	char    rune
	class   class
	options [][]term
}

func (t term) isSlash() bool { return t.kind == literal && t.char == '/' }

func parse(pattern string) ([]term, error) {
	if strings.Contains(pattern, "\x00") {
		return nil, errors.New("no path holds a NUL character")
	}
	if n := utf8.RuneCountInString(pattern); n > maxLength {
		return nil, fmt.Errorf("it has %d characters; %w is 1,024", n, errOverLimit)
	}
	p := parser{rest: pattern}
	terms := p.sequence(false)
	if p.err == nil && expansions(terms) > maxExpansions {
		return nil, fmt.Errorf("its braces expand past %w of 1,000 patterns", errOverLimit)
	}
	return terms, p.err
}

type parser struct {
	rest string
	err  error
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
	p.rest = ""
}

func (p *parser) eat(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

func (p *parser) sequence(inBraces bool) []term {
	var terms []term
	if !inBraces {
		terms = make([]term, 0, len(p.rest))
	}
	for p.rest != "" {
		if inBraces && (p.rest[0] == ',' || p.rest[0] == '}') {
			break
		}
		start := p.rest
		t := p.term()
		t.text = start[:len(start)-len(p.rest)]
		terms = append(terms, t)
	}
	return terms
}

func (p *parser) term() term {
	switch {
	case p.eat("**"):
		p.rest = strings.TrimLeft(p.rest, "*")
		return term{kind: doubleStar}
	case p.eat("*"):
		return term{kind: star}
	case p.eat("?"):
		return term{kind: oneOf, class: nameChar}
	case p.eat("["):
		return term{kind: oneOf, class: p.class()}
	case p.eat("{"):
		options := [][]term{p.sequence(true)}
		for p.eat(",") {
			options = append(options, p.sequence(true))
		}
		if !p.eat("}") {
			p.fail(`a "{" is never closed`)
		}
		return term{kind: choice, options: options}
	}
	return term{kind: literal, char: p.char()}
}

func (p *parser) char() rune {
	if p.eat(`\`) && p.rest == "" {
		p.fail("it ends with a backslash")
	}
	char, size := utf8.DecodeRuneInString(p.rest)
	p.rest = p.rest[size:]
	return char
}

// class takes a "]" that comes first as a member, as shells do.
func (p *parser) class() class {
	negated := p.eat("!") || p.eat("^")
	var ranges []runeRange
	for len(ranges) == 0 || !p.eat("]") {
		if p.rest == "" {
			p.fail(`a "[" is never closed`)
			return nil
		}
		lo := p.char()
		hi := lo
		if len(p.rest) > 1 && p.rest[1] != ']' && p.eat("-") {
			hi = p.char()
		}
		if hi < lo {
			p.fail("the range %q runs backwards", string(lo)+"-"+string(hi))
		}
		ranges = append(ranges, runeRange{lo, hi})
	}
	c := newClass(ranges)
	if negated {
		c = c.negate()
	}
	return c.intersect(nameChar, class{})
}

// expansions stops counting just past the limit.
func expansions(terms []term) int {
	product := 1
	for _, t := range terms {
		sum := 0
		for _, option := range t.options {
			sum += expansions(option)
		}
		product = min(product*max(sum, 1), maxExpansions+1)
	}
	return product
}

// Expand returns the patterns without braces that pattern stands for.
func Expand(pattern string) ([]string, error) {
	terms, err := parse(pattern)
	if err != nil {
		return nil, err
	}
	return expand(terms), nil
}

func expand(terms []term) []string {
	var head strings.Builder
	for i, t := range terms {
		if t.kind != choice {
			head.WriteString(t.text)
			continue
		}
		var patterns []string
		tails := expand(terms[i+1:])
		for _, option := range t.options {
			for _, middle := range expand(option) {
				for _, tail := range tails {
					patterns = append(patterns, head.String()+middle+tail)
				}
			}
		}
		return patterns
	}
	return []string{head.String()}
}

// Part is one pattern of a comma-separated list.
type Part struct {
	Text string
	// Offset is where Text starts in the list, in bytes.
	Offset int
}

// Split cuts a list at the commas outside braces and classes. It trims white
// space and drops empty parts.
func Split(list string) []Part {
	var parts []Part
	start, depth := 0, 0
	cut := func(end int) {
		if text := strings.TrimSpace(list[start:end]); text != "" {
			parts = append(parts, Part{Text: text, Offset: start + strings.Index(list[start:end], text)})
		}
		start = end + 1
	}
	lastBracket := strings.LastIndexByte(list, ']')
	for i := 0; i < len(list); i++ {
		switch c := list[i]; {
		case c == '\\':
			i++
		case c == '[' && i < lastBracket:
			i += strings.IndexByte(list[i:], ']')
		case c == '{':
			depth++
		case c == '}' && depth > 0:
			depth--
		case c == ',' && depth == 0:
			cut(i)
		}
	}
	cut(len(list))
	return parts
}
