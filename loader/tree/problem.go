package tree

import "github.com/skilllint/skilllint/loader/source"

// Cause is the reason why text is not valid YAML or JSON.
type Cause uint8

// The causes that are told apart. Syntax is any other.
const (
	Syntax Cause = iota
	UnquotedColon
	TabIndent
	RepeatedKey
	OverLimit
)

// Problem is a place where text is not valid YAML or JSON, worded for its
// author.
type Problem struct {
	Cause Cause
	Span  source.Span
	// Key is the key whose entry holds the problem, when that is known.
	Key string
	// Message is one lower-case line.
	Message string
}
