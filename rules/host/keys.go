package host

import (
	"slices"
	"strings"

	"github.com/skilllint/skilllint/loader/tree"
)

// Keys says which frontmatter keys a host knows, and what it asks of them.
type Keys struct {
	// Known are the keys of a skill's frontmatter.
	Known KeyList
	// Closed reports that a skill with any other key is refused.
	Closed bool
	// Blocks are the maps under metadata that the host reads, the winner first.
	Blocks []string
	// Tools are the built-in names for allowed-tools. The list grows with each
	// release, and is empty where the names are not known.
	Tools []string
	// Hooks is nil unless a skill can declare hooks.
	Hooks *Hooks
	// RuleFiles describes the host's rule or instruction files, if it has any.
	RuleFiles RuleFormat

	names nameRules
	cap   descriptionCap
	// object finds what only this host holds against a skill.
	object objector
}

// ValueType is the type that a key's value must have.
type ValueType uint8

// The types.
const (
	// TextValue is a string.
	TextValue ValueType = iota
	// FlagValue is true or false, in any spelling that [Flag] takes.
	FlagValue
	// ListValue is a list of strings, or one string with separators.
	ListValue
	// MapValue is a map.
	MapValue
)

// String names the type as a message would: "a string".
func (t ValueType) String() string {
	return [...]string{"a string", "true or false", "a string or a list of strings", "a map"}[t]
}

// Accepts reports whether value has the type.
func (t ValueType) Accepts(value *tree.Node) bool {
	switch t {
	case FlagValue:
		_, ok := Flag(value)
		return ok
	case ListValue:
		return value.Is(tree.String) ||
			value.Is(tree.List) && !slices.ContainsFunc(value.Items, func(item *tree.Node) bool { return item.Kind >= tree.List })
	case MapValue:
		return value.Is(tree.Map)
	default:
		return value.Is(tree.String)
	}
}

// Flag reads a value as hosts read a switch: true, yes, on or 1 and their
// opposites, in any case, quoted or not.
func Flag(value *tree.Node) (on, ok bool) {
	switch strings.ToLower(strings.TrimSpace(value.Scalar())) {
	case "true", "yes", "on", "1":
		return true, true
	case "false", "no", "off", "0":
		return false, true
	default:
		return false, false
	}
}

// Key is one frontmatter key as one host knows it.
type Key struct {
	Name string
	// Aliases are other spellings that the host takes.
	Aliases []string
	// Doc is one sentence.
	Doc  string
	Type ValueType
	// Values, if any, are the allowed values.
	Values []string
	// OpenValues reports that Values are only the usual ones.
	OpenValues bool
	// AnyCase and Numbers report that Values may be in any letter case, and
	// that a number may stand for one.
	AnyCase, Numbers bool
	// Defaults are undocumented values that say what happens without the key.
	Defaults []string
	Required bool
	// MaxLength, unless 0, is the most code points that the value may have.
	MaxLength int
	// Strict reports that a value of another type makes the host refuse the
	// skill, and Coerced that it is turned into text. Otherwise it is ignored.
	Strict, Coerced bool
	// Client, if set, is the one program of the host that is known to be strict.
	Client string
	// Needs, if set, is the key without which this one has no effect.
	Needs string
	// SkillOnly keys have no effect in a command file.
	SkillOnly bool
	// Restricts marks a key that limits what the model may do, so that losing
	// it widens the skill's reach.
	Restricts bool
	Evidence  Evidence
}

// Choices returns the values to offer for the key.
func (k *Key) Choices() []string {
	if k.Type == FlagValue {
		return []string{"true", "false"}
	}
	return k.Values
}

// KeyList is a set of keys, in the order of the host's reference.
type KeyList []Key

// Find returns the key with the given name or alias, or nil.
func (l KeyList) Find(name string) *Key {
	for i := range l {
		if key := &l[i]; key.Name == name || slices.Contains(key.Aliases, name) {
			return key
		}
	}
	return nil
}

// Names returns the keys' names.
func (l KeyList) Names() []string {
	names := make([]string, len(l))
	for i := range l {
		names[i] = l[i].Name
	}
	return names
}

// Knowing returns the targets that know a key of a skill's frontmatter.
func Knowing(key string) []ID {
	var ids []ID
	for _, m := range models {
		if m.Keys.Known.Find(key) != nil {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// Hooks is the shape of the hooks key: a map from events to lists of groups,
// each with an optional matcher and a list of handlers.
type Hooks struct {
	// Events grow with each release.
	Events   []string
	Handlers []Handler
}

// Handler is one type of hook.
type Handler struct {
	Type string
	// Required are the keys that it must have besides its type.
	Required []string
}

// RuleFormat is what a host asks of its rule files. A limit of 0 is none.
type RuleFormat struct {
	// Keys are those of the header.
	Keys KeyList
	// AdvisedLines is the length that the vendor advises.
	AdvisedLines int
	// MaxChars limits a workspace's rule and MaxGlobalChars the user's one
	// global file, in code points, with the header.
	MaxChars, MaxGlobalChars int
	// MaxChainBytes is shared by the AGENTS.md files from the project's root
	// down to the working folder.
	MaxChainBytes int
	Evidence      Evidence
}
