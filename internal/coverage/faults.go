package coverage

import (
	"fmt"
	"slices"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/tree"
)

// BlockKeys are the keys of a trigger block.
var BlockKeys = []string{"file_path_globs", "utterance_patterns", "tool_events", "schema_version", "risk_level", "pinned", "conflicts_with"}

// Faults returns why a block cannot be read as meant: it is unclosed, is not
// valid YAML, or has values of the wrong type.
func Faults(block *skill.Trigger) []tree.Problem {
	switch {
	case !block.Closed:
		return []tree.Problem{{Span: block.Span, Message: `the trigger block is never closed with "-->"`}}
	case len(block.Problems) > 0:
		problem := block.Problems[0]
		problem.Message = "the trigger block is not valid YAML: " + problem.Message
		return []tree.Problem{problem}
	}
	var faults typeFaults
	faults.optional(block.Root, "the trigger block", tree.Map)
	for _, field := range block.Root.Entries() {
		faults.field(field.Key, field.Value)
	}
	return faults
}

type typeFaults []tree.Problem

func (f *typeFaults) field(key string, value *tree.Node) {
	switch key {
	case "file_path_globs", "conflicts_with":
		f.list(value, key, tree.String)
	case "tool_events":
		f.list(value, key, tree.String, tree.Map)
	case "utterance_patterns":
		f.optional(value, key, tree.Map)
		for _, language := range value.Entries() {
			f.list(language.Value, key+"."+words.Shorten(language.Key, 40), tree.String)
		}
	case "schema_version":
		f.optional(value, key, tree.String, tree.Number)
	case "risk_level":
		f.optional(value, key, tree.String)
	case "pinned":
		f.optional(value, key, tree.Bool)
	}
}

func (f *typeFaults) list(value *tree.Node, name string, kinds ...tree.Kind) {
	f.optional(value, name, tree.List)
	for _, item := range value.Elements() {
		f.require(item, "an entry of "+name, kinds...)
	}
}

func (f *typeFaults) optional(value *tree.Node, name string, kinds ...tree.Kind) {
	if value != nil && value.Kind != tree.Null {
		f.require(value, name, kinds...)
	}
}

func (f *typeFaults) require(value *tree.Node, name string, kinds ...tree.Kind) {
	if slices.Contains(kinds, value.Kind) {
		return
	}
	wanted := make([]string, len(kinds))
	for i, kind := range kinds {
		wanted[i] = kind.String()
	}
	*f = append(*f, tree.Problem{Span: value.Span, Message: fmt.Sprintf("%s must be %s, not %s", name, words.Or(wanted), value.Kind)})
}
