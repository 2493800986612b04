// Package directive finds the comments that suppress findings:
//
//	# skilllint-disable-next-line RULE, RULE -- REASON
//	<!-- skilllint-disable-file RULE -- REASON -->
package directive

import (
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/source"
)

// marker opens every directive.
const marker = "skilllint-disable"

// Directive is one suppression comment. It shares no memory with the file.
type Directive struct {
	// Span covers the comment, with its marks.
	Span source.Span
	// Rules are IDs, aliases or families.
	Rules []string
	// Covers is the text in which a finding must start to be suppressed.
	Covers source.Span
	// Fault, if set, says why the directive has no effect.
	Fault string

	reach reach
}

type reach int

const (
	thisLine reach = iota
	nextLine
	wholeFile
)

var reaches = map[string]reach{marker + "-line": thisLine, marker + "-next-line": nextLine, marker + "-file": wholeFile}

// Find returns the directives of a file in order: "#" comments in YAML and
// scripts, and HTML comments outside code in Markdown.
func Find(file *source.File) []Directive {
	if textscan.Index(file.Text, marker) < 0 {
		return nil
	}
	if slices.Contains([]string{".md", ".mdc", ".markdown", ".mdx"}, strings.ToLower(path.Ext(file.Path))) {
		return findInMarkdown(file)
	}
	return aim(file, hashComments(file, file.All()), nil)
}

// parse reads the text of a comment, which starts with the marker.
func parse(span source.Span, text string) Directive {
	text = strings.Clone(strings.TrimSpace(text))
	names, reason, _ := strings.Cut(text+" ", " -- ")
	fields := strings.FieldsFunc(names, func(r rune) bool { return strings.ContainsRune(", \t\r\n", r) })
	d := Directive{Span: span, Rules: fields[1:]}
	var known bool
	switch d.reach, known = reaches[fields[0]]; {
	case !known:
		d.Fault = "it must start with " + marker + "-next-line, -line or -file"
	case len(d.Rules) == 0:
		d.Fault = "it names no rule"
	case strings.TrimSpace(reason) == "":
		d.Fault = `it gives no reason after " -- "`
	}
	return d
}

func hashComments(file *source.File, within source.Span) []Directive {
	var found []Directive
	for line, text := range file.Lines(within) {
		before, _, marked := strings.Cut(text, marker)
		code, isComment := strings.CutSuffix(strings.TrimRight(before, " \t"), "#")
		if !marked || !isComment || code != "" && !strings.ContainsAny(code[len(code)-1:], " \t") {
			continue
		}
		found = append(found, parse(source.Span{Start: line.Start + len(code), End: line.End}, text[len(before):]))
	}
	return found
}

// aim sets what each directive covers. widen, if set, extends a line to the
// entry or block that it opens, where no comment could stand.
func aim(file *source.File, directives []Directive, widen func(line source.Span) source.Span) []Directive {
	for i := len(directives) - 1; i >= 0; i-- {
		d := &directives[i]
		switch d.reach {
		case wholeFile:
			d.Covers = file.All()
		case thisLine:
			d.Covers = file.LineAt(d.Span.Start)
		case nextLine:
			rest := file.Text[file.LineAt(d.Span.End).End:]
			next := len(file.Text) - len(strings.TrimLeft(rest, " \t\r\n"))
			if d.Covers = file.LineAt(next); i+1 < len(directives) && directives[i+1].Span.Start == next && directives[i+1].reach == nextLine {
				d.Covers = directives[i+1].Covers
			} else if widen != nil {
				d.Covers = widen(d.Covers)
			}
		}
	}
	return directives
}

// Without returns the text of file with the directives, and the lines that
// hold nothing else, removed.
func Without(file *source.File, directives []Directive) string {
	var out strings.Builder
	from := 0
	for _, d := range directives {
		cut := d.Span
		if standsAlone(file, d.Span) {
			cut = source.Span{Start: file.LineAt(cut.Start).Start, End: file.NextLine(cut.End)}
		}
		out.WriteString(file.Text[from:max(from, cut.Start)])
		from = cut.End
	}
	return out.String() + file.Text[from:]
}

func standsAlone(file *source.File, comment source.Span) bool {
	before := file.Text[file.LineAt(comment.Start).Start:comment.Start]
	after := file.Text[comment.End:max(comment.End, file.LineAt(comment.End).End)]
	return strings.TrimRight(before, " \t") == "" && strings.TrimLeft(after, " \t") == ""
}
