package convert

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules/host"
)

const whenToUse = "when_to_use"

// portableHeader is written anew, as strict YAML: the source's may be broken,
// or use anchors from keys that are dropped.
func (c *converter) portableHeader() string {
	standard := host.Get(host.Spec).Keys.Known
	description, merged := c.portableDescription(standard.Find("description").MaxLength)
	if written := c.keys.Get("name").Scalar(); written != c.name && written != "" {
		c.warn("the name %s became %s", words.Quote(written), words.Quote(c.name))
	}
	header := entry("name", c.name) + entry("description", description)
	metadata := lastOfEach(c.keys.Get("metadata"))
	for _, field := range lastOfEach(c.keys) {
		isStandard, isScalar := standard.Find(field.Key) != nil, field.Value.Kind < tree.List
		switch {
		case field.Key == "name", field.Key == "description", field.Key == whenToUse && merged:
		case field.Key == "metadata" && field.Value.Kind == tree.Map:
		case field.Key == "allowed-tools" && field.Value.Kind == tree.List:
			header += entry(field.Key, joinItems(field.Value))
		case !isScalar, field.Value.Kind == tree.Null, field.Key == "metadata":
			c.dropKey(field, "")
		case isStandard:
			header += entry(field.Key, field.Value.Scalar())
		case c.keys.Get("metadata", field.Key) != nil:
			c.dropKey(field, " (metadata has a key of that name)")
		default:
			metadata = append(metadata, field)
			c.warnIfRestricts(field)
			if len(host.Knowing(field.Key)) > 0 {
				c.plan.Dropped = append(c.plan.Dropped, "field "+field.Key+" (kept under metadata, where it has no effect)")
			}
		}
	}
	if len(metadata) > 0 {
		header += "metadata:\n"
	}
	for _, field := range metadata {
		if field.Value.Kind < tree.List {
			header += "  " + entry(field.Key, field.Value.Scalar())
		} else {
			header += "  " + entry(field.Key, flow(field.Value))
			c.plan.Dropped = append(c.plan.Dropped, "field metadata."+field.Key+" (kept as a string, where it has no effect)")
		}
	}
	return header
}

func (c *converter) portableDescription(limit int) (description string, merged bool) {
	more := oneLine(c.keys.Get(whenToUse).Scalar())
	if more == "" {
		return c.description, false
	}
	if joined := c.description + " " + more; utf8.RuneCountInString(joined) <= limit {
		return joined, true
	}
	c.warn("%s would take the description past %s characters, and was not added to it", whenToUse, words.Number(limit))
	return c.description, false
}

func entry(key, value string) string { return yamlx.Quote(key) + ": " + yamlx.Quote(value) + "\n" }

// lastOfEach returns a map's entries without those that a later one overrides.
func lastOfEach(node *tree.Node) []tree.Field {
	last := map[string]*tree.Node{}
	for _, field := range node.Entries() {
		last[field.Key] = field.Value
	}
	return slices.DeleteFunc(slices.Clone(node.Entries()), func(field tree.Field) bool {
		if last[field.Key] != field.Value {
			return true
		}
		delete(last, field.Key)
		return false
	})
}

func joinItems(list *tree.Node) string {
	var items []string
	for _, item := range list.Items {
		items = append(items, item.Scalar())
	}
	return strings.Join(items, " ")
}

// flow writes a value on one line that YAML and JSON5 read alike.
func flow(node *tree.Node) string {
	var items []string
	switch node.Kind {
	case tree.String:
		return yamlx.AlwaysQuote(node.Text)
	case tree.List:
		for _, item := range node.Items {
			items = append(items, flow(item))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case tree.Map:
		for _, field := range lastOfEach(node) {
			items = append(items, yamlx.AlwaysQuote(field.Key)+": "+flow(field.Value))
		}
		return "{" + strings.Join(items, ", ") + "}"
	}
	return cmp.Or(strings.ToLower(node.Scalar()), "null")
}
