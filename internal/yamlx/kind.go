package yamlx

import (
	"regexp"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/loader/tree"
)

var numberPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(0o[0-7]+|0x[0-9a-fA-F]+|[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$`)
})

func kindOf(it *item) tree.Kind {
	if it.style != tree.Plain || it.own != nil && forcesString(it.own.tag) {
		return tree.String
	}
	return plainKind(it.text)
}

// fitsTag reports whether a scalar's text is of the type that its tag asks for.
func fitsTag(it *item) bool {
	if it.own == nil {
		return true
	}
	want, typed := taggedKind(it.own.tag)
	return !typed || plainKind(it.text) == want
}

func taggedKind(tag string) (kind tree.Kind, typed bool) {
	switch tag {
	case "!!int", "!!float":
		return tree.Number, true
	case "!!bool":
		return tree.Bool, true
	case "!!null":
		return tree.Null, true
	}
	return tree.String, false
}

// forcesString reports whether a tag keeps a plain scalar from being resolved.
func forcesString(tag string) bool {
	_, typed := taggedKind(tag)
	return tag != "" && !typed
}

// plainKind resolves an unquoted scalar by the core schema.
func plainKind(text string) tree.Kind {
	switch text {
	case "", "~", "null", "Null", "NULL":
		return tree.Null
	case "true", "True", "TRUE", "false", "False", "FALSE":
		return tree.Bool
	}
	if strings.IndexByte("0123456789+-.", text[0]) >= 0 && numberPattern().MatchString(text) {
		return tree.Number
	}
	return tree.String
}
