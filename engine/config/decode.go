package config

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/skilllint/skilllint/internal/globs"
	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
)

// field is one key of a map that decodes into a T. The decoder and the JSON
// Schema are both made from lists of these.
type field[T any] struct {
	name, doc string
	required  bool
	schema    func(known []*rules.Rule) *schema
	decode    func(d *decoder, value *tree.Node, into *T)
}

// decoder collects every fault in a file, so that one run shows them all.
type decoder struct {
	file   *source.File
	dir    string
	known  []*rules.Rule
	errors []*Error
}

func (d *decoder) fail(at source.Span, format string, args ...any) {
	position := d.file.Position(at.Start)
	d.errors = append(d.errors, &Error{Path: d.file.Path, Line: position.Line, Column: position.Column, Span: at, Message: fmt.Sprintf(format, args...)})
}

func (d *decoder) failUnknown(at source.Span, what, name string, known []string) {
	if near, ok := suggest.Nearest(name, known); ok {
		d.fail(at, "unknown %s %q; did you mean %q?", what, name, near)
	} else if len(known) > 0 {
		d.fail(at, "unknown %s %q; use %s", what, name, words.Or(known))
	} else {
		d.fail(at, "unknown %s %q; there are none here", what, name)
	}
}

// decodeMap decodes in the order of fields, so a later one can rely on an earlier.
func decodeMap[T any](d *decoder, node *tree.Node, fields []field[T], into *T) {
	if !d.expect(node, tree.Map) {
		return
	}
	var names []string
	for _, f := range fields {
		names = append(names, f.name)
		if value := node.Get(f.name); value != nil && !value.Is(tree.Null) {
			f.decode(d, value, into)
		} else if f.required {
			d.fail(node.Span, "the key %q is missing", f.name)
		}
	}
	for _, entry := range node.Entries() {
		if !slices.Contains(names, entry.Key) {
			d.failUnknown(entry.KeySpan, "key", entry.Key, names)
		}
	}
}

// nested lifts the fields of a part into those of the whole.
func nested[Whole, Part any](fields []field[Part], part func(*Whole) *Part) []field[Whole] {
	var lifted []field[Whole]
	for _, f := range fields {
		lifted = append(lifted, field[Whole]{name: f.name, doc: f.doc, required: f.required, schema: f.schema,
			decode: func(d *decoder, value *tree.Node, whole *Whole) { f.decode(d, value, part(whole)) }})
	}
	return lifted
}

func (d *decoder) expect(node *tree.Node, kind tree.Kind) bool {
	if !node.Is(kind) {
		d.fail(node.Span, "this must be %s, not %s", kind, node.Kind)
	}
	return node.Is(kind)
}

func (d *decoder) checkVersion(node *tree.Node) bool {
	if node == nil || node.Scalar() == strconv.Itoa(Version) {
		return true
	}
	d.fail(node.Span, "this skilllint reads config version %d, not %s; upgrade skilllint or correct the version", Version, words.Quote(d.file.Slice(node.Span)))
	return false
}

func (d *decoder) text(node *tree.Node) string {
	if node.Is(tree.List) || node.Is(tree.Map) || node.Scalar() == "" {
		d.fail(node.Span, "this must be a string that is not empty")
	}
	return node.Scalar()
}

func (d *decoder) path(node *tree.Node) string { return source.Abs(d.dir, d.text(node)) }

func (d *decoder) number(node *tree.Node) int {
	n, err := strconv.Atoi(node.Scalar())
	if err != nil || n < 0 || !node.Is(tree.Number) {
		d.fail(node.Span, "this must be a whole number that is not negative")
	}
	return n
}

// items takes one string as a list of one.
func (d *decoder) items(node *tree.Node) []*tree.Node {
	if node.Is(tree.String) {
		return []*tree.Node{node}
	}
	d.expect(node, tree.List)
	return node.Elements()
}

func (d *decoder) texts(node *tree.Node) []string {
	var texts []string
	for _, item := range d.items(node) {
		texts = append(texts, d.text(item))
	}
	return texts
}

func (d *decoder) filter(node *tree.Node) *globs.Filter {
	var patterns []string
	for _, item := range d.items(node) {
		pattern := d.text(item)
		if _, err := globs.NewFilter([]string{pattern}); err != nil && pattern != "" {
			d.fail(item.Span, "%v", err)
		}
		patterns = append(patterns, pattern)
	}
	filter, _ := globs.NewFilter(patterns) // each pattern's fault is reported above
	return filter
}
