package gate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

var gateKeys = []string{
	"id", "skill", "tier", "file_path", "tool_events_bash_if", "trigger_pattern", "trigger_pattern_en",
	"session_signals", "signal_match_targets", "signal_match_mode", "structured_signals", "require_completion_context",
}

// Parse parses a gate file. Entries may list a gate (id, tier, file_path), say
// how to detect it (skill, session_signals), or do both.
func Parse(file *source.File) *File {
	f := &File{File: file}
	root, problems := jsonx.Parse(file.Text)
	for _, problem := range problems {
		if root == nil {
			f.fail(problem.Span, "the gate file is not valid JSON: %s", problem.Message)
			return f
		}
		f.warn(problem.Span, "%s", problem.Message)
	}
	for _, entry := range f.entries(root) {
		if g := f.gate(entry); g != nil {
			f.Gates = append(f.Gates, g)
		}
	}
	if len(f.Errors) > 0 {
		f.Gates = nil
	}
	slices.SortStableFunc(f.Warnings, func(a, b Problem) int { return a.Span.Start - b.Span.Start })
	return f
}

func (f *File) fail(span source.Span, format string, args ...any) {
	f.Errors = append(f.Errors, Problem{Span: span, Message: fmt.Sprintf(format, args...)})
}

func (f *File) warn(span source.Span, format string, args ...any) {
	f.Warnings = append(f.Warnings, Problem{Span: span, Message: fmt.Sprintf(format, args...)})
}

func (f *File) entries(root *tree.Node) []*tree.Node {
	if root.Is(tree.List) {
		return root.Items
	}
	if !root.Is(tree.Map) {
		f.fail(root.Span, `the gate file must be a map with a "gates" list, not %s`, root.Kind)
		return nil
	}
	if date := root.Get("last_updated").Scalar(); len(date) >= len(time.DateOnly) {
		f.LastUpdated, _ = time.Parse(time.DateOnly, date[:len(time.DateOnly)]) // a date in another form is only not checked
	}
	if root.Get("gates") == nil && len(root.Fields) > 0 {
		f.warn(root.Fields[0].KeySpan, `the file has no "gates" list, so it declares no gate`)
	}
	return f.typed(root, "gates", tree.List).Elements()
}

// typed returns the value of key, or nil when it is absent, null or wrong.
func (f *File) typed(parent *tree.Node, key string, kind tree.Kind) *tree.Node {
	value := parent.Get(key)
	if value.Is(kind) {
		return value
	}
	if value != nil && value.Kind != tree.Null {
		f.fail(value.Span, "%q must be %s, not %s", key, kind, value.Kind)
	}
	return nil
}

func (f *File) gate(entry *tree.Node) *Gate {
	if !entry.Is(tree.Map) {
		f.fail(entry.Span, "a gate must be a map, not %s", entry.Kind)
		return nil
	}
	name := f.typed(entry, "id", tree.String)
	if skill := f.typed(entry, "skill", tree.String); strings.TrimSpace(name.Scalar()) == "" {
		name = skill
	}
	if strings.TrimSpace(name.Scalar()) == "" {
		f.Skipped = append(f.Skipped, Problem{Span: entry.Span, Message: `the entry has no "id" or "skill" and is skipped`})
		return nil
	}
	g := &Gate{
		Name: strings.TrimSpace(name.Text), File: f.File, Span: name.Span,
		Tier:             f.tier(entry.Get("tier")),
		HookEnforced:     isSet(entry.Get("tool_events_bash_if")),
		Situation:        f.typed(entry, "trigger_pattern", tree.String).Scalar(),
		SituationEnglish: f.typed(entry, "trigger_pattern_en", tree.String).Scalar(),
		Signals:          f.signals(entry),
		Structured:       f.structured(entry),
	}
	if path := f.typed(entry, "file_path", tree.String); path != nil {
		g.Path, g.PathSpan = path.Text, path.Span
	}
	f.misspeltKeys(entry)
	return g
}

// misspeltKeys passes other unknown keys: teams keep their own notes there.
func (f *File) misspeltKeys(entry *tree.Node) {
	for _, field := range entry.Fields {
		if meant, ok := suggest.Nearest(field.Key, gateKeys); ok && meant != field.Key && entry.Get(meant) == nil {
			f.warn(field.KeySpan, "the key %.60q is not read; did you mean %q?", field.Key, meant)
		}
	}
}

func (f *File) tier(value *tree.Node) Tier {
	tier := Tier(strings.ToUpper(strings.TrimSpace(value.Scalar())))
	if tier.Binding() || tier == Advisory {
		return tier
	}
	if isSet(value) && tier != NoTier {
		f.warn(value.Span, "the tier %.60q is unknown, so the gate is not binding; tiers are A, B, C and D", cmp.Or(value.Text, f.File.Slice(value.Span)))
	}
	return NoTier
}

func isSet(value *tree.Node) bool {
	if value.Is(tree.Bool) {
		return value.IsTrue()
	}
	return strings.TrimSpace(value.Scalar()) != "" || len(value.Elements())+len(value.Entries()) > 0
}

func (f *File) stringList(entry *tree.Node, key string) []*tree.Node {
	var items []*tree.Node
	for _, item := range f.typed(entry, key, tree.List).Elements() {
		if !item.Is(tree.String) {
			f.fail(item.Span, "an entry of %q must be a string, not %s", key, item.Kind)
		} else if item.Text != "" {
			items = append(items, item)
		}
	}
	return items
}

func (f *File) signals(entry *tree.Node) []Signal {
	tokens := f.stringList(entry, "session_signals")
	listed := make(map[string]bool, len(tokens))
	for _, token := range tokens {
		listed[token.Text] = true
	}
	targets := f.choices(entry, "signal_match_targets", listed, "both", "file", "error")
	modes := f.choices(entry, "signal_match_mode", listed, "substring", "word")
	signals := make([]Signal, len(tokens))
	for i, token := range tokens {
		target := targets[token.Text]
		signals[i] = Signal{Token: token.Text, InFiles: target != "error", InErrors: target != "file", WholeWord: modes[token.Text] == "word"}
	}
	return signals
}

// choices reads a map from tokens to valid values, the first the default.
func (f *File) choices(entry *tree.Node, key string, listed map[string]bool, valid ...string) map[string]string {
	chosen := map[string]string{}
	for _, field := range f.typed(entry, key, tree.Map).Entries() {
		switch {
		case !listed[field.Key]:
			f.warn(field.KeySpan, "%s names %.60q, which is not in session_signals", key, field.Key)
		case !slices.Contains(valid, field.Value.Text):
			f.warn(field.Value.Span, "%s has the unknown value %.60q and uses %q; the choices are %s", key, field.Value.Text, valid[0], strings.Join(valid, ", "))
		default:
			chosen[field.Key] = field.Value.Text
		}
	}
	return chosen
}

func (f *File) structured(entry *tree.Node) []StructuredSignal {
	if field, _ := entry.Field("require_completion_context"); isSet(field.Value) {
		f.warn(field.KeySpan, "require_completion_context is ignored: a transcript does not record it")
	}
	var signals []StructuredSignal
	for _, item := range f.stringList(entry, "structured_signals") {
		switch signal := StructuredSignal(item.Text); signal {
		case SubagentInvoked, LargeChange:
			signals = append(signals, signal)
		case "completion_context":
			f.warn(item.Span, "the structured signal completion_context is ignored: a transcript does not record it")
		default:
			f.warn(item.Span, "the structured signal %.60q is unknown; the choices are %s, %s", item.Text, SubagentInvoked, LargeChange)
		}
	}
	return signals
}
