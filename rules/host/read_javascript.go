package host

import (
	"encoding/json"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/loader/tree"
)

// What JavaScript, in which most hosts are written, makes of YAML values.

func isJSSpace(r rune) bool { return r == 0xfeff || r != 0x85 && unicode.IsSpace(r) }

func jsTrim(text string) string { return strings.TrimFunc(text, isJSSpace) }

// fitsJSDot reports whether the pattern ".*" matches all of a line.
func fitsJSDot(line string) bool { return !strings.ContainsAny(line, "\r\u2028\u2029") }

// jsString is String(value), except that null and an absent value give "".
func jsString(value *tree.Node) string {
	switch {
	case value.Is(tree.Number):
		return jsNumber(value.Text)
	case value.Is(tree.Bool):
		return strings.ToLower(value.Text)
	case value.Is(tree.Map):
		return "[object Object]"
	case value.Is(tree.List):
		items := make([]string, len(value.Items))
		for i, item := range value.Items {
			items[i] = jsString(item)
		}
		return strings.Join(items, ",")
	}
	return decoded(value.Scalar())
}

func jsNumber(text string) string {
	text = strings.NewReplacer(".inf", "inf", ".nan", "nan").Replace(strings.ToLower(text))
	number, _ := strconv.ParseFloat(text, 64)
	if strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0o") {
		whole, _ := strconv.ParseUint(text, 0, 64)
		number = float64(whole)
	}
	if number == 0 {
		return "0"
	}
	if math.IsInf(number, 0) || math.IsNaN(number) {
		return strings.NewReplacer("+", "", "Inf", "Infinity").Replace(strconv.FormatFloat(number, 'g', -1, 64))
	}
	// encoding/json writes numbers by JavaScript's rules.
	written, _ := json.Marshal(number)
	return string(written)
}

// jsJSON is JSON.stringify(value).
func jsJSON(value *tree.Node) string {
	var parts []string
	switch value.Kind {
	case tree.Null:
		return "null"
	case tree.String:
		return jsQuote(value.Text)
	case tree.List:
		for _, item := range value.Items {
			parts = append(parts, jsJSON(item))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case tree.Map:
		for _, field := range value.Fields {
			parts = append(parts, jsQuote(spacedKey(field.Key))+":"+jsJSON(field.Value))
		}
		return "{" + strings.Join(parts, ",") + "}"
	default:
		return jsString(value)
	}
}

// spacedKey writes a map that is used as a key, as in the placeholder {{name}},
// the way the yaml package does.
func spacedKey(key string) string {
	if len(key) > 2 && key[0] == '{' && key[len(key)-1] == '}' {
		return "{ " + strings.TrimSpace(key[1:len(key)-1]) + " }"
	}
	return key
}

func jsQuote(text string) string { return string(jsonx.Encode(decoded(text))) }

var (
	datePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\d{4}-(\d\d-\d\d|\d\d?-\d\d?([Tt]|[ \t]+)\d\d?:\d\d:\d\d(\.\d*)?([ \t]*(Z|[-+]\d\d?(:\d\d)?))?)$`)
	})
	oldNumberPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^[-+]?(0b[01_]+|0x[\da-fA-F_]+|0[0-7_]+|(0|[1-9][\d_]*)(\.[\d_]*)?([eE][-+]?\d+)?|[1-9][\d_]*(:[0-5]?\d)+(\.[\d_]*)?)$`)
	})
)

// isJSYAMLString reports whether js-yaml gives a string for a value. It has
// dates, and version 3 has the numbers of YAML 1.1, such as 1_000 and 10:30.
func isJSYAMLString(value *tree.Node, version3 bool) bool {
	switch {
	case value == nil:
		return false
	case value.Style != tree.Plain || value.Text == "" || !strings.ContainsAny(value.Text[:1], digits+"+-"):
		return value.Kind == tree.String
	case datePattern().MatchString(value.Text):
		return false
	case version3:
		return !oldNumberPattern().MatchString(value.Text)
	}
	return value.Kind == tree.String
}
