// Package yamlx reads YAML into a [tree.Node]. It is the one user of
// goccy/go-yaml.
//
// goccy's parser nests the tokens. Its lexer is not used: it gives no end
// positions, misplaces tokens after comments and CRLF, drops tabs from values
// and accepts text that agent hosts refuse. The scanner here supplies the
// tokens instead, and enforces the limits before goccy sees any.
package yamlx

import (
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// Limits on a document. Past one, parsing ends with a [tree.OverLimit] problem.
const (
	MaxBytes = 32 << 10
	MaxDepth = 64
	// MaxNodes counts keys and values, with aliases expanded.
	MaxNodes = 10_000
)

// maxKeys limits one map, which goccy builds in quadratic time.
const maxKeys = MaxNodes / 2

type limits struct {
	bytes, nodes int
}

// Parse reads the YAML 1.2 document that lies within text. Spans are offsets
// into text, and no string of the result shares memory with it.
//
// An empty document gives an empty map. Repeated keys are problems that still
// give a root; after any other problem the root is nil.
func Parse(text string, within source.Span) (*tree.Node, []tree.Problem) {
	return parse(text, within, limits{bytes: MaxBytes, nodes: MaxNodes})
}

// ParseLarge is [Parse] for a data file, of up to [source.MaxDocumentBytes].
func ParseLarge(text string, within source.Span) (*tree.Node, []tree.Problem) {
	return parse(text, within, limits{bytes: source.MaxDocumentBytes, nodes: 20 * MaxNodes})
}

func parse(text string, within source.Span, limit limits) (*tree.Node, []tree.Problem) {
	s := scanner{text: text[:within.End], pos: within.Start, lineStart: within.Start, limit: limit, dialect: Standard}
	if s.scan(); s.problem != nil {
		return nil, []tree.Problem{*s.problem}
	}
	return s.build(within.Start)
}
