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

// forcesString reports whether a tag keeps a plain scalar from being resolved.
func forcesString(tag string) bool {
	return tag != "" && tag != "!!int" && tag != "!!float" && tag != "!!bool" && tag != "!!null"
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
