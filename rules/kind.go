package rules

import (
	"github.com/skilllint/skilllint/loader"
)

// Kind is a kind of document, with the Go type D that its Parse returns. A kind
// needs no registration: the engine looks for the kinds that its rules read.
type Kind[D loader.Document] struct {
	*loader.Kind
	// Locate, if set, names files to read besides those under the linted
	// paths, such as one at the project's root. They must exist.
	Locate func(*Context) []string
	// Shrink, if set, returns the part of a document that is kept for rules
	// over the collection. Offsets must mean the same in both.
	Shrink func(D) D
	// Worse, if set, reports that a fix has harmed a document.
	Worse func(before, after D) bool
	// Reading, if set, sums up what hosts read from a document. A suppression
	// comment that changes it is refused.
	Reading func(D) string
	// Specimen, if set, reports that a document is kept as material and not for
	// use. Its findings are then advice, but for those on security.
	Specimen func(*Context, D) bool
	// Unread, if set, reports that the targets which a finding names do not read
	// the document where it lies. That finding is then advice.
	Unread func(p *Pass, document D, targets []string) bool
}

// AnyKind is a [Kind] of any document type, as the engine sees it.
type AnyKind struct {
	*loader.Kind
	Locate   func(*Context) []string
	Shrink   func(loader.Document) loader.Document
	Worse    func(before, after loader.Document) bool
	Reading  func(loader.Document) string
	Specimen func(*Context, loader.Document) bool
	Unread   func(*Pass, loader.Document, []string) bool
}

// Check is a function bound to the documents that it reads.
type Check struct {
	// Kinds are loaded for it. Document is given those of the first.
	Kinds []AnyKind
	// One of the two is set.
	Document   func(*Pass, loader.Document)
	Collection func(*Pass)
}

// Each checks the documents one by one.
func (k *Kind[D]) Each(check func(*Pass, D)) Check {
	return Check{Kinds: []AnyKind{k.Any()}, Document: func(p *Pass, document loader.Document) {
		if typed, ok := document.(D); ok {
			check(p, typed)
		}
	}}
}

// EachParsed is Each, but skips a document whose Parsed method is false, so
// that broken YAML is not also reported as a missing key.
func (k *Kind[D]) EachParsed(check func(*Pass, D)) Check {
	return k.Each(func(p *Pass, document D) {
		if loader.IsParsed(document) {
			check(p, document)
		}
	})
}

// All checks the documents together, in the order of their paths and after
// Shrink. The documents of each kind in also are there for [Kind.In].
func (k *Kind[D]) All(check func(*Pass, []D), also ...AnyKind) Check {
	return Check{Kinds: append([]AnyKind{k.Any()}, also...), Collection: func(p *Pass) { check(p, k.In(p.Collection)) }}
}

// In returns the collection's documents of this kind, in a new slice.
func (k *Kind[D]) In(collection *Collection) []D {
	documents := collection.documents[k.Kind]
	typed := make([]D, 0, len(documents))
	for _, document := range documents {
		if document, ok := document.(D); ok {
			typed = append(typed, document)
		}
	}
	return typed
}

// Any returns the kind without its document type.
func (k *Kind[D]) Any() AnyKind {
	return AnyKind{
		Kind:   k.Kind,
		Locate: k.Locate,
		Shrink: func(document loader.Document) loader.Document {
			if typed, ok := document.(D); ok && k.Shrink != nil {
				return k.Shrink(typed)
			}
			return document
		},
		Worse: func(before, after loader.Document) bool {
			old, wasOfKind := before.(D)
			fixed, isOfKind := after.(D)
			return wasOfKind && (!isOfKind || k.Worse != nil && k.Worse(old, fixed))
		},
		Reading: func(document loader.Document) string {
			if typed, ok := document.(D); ok && k.Reading != nil {
				return k.Reading(typed)
			}
			return ""
		},
		Specimen: func(c *Context, document loader.Document) bool {
			typed, ok := document.(D)
			return ok && k.Specimen != nil && k.Specimen(c, typed)
		},
		Unread: func(p *Pass, document loader.Document, targets []string) bool {
			typed, ok := document.(D)
			return ok && k.Unread != nil && k.Unread(p, typed, targets)
		},
	}
}

// Unreadables is the kind of the files, folders and links that could not be
// read, whatever they were meant to be.
var Unreadables = &Kind[*loader.Unreadable]{Kind: &loader.Kind{Name: "unreadable file", Match: func(string) bool { return false }}}
