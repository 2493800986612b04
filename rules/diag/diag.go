// Package diag holds what rules report and what a run returns.
package diag

import (
	"fmt"

	"github.com/skilllint/skilllint/loader/source"
)

// Severity says how much a finding matters. The zero value means "not set".
type Severity uint8

const (
	// Info is advice.
	Info Severity = iota + 1
	// Warning means that the document loads but something is broken or lost.
	Warning
	// Error means that a target rejects or misreads the document, or that it
	// breaks a MUST of the specification.
	Error
)

var severityNames = [...]string{"", "info", "warning", "error"}

func (s Severity) String() string { return severityNames[s] }

// MarshalText implements [encoding.TextMarshaler].
func (s Severity) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Severity) UnmarshalText(text []byte) error {
	for severity := Info; severity <= Error; severity++ {
		if severity.String() == string(text) {
			*s = severity
			return nil
		}
	}
	return fmt.Errorf("unknown severity %q; use error, warning or info", text)
}

// Diagnostic is a fault as a rule reports it.
type Diagnostic struct {
	// File defaults to the document being checked. A rule over a collection
	// must set it.
	File *source.File
	Span source.Span
	// Message is one lower-case line with the value and the limit.
	Message string
	// Help is the remedy; it defaults to the rule's.
	Help string
	// Severity defaults to the rule's. The user's config overrides both.
	Severity Severity
	// Targets are the ids of the targets that it hurts, if it concerns hosts.
	Targets []string
	Related []Related
	// Folder, if set, says that every document below it shares in the fault, so
	// that a run over only some of them still reports it.
	Folder string
	Fix    *Fix
}

// Related is another place that explains a diagnostic.
type Related struct {
	// File defaults to the diagnostic's.
	File    *source.File
	Span    source.Span
	Message string
}

// Fix is a change to the diagnostic's file that removes the fault.
type Fix struct {
	// Title is a verb phrase: "quote the value".
	Title string `json:"title"`
	// Safe fixes touch only the frontmatter and the encoding, keep the text
	// that the author meant, and leave no host worse off.
	Safe bool `json:"safe"`
	// Edits are applied together or not at all.
	Edits []Edit `json:"-"`
	// ToUTF8 stores the file as UTF-8 without a byte order mark.
	ToUTF8 bool `json:"-"`
}

// Edit replaces a span of a file's text. An empty span inserts.
type Edit struct {
	Span source.Span
	Text string
}

// Replace returns a fix of one edit. It is unsafe until Safe is set.
func Replace(title string, span source.Span, text string) *Fix {
	return &Fix{Title: title, Edits: []Edit{{Span: span, Text: text}}}
}
