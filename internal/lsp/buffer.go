package lsp

import (
	"net/url"
	"path/filepath"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/baseline"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

var emptyFile = source.Empty("")

// buffer is an open document. While it is open, its text is the truth.
type buffer struct {
	uri     string
	version int
	file    *source.File
	// encoding is the stored file's: editors hide a byte order mark that hosts see.
	encoding source.Encoding

	options  engine.Options
	baseline *baseline.Baseline
	// findings are those last published. shared are the ones among them that
	// take the whole collection to find, and are kept between saves.
	findings, shared []diag.Finding
	rules            []*rules.Rule
	targets          host.Targets
}

// newBuffer returns nil for a document that is no file.
func newBuffer(p *params) *buffer {
	parsed, err := url.Parse(p.TextDocument.URI)
	if err != nil || parsed.Scheme != "file" {
		return nil
	}
	path := parsed.Path
	if filepath.VolumeName(strings.TrimPrefix(path, "/")) != "" { // /C:/skills
		path = path[1:]
	}
	return &buffer{uri: p.TextDocument.URI, version: p.TextDocument.Version, file: source.New(source.Abs("/", path), []byte(p.TextDocument.Text))}
}

func uriOf(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(path, "/")}).String()
}

func (b *buffer) change(p *params) {
	b.version = p.TextDocument.Version
	for _, change := range p.ContentChanges {
		before, text := b.file, change.Text
		if change.Range != nil {
			span := b.span(*change.Range)
			text = before.Text[:span.Start] + text + before.Text[span.End:]
		}
		b.file = source.New(before.Path, []byte(text))
		b.shared = carryOver(b.shared, before.Text, b.file.Text)
	}
}

// carryOver moves findings past an edit, and drops those that it touched.
func carryOver(findings []diag.Finding, before, after string) (kept []diag.Finding) {
	edit := difference(before, after)
	for _, finding := range findings {
		finding.Fix = nil // its edits were made for the old text
		if finding.Span.Start > edit.Span.End {
			finding.Span.Start += len(after) - len(before)
			finding.Span.End += len(after) - len(before)
		} else if finding.Span.End >= edit.Span.Start && before != after {
			continue
		}
		kept = append(kept, finding)
	}
	return kept
}

// difference returns the one edit that turns before into after.
func difference(before, after string) diag.Edit {
	start := 0
	for start < len(before) && start < len(after) && before[start] == after[start] {
		start++
	}
	for start > 0 && !isBoundary(before, start) {
		start--
	}
	end, shift := len(before), len(after)-len(before)
	for end > start && end+shift > start && before[end-1] == after[end+shift-1] {
		end--
	}
	for !isBoundary(before, end) {
		end++
	}
	return diag.Edit{Span: source.Span{Start: start, End: end}, Text: after[start : end+shift]}
}

// isBoundary reports that offset is inside neither a character nor a CRLF.
func isBoundary(text string, offset int) bool {
	return offset == 0 || offset == len(text) || utf8.RuneStart(text[offset]) && text[offset-1:offset+1] != "\r\n"
}

func (b *buffer) offset(at position) int {
	line, units := b.file.LineSpan(at.Line+1), 0
	for offset, r := range b.file.Slice(line) {
		if units >= at.Character {
			return line.Start + offset
		}
		units += utf16.RuneLen(r)
	}
	return line.End
}

func (b *buffer) span(r textRange) source.Span {
	start := b.offset(r.Start)
	return source.Span{Start: start, End: max(start, b.offset(r.End))}
}

func rangeOf(file *source.File, span source.Span) textRange {
	at := func(offset int) position {
		p := file.Position(offset)
		return position{Line: p.Line - 1, Character: p.UTF16Column - 1}
	}
	return textRange{Start: at(span.Start), End: at(span.End)}
}
