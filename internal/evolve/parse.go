package evolve

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

var (
	headingLine = lazy(`^ {0,3}(#{1,6})[ \t]+(.*)$`)
	listMarker  = lazy(`^(?:[-*+]|\d{1,9}[.)])(?:[ \t]+|$)`)
	metaLine    = lazy("^`([A-Za-z][A-Za-z_-]*)[ \t]*:([^`]*)`$")
	// A label is bold, with the colon inside or outside, or a bare word with a colon.
	labelled = lazy(`^(?:\*\*([^*]{1,60})\*\*[ \t]*[:：]?|(\pL{2,12})[:：])`)
)

func lazy(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var knownKeys = []string{"tags", "type", "date", "source", "confidence", "supersedes", "superseded-by", "fix-in", "required", byKey, resultKey}

// parser reads the notes of one file, a line at a time.
type parser struct {
	file *source.File
	kind Kind
	// level is that of the headings that open notes, or 0 when the file is one note.
	level int
	notes []*Note
	// note is nil between notes.
	note *Note
	// lines are those of the open block, and label is its own.
	lines []string
	label label
}

// parseNotes returns the file as one note, or each of its sections as one.
func parseNotes(file *source.File, kind Kind, wholeFile bool) ([]*Note, error) {
	if strings.Contains(file.Text, "\x00") {
		return nil, errors.New("it is not a text file")
	}
	header, body := frontmatter.Parse(file), file.All()
	if header.State == frontmatter.Present {
		body.Start = header.BodyStart
	}
	doc := markdown.Parse(file, body)
	if doc.Skipped != nil {
		return nil, fmt.Errorf("the text has %s", doc.Skipped.Reason)
	}
	p := &parser{file: file, kind: kind}
	if !wholeFile {
		p.level = noteLevel(doc)
	} else if err := p.openWholeFile(header); err != nil {
		return nil, err
	}
	for span, line := range file.Lines(body) {
		start := span.End - len(strings.TrimLeft(line, " \t"))
		if _, fenced := doc.FenceAt(start); fenced || doc.InHTML(start) {
			line = ""
		}
		p.read(span, strings.ReplaceAll(line, "\u00a0", " "))
	}
	p.closeBlock()
	return p.notes, nil
}

// noteLevel is 3, unless only "##" headings are titles rather than labels.
func noteLevel(doc *markdown.Doc) int {
	for _, heading := range doc.Headings {
		if _, isLabel := labelOf(heading.Text); heading.Level == 3 && !isLabel {
			return 3
		}
	}
	return 2
}

func (p *parser) open(line, metaEnd int) {
	p.note = &Note{Kind: p.kind, Number: len(p.notes) + 1, File: p.file, Line: line, WholeFile: p.level == 0, meta: map[string][]string{}, metaEnd: metaEnd}
	p.notes = append(p.notes, p.note)
}

func (p *parser) openWholeFile(header frontmatter.Block) error {
	p.open(1, 0)
	name := path.Base(p.file.Path)
	if number, err := strconv.Atoi(name[:len(name)-len(strings.TrimLeft(name, "0123456789"))]); err == nil {
		p.note.Number = number
	}
	if header.State != frontmatter.Present {
		return nil
	}
	if !header.Valid() {
		return fmt.Errorf("line %d: %s", p.file.LineOf(header.Problems[0].Span.Start), header.Problems[0].Message)
	}
	p.note.inYAML = true
	for _, field := range header.Root.Fields {
		for _, value := range append([]*tree.Node{field.Value}, field.Value.Items...) {
			p.setMeta(field.Key, value.Scalar())
		}
	}
	return nil
}

func metaKey(key string) string { return strings.ReplaceAll(strings.ToLower(key), "_", "-") }

func (p *parser) setMeta(key, value string) {
	if value = strings.TrimSpace(value); value != "" {
		p.note.meta[metaKey(key)] = append(p.note.meta[metaKey(key)], value)
	}
}

func (p *parser) read(span source.Span, line string) {
	if heading := headingLine().FindStringSubmatch(line); heading != nil {
		p.readHeading(span, len(heading[1]), strings.TrimRight(heading[2], " \t#"))
		return
	}
	text := strings.TrimSpace(strings.TrimLeft(line, " \t>"))
	marker := listMarker().FindString(text)
	if strings.Trim(text, "-*_= ") == "" || marker != "" {
		p.closeBlock()
	}
	if text = text[len(marker):]; p.note == nil || strings.Trim(text, "-*_= ") == "" || p.readMeta(span, text) {
		return
	}
	if match := labelled().FindStringSubmatch(text); match != nil {
		if role, known := labelOf(match[1] + match[2]); known {
			p.closeBlock()
			p.label, text = role, strings.TrimLeft(text[len(match[0]):], " \t—–")
		} else if match[1] != "" && strings.ContainsAny(match[0], ":：") {
			p.closeBlock()
		}
	}
	if text != "" {
		p.lines = append(p.lines, text)
	}
}

// readMeta takes any key above the content, and only known keys below it.
func (p *parser) readMeta(span source.Span, text string) bool {
	match, atTop := metaLine().FindStringSubmatch(text), len(p.note.blocks)+len(p.lines) == 0 && p.label == ""
	if match == nil || !atTop && !slices.Contains(knownKeys, metaKey(match[1])) {
		return false
	}
	p.setMeta(match[1], match[2])
	p.note.metaEnd = span.End
	if metaKey(match[1]) == "tags" {
		p.note.inYAML = false
	}
	return true
}

func (p *parser) readHeading(span source.Span, level int, title string) {
	p.closeBlock()
	role, isLabel := labelOf(title)
	p.label = ""
	switch {
	case isLabel && p.note != nil && level >= p.level && (p.level > 0 || level > 1):
		p.label = role
	case p.level == 0:
		if p.note.Title == "" {
			p.note.Title = title
			if p.note.metaEnd == 0 {
				p.note.metaEnd = span.End
			}
		}
	case level == p.level:
		p.open(p.file.LineOf(span.Start), span.End)
		p.note.Title = title
	case level < p.level:
		p.note = nil
	}
}

// closeBlock ends a paragraph. A label with no text yet passes to the next one.
func (p *parser) closeBlock() {
	if len(p.lines) > 0 {
		p.note.blocks = append(p.note.blocks, block{p.label, strings.Join(p.lines, " ")})
		p.lines, p.label = nil, ""
	}
}
