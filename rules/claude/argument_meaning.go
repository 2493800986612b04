package claude

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/rules/host"
)

const (
	inPrice = "a price"
	inSQL   = "an SQL statement"
	inCell  = "a cell reference"
)

// argumentReader tells what a placeholder was meant as.
type argumentReader struct {
	doc            *markdown.Doc
	takesArguments bool
	// countsUp is set when the body has a $0 or a $1, as a list of arguments does.
	countsUp bool
	// scripts says, by the start of a fence, whether it holds a whole script.
	scripts map[int]bool
}

var (
	priceAfter = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(?:[.,]\d|\+|\*{0,2}\s*(?:/\s*|per |an? )(?:mo|month|yr|year|hr|hour|day|week|user|seat|1?[mk]|[gt]b|1,?000|million|unit|item|call)\b` +
			`| (?:per|each|million|billion|trillion|USD|dollars?|fee|off|CAC)\b|\s*[-–]\s*\$?\d+(?:[\d.kmb]|\s*/| per))`)
	})
	priceBefore = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(?:\b(?:costs?|costing|priced?|pricing|charges?|pays?|saves?|spends?|fees?|budget|worth)\b(?: (?:is|of|at|to|only|about|them|you|just|up))*[:* ]+|~|\bUS)$`)
	})
	sqlLine = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\b(?:WHERE|VALUES|SELECT|UPDATE|LIMIT|OFFSET|AND|SET)\b|(?i:\bparameteri[sz]ed\b)`)
	})
)

// meaning returns what the placeholder is part of, or "" if it may be meant.
func (r argumentReader) meaning(argument host.Argument) string {
	before, after := around(r.doc.File, argument.Span)
	fence, fenced := r.doc.FenceAt(argument.Span.Start)
	inCode := fenced || r.doc.InCode(argument.Span.Start)
	isDecimal := argument.Spared && !strings.Contains(before, "awk")
	switch {
	case endsInColumn(before):
		return inCell
	case isDecimal || argument.Index > 9 && !inCode:
		return inPrice
	case isInAwk(before):
		return "an awk program"
	case (!inCode || language(fence) == "" && fenced) && (priceAfter().MatchString(after) || priceBefore().MatchString(before[max(0, len(before)-40):])):
		return inPrice
	case !inCode && !r.takesArguments && !r.countsUp:
		return inPrice
	case !inCode:
		return ""
	case fenced && r.isScript(fence):
		return "a sample script"
	case r.takesArguments:
		return ""
	case argument.Index > 0 && (language(fence) == "sql" || sqlLine().MatchString(before)):
		return inSQL
	case textscan.ContainsAny(before, ".replace(", ".replaceAll(", ".Replace(", "preg_replace", "perl -", "rewrite ", "RewriteRule"):
		return "a regex replacement"
	case slices.Contains(programLanguages, language(fence)):
		return "sample code"
	default:
		return ""
	}
}

// programLanguages are those in which nobody passes on a skill's arguments.
var programLanguages = []string{
	"awk", "go", "java", "javascript", "js", "jsx", "kotlin", "nginx", "perl", "php", "py", "python", "ruby", "rust", "swift", "ts", "tsx", "typescript",
}

// endsInColumn recognises the "$B" of a spreadsheet's "$B$6", and not the "$DIR" of a shell's "$DIR$1".
func endsInColumn(before string) bool {
	lead := strings.TrimRightFunc(before, func(r rune) bool { return 'A' <= r && r <= 'Z' })
	letters := len(before) - len(lead)
	return 0 < letters && letters <= 2 && strings.HasSuffix(lead, "$")
}

// isInAwk reports whether a line, so far, has opened an awk program in single
// quotes and not closed it.
func isInAwk(before string) bool {
	at := strings.LastIndex(before, "awk ")
	return at >= 0 && strings.Count(before[at:], "'")%2 == 1
}

// isScript reports whether a fence holds a file or a function, whose $1 is its
// own parameter.
func (r argumentReader) isScript(fence markdown.Fence) bool {
	is, known := r.scripts[fence.Span.Start]
	if !known {
		code := strings.TrimSpace(r.doc.File.Slice(fence.Content))
		is = textscan.ContainsAny(code, "local ") && textscan.ContainsAny(code, "() {", "(){") || !r.takesArguments && (strings.HasPrefix(code, "#!") || textscan.ContainsAny(code, "() {", "(){"))
		r.scripts[fence.Span.Start] = is
	}
	return is
}
