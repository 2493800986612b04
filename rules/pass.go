package rules

import (
	"fmt"
	"time"

	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

// Env is what all checks of one run share.
type Env struct {
	// FS is the only way for a rule to read files; it may hold unsaved buffers.
	FS source.FS
	// WorkDir is the folder that paths in messages start from.
	WorkDir string
	// Paths are the files and folders being linted.
	Paths []string
	// Home is the user's home folder, or empty when the run must not look there.
	Home string
	Now  time.Time

	facts factCache
}

// Rel returns a path as a message should show it.
func (e *Env) Rel(path string) string { return source.Rel(e.WorkDir, path) }

// Scope is what applies at one document's place.
type Scope struct {
	// Root is the project's root: the repository's, else the working folder,
	// or the linted folder when that lies outside both.
	Root     string
	Targets  host.Targets
	Settings *Settings
}

// Settings is the part of the user's config that several rules share.
type Settings struct {
	// AllowedKeys and AllowedTools are accepted besides the documented ones.
	AllowedKeys, AllowedTools []string
	// GateFile, if set, is the absolute path of the gate file.
	GateFile string
	// ContextTokens, if set, is the context window that listings must fit.
	ContextTokens int
}

// Context is what a check can see.
type Context struct {
	*Env
	// Scope is the document's. Over a collection it is that of the first linted
	// path, with the targets of every document; see [Collection.ScopeOf].
	Scope
	// Collection is nil while documents are checked one by one.
	*Collection

	facts factCache
}

// Collection holds the documents of a run.
type Collection struct {
	documents map[*loader.Kind][]loader.Document
	// usual is the scope of every document that is not in scopes.
	usual  Scope
	scopes map[loader.Document]Scope
}

// Add appends a document. It is for the engine.
func (c *Collection) Add(kind *loader.Kind, document loader.Document, scope Scope) {
	if c.documents == nil {
		c.documents, c.scopes = map[*loader.Kind][]loader.Document{}, map[loader.Document]Scope{}
		c.usual = scope
	}
	c.documents[kind] = append(c.documents[kind], document)
	if scope != c.usual {
		c.scopes[document] = scope
	}
}

// ScopeOf returns what applies at a document's place.
func (c *Collection) ScopeOf(document loader.Document) Scope {
	if scope, ok := c.scopes[document]; ok {
		return scope
	}
	return c.usual
}

// Pass is one rule running on one document, or on the collection. A check must
// keep no state between passes, and must not use its pass concurrently or later.
type Pass struct {
	*Context
	Rule *Rule
	// Options holds what the config sets; read it with [OptionValue].
	Options map[string]Value
	// Report records a fault.
	Report func(diag.Diagnostic)
}

// Reportf records a fault at a span of the document being checked.
func (p *Pass) Reportf(span source.Span, format string, args ...any) {
	p.Report(diag.Diagnostic{Span: span, Message: fmt.Sprintf(format, args...)})
}

// TargetNames converts target ids for [diag.Diagnostic.Targets].
func TargetNames(ids ...host.ID) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = string(id)
	}
	return names
}
