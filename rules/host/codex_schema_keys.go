package host

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/tree"
)

// option is one value in [CodexOptionsFile].
type option struct {
	name string
	// kind is the type; a string may be written as any scalar.
	kind tree.Kind
	// fields are those of a map, and item is each entry of a list.
	fields []option
	item   *option
	// required fields take their map with them when they are missing.
	required bool
	// fatal and dropped return what is wrong with a value of the right type.
	fatal, dropped func(text string) string
}

var codexSchema = sync.OnceValue(func() option {
	text := func(name string, limit int) option {
		return option{name: name, kind: tree.String, dropped: longerThan(limit)}
	}
	required := func(o option) option { o.required = true; return o }
	port := func(name string) option { return option{name: name, kind: tree.Number, fatal: portFault} }
	tool := option{kind: tree.Map, fields: []option{
		required(text("type", 64)), required(text("value", 1024)),
		text("description", 1024), text("transport", 64), text("command", 1024), text("url", 1024),
		{name: "oauth", kind: tree.Map, fields: []option{port("callbackPort"), port("callback_port")}},
	}}
	return option{kind: tree.Map, fields: []option{
		{name: "interface", kind: tree.Map, fields: []option{
			text("display_name", 64), text("short_description", 1024), text("default_prompt", 1024),
			{name: "brand_color", kind: tree.String, dropped: colourFault},
			{name: "icon_small", kind: tree.String, dropped: iconFault},
			{name: "icon_large", kind: tree.String, dropped: iconFault},
		}},
		{name: "policy", kind: tree.Map, fields: []option{
			{name: "allow_implicit_invocation", kind: tree.Bool},
			{name: "products", kind: tree.List, item: &option{kind: tree.String, fatal: productFault}},
		}},
		{name: "dependencies", kind: tree.Map, fields: []option{{name: "tools", kind: tree.List, item: &tool}}},
	}}
})

func (o *CodexOptions) check(field tree.Field, want option) {
	value := field.Value
	span := value.Span
	if value.Style == tree.Block || span.Len() == 0 {
		span = field.KeySpan
	}
	switch {
	case value.Kind == tree.Null && (want.kind != tree.List || value.Span.Len() == 0):
		o.checkComment(field, want)
	case value.Kind != want.kind && (want.kind != tree.String || value.Kind >= tree.List):
		o.Fatal = append(o.Fatal, Loss{Span: span, Reason: fmt.Sprintf("%s is %s, not %s", field.Key, value.Kind, want.kind), Repair: retyped(value, want.kind)})
	case want.kind == tree.Map:
		o.checkMap(field, want)
	case want.kind == tree.List:
		for _, item := range value.Items {
			o.check(tree.Field{Key: "an entry of " + field.Key, KeySpan: o.File.LineAt(item.Span.Start), Value: item}, *want.item)
		}
	case want.fatal != nil && want.fatal(value.Text) != "":
		o.Fatal = append(o.Fatal, Loss{Span: span, Reason: field.Key + " " + want.fatal(value.Text)})
	case want.dropped != nil && want.dropped(value.Text) != "":
		o.Dropped = append(o.Dropped, Loss{Span: span, Reason: field.Key + " " + want.dropped(value.Text)})
	}
}

// checkComment finds a colour that YAML took for a comment.
func (o *CodexOptions) checkComment(field tree.Field, want option) {
	if want.name != "brand_color" {
		return
	}
	rest := o.File.LineAt(field.KeySpan.End)
	rest.Start = field.KeySpan.End
	if at := strings.IndexByte(o.File.Slice(rest), '#'); at >= 0 {
		rest.Start += at
		if colour := o.File.Slice(rest); colourFault(colour) == "" {
			o.Dropped = append(o.Dropped, Loss{Span: rest, Reason: "brand_color has no quotes, so YAML reads it as a comment", Repair: strconv.Quote(strings.TrimSpace(colour))})
		}
	}
}

func (o *CodexOptions) checkMap(holder tree.Field, want option) {
	seen := make([]bool, len(want.fields))
	for _, field := range holder.Value.Fields {
		switch at := slices.IndexFunc(want.fields, func(known option) bool { return known.name == field.Key }); {
		case at < 0:
			o.checkStray(field, want)
		case seen[at]:
			o.Fatal = append(o.Fatal, Loss{Span: field.KeySpan, Reason: field.Key + " is given twice"})
		default:
			seen[at] = true
			o.check(field, want.fields[at])
		}
	}
	for _, known := range want.fields {
		if known.required && strings.TrimSpace(holder.Value.Get(known.name).Scalar()) == "" {
			o.Dropped = append(o.Dropped, Loss{Span: holder.KeySpan, Reason: holder.Key + " has no " + known.name})
			return
		}
	}
}

// checkStray finds a key that is misspelt or under the wrong parent. Other
// unknown keys may be for other readers.
func (o *CodexOptions) checkStray(field tree.Field, holder option) {
	if field.Key == "allow_implicit_invocation" && field.Value.IsTrue() {
		return // The default, wherever it stands.
	}
	if meant, ok := suggest.Nearest(field.Key, holder.names()); ok {
		o.Dropped = append(o.Dropped, Loss{Span: field.KeySpan, Reason: fmt.Sprintf("%s is not spelt %q", words.Quote(field.Key), meant), Repair: meant})
		return
	}
	for _, section := range codexSchema().fields {
		if section.name != "dependencies" && slices.Contains(section.names(), field.Key) {
			o.Dropped = append(o.Dropped, Loss{Span: field.KeySpan, Reason: fmt.Sprintf("%s is not under %q", field.Key, section.name)})
		}
	}
}

func (o option) names() []string {
	names := make([]string, len(o.fields))
	for i, field := range o.fields {
		names[i] = field.name
	}
	return names
}

// retyped returns the value written as the wanted type, where that is plain.
func retyped(value *tree.Node, want tree.Kind) string {
	if on, ok := Flag(value); ok && want == tree.Bool {
		return strconv.FormatBool(on)
	}
	if want == tree.Number && portFault(value.Scalar()) == "" {
		return value.Text
	}
	return ""
}

func longerThan(limit int) func(string) string {
	return func(text string) string {
		if length := utf8.RuneCountInString(words.OneLine(text)); length > limit {
			return fmt.Sprintf("has %s characters; the limit is %s", words.Number(length), words.Number(limit))
		}
		return ""
	}
}

func portFault(text string) string {
	if _, err := strconv.ParseUint(text, 0, 16); err != nil {
		return "is not a port from 0 to 65535"
	}
	return ""
}

func productFault(text string) string {
	for _, product := range []string{"codex", "chatgpt", "atlas"} {
		if text == product || text == strings.ToUpper(product) {
			return ""
		}
	}
	return "is " + words.Quote(text) + ", not codex, chatgpt or atlas"
}

func colourFault(text string) string {
	digits, ok := strings.CutPrefix(strings.TrimSpace(text), "#")
	if text != "" && (!ok || len(digits) != len("RRGGBB") || !isHex(digits)) {
		return "is " + words.Quote(text) + ", not #RRGGBB"
	}
	return ""
}

func isHex(text string) bool { return strings.Trim(text, "0123456789abcdefABCDEF") == "" }

// iconFault allows "../../assets/", where a plugin keeps its shared icons.
func iconFault(text string) string {
	clean := path.Clean(text)
	if text == "" || strings.HasPrefix(clean, "assets/") && !strings.Contains(text, "../") || strings.HasPrefix(clean, "../../assets/") {
		return ""
	}
	return "is " + words.Quote(text) + ", not a path under assets/"
}
