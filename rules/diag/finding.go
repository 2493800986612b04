package diag

import (
	"cmp"

	"github.com/skilllint/skilllint/loader/source"
)

// Finding is a diagnostic after the engine has placed and rated it.
type Finding struct {
	Rule     string   `json:"rule"`
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	Help     string   `json:"help"`
	Targets  []string `json:"targets"`
	Location
	Related []RelatedLocation `json:"related"`
	Fix     *Fix              `json:"fix,omitempty"`
	// Document is the absolute path of the document whose check found it: for
	// a fault in a bundled file, the SKILL.md.
	Document string `json:"-"`
	// Folder is the diagnostic's.
	Folder string `json:"-"`
}

// Location is a range in a file. Lines and columns start at 1, columns count
// code points, and the end is exclusive.
type Location struct {
	// Path is relative to the working folder.
	Path      string `json:"path"`
	Line      int    `json:"line"`
	Column    int    `json:"column"`
	EndLine   int    `json:"end_line"`
	EndColumn int    `json:"end_column"`
	// File is the absolute path.
	File string      `json:"-"`
	Span source.Span `json:"-"`
}

// RelatedLocation is another place that explains a finding.
type RelatedLocation struct {
	Location
	Message string `json:"message"`
}

// Locate places a span of file, naming the file as seen from workDir.
func Locate(file *source.File, span source.Span, workDir string) Location {
	start, end := file.Position(span.Start), file.Position(max(span.Start, span.End))
	return Location{
		Path: source.Rel(workDir, file.Path), File: file.Path, Span: span,
		Line: start.Line, Column: start.Column, EndLine: end.Line, EndColumn: end.Column,
	}
}

// Compare orders findings by path, line, column and rule.
func Compare(a, b Finding) int {
	if byPath := cmp.Compare(a.Path, b.Path); byPath != 0 {
		return byPath
	}
	return cmp.Or(
		cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column), cmp.Compare(a.Rule, b.Rule),
		cmp.Compare(a.Message, b.Message), cmp.Compare(a.Document, b.Document),
	)
}

// Count returns how many of the findings have the given severity.
func Count(findings []Finding, severity Severity) int {
	count := 0
	for i := range findings {
		if findings[i].Severity == severity {
			count++
		}
	}
	return count
}
