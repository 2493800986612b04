package keys

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "field-type",
		Family:   family,
		Severity: diag.Error,
		Fix:      rules.SafeFix,
		Summary:  "A key's value has the wrong type.",
		Why: "YAML reads `[file]` as a list and `123` as a number. OpenCode drops a skill whose name or description is not a string, and " +
			"Copilot CLI one whose `argument-hint` is not. A switch that is neither true nor false keeps its default. " +
			"Records under `arguments`, `agent`, `compatibility` or `context` that nothing depends on are advice.",
		Help:   "write the value as the type that the key takes; text needs quotes if it looks like something else",
		Source: references,
		Bad:    example("argument-hint: [file]\n").For("copilot"),
		Good:   example("argument-hint: \"[file]\"\n").For("copilot"),
		Checks: hostcheck.SkillsAndCommands(checkTypes),
	})
}

func checkTypes(p *rules.Pass, s hostcheck.Subject) {
	for _, field := range s.Frontmatter.Root.Entries() {
		// Blank values and a skill's metadata have rules of their own.
		if field.Value.Kind == tree.Null || field.Key == "metadata" && !s.IsCommand {
			continue
		}
		if harm, want := typeHarm(s, field); !harm.IsZero() && !hostcheck.IsCut(s.File, field) {
			d := wrongType(s, field, want)
			d.Severity = hostcheck.Ceiling(p, s.Skill)
			if p.Targets.Origin() != host.Chosen && isOfAnotherSchema(s, field) {
				d.Severity = diag.Info
			}
			harm.Report(p, d)
		} else if field.Key == "allowed-tools" && field.Value.Kind == tree.List && len(s.Models) == 1 {
			hostcheck.Report(p, host.Spec, hostcheck.Does(diag.Info, "wants one string with spaces between the tools"),
				diag.Diagnostic{Span: hostcheck.Place(s.File, field), Message: "allowed-tools is a list", Help: "write the tools on one line, with spaces between them"})
		}
	}
}

// isOfAnotherSchema recognises records that document a persona, parameters, needs or reading, under
// keys that were the author's own before a host took them. Nothing depends on them.
func isOfAnotherSchema(s hostcheck.Subject, field tree.Field) bool {
	isRecord := func(node *tree.Node) bool { return node.Is(tree.Map) }
	return field.Key == "arguments" && slices.ContainsFunc(field.Value.Elements(), isRecord) && !usesNamedArgument(s, field.Value) ||
		field.Key == "agent" && isRecord(field.Value) && s.Get("context") == nil ||
		field.Key == "compatibility" && field.Value.Kind >= tree.List ||
		field.Key == "context" && field.Value.Kind >= tree.List && !strings.Contains(s.File.Slice(field.Value.Span), "fork")
}

func usesNamedArgument(s hostcheck.Subject, records *tree.Node) bool {
	const most = 20
	items := records.Elements()
	return slices.ContainsFunc(items[:min(len(items), most)], func(item *tree.Node) bool {
		name := item.Get("name").Scalar()
		return name != "" && strings.Contains(s.File.Text, "$"+name)
	})
}

// typeHarm also returns the key whose type the value lacks.
func typeHarm(s hostcheck.Subject, field tree.Field) (harm hostcheck.Harm, want *host.Key) {
	var alone *skill.Skill
	isRead := field.Key == "name" || field.Key == "description"
	for _, m := range s.Models {
		key := m.Keys.Known.Find(field.Key)
		if key == nil || key.SkillOnly && s.IsCommand || isLevel(key, field.Value) {
			continue
		}
		accepted := key.Type.Accepts(field.Value)
		if accepted && !(isRead && mayBeDate(field.Value)) {
			continue
		}
		want = key
		switch {
		case m.ID == host.Spec && !accepted && key.Type == host.TextValue && field.Value.Kind < tree.List:
			// Its validator reads any scalar as text; other readers do not.
			harm.Add(m.ID, hostcheck.Does(diag.Warning, "wants a string"))
		case isRead:
			if alone == nil {
				alone = hostcheck.Alone(s.Skill, field.Key, field)
			}
			// Another fault, such as the folder's name, may degrade a scalar.
			if field.Value.Kind >= tree.List || m.Read(alone).Verdict == host.Rejected {
				harm.AddReadings([]*host.Model{m}, alone, field.Key, hostcheck.Forbids)
			}
		case key.Strict && key.Client != "":
			harm.Add(m.ID, hostcheck.Does(diag.Error, hostcheck.Drops.One+" in "+key.Client))
		case key.Strict:
			harm.Add(m.ID, hostcheck.EffectOf(m, host.Rejected, key.Name, hostcheck.Forbids))
		case key.Coerced:
			harm.Add(m.ID, hostcheck.Effect{One: "converts it to text", Many: "convert it to text", Severity: diag.Info})
		case m.ID == host.Spec:
			harm.Add(m.ID, hostcheck.Forbids)
		case key.Restricts:
			harm.Add(m.ID, hostcheck.Ignores.At(diag.Error))
		default:
			harm.Add(m.ID, hostcheck.Ignores)
		}
	}
	return harm, want
}

// mayBeDate reports whether a string may be a date or a number to a reader of
// YAML 1.1, as 2024-01-15 and 1_000 are.
func mayBeDate(value *tree.Node) bool {
	const longest = 40
	return value.Style == tree.Plain && value.Text != "" && len(value.Text) <= longest && strings.ContainsAny(value.Text[:1], "0123456789+-.")
}

// isLevel reports whether value is a number where a key with named levels also
// takes one.
func isLevel(key *host.Key, value *tree.Node) bool { return key.Numbers && value.Kind == tree.Number }

func wrongType(s hostcheck.Subject, field tree.Field, key *host.Key) diag.Diagnostic {
	value, want := field.Value, key.Type
	is := value.Kind.String()
	switch {
	case want == host.FlagValue && value.Kind < tree.List:
		is = words.Quote(value.Text)
	case want == host.TextValue && value.Kind == tree.String:
		is = "a date or a number in YAML 1.1"
	case want == host.ListValue && value.Kind == tree.List:
		is = "a list that holds lists or maps"
	}
	d := diag.Diagnostic{Span: hostcheck.Place(s.File, field), Message: fmt.Sprintf("%s is %s, not %s", field.Key, is, want), Help: "write it as " + want.String()}
	if len(key.Values) > 0 {
		d.Help = "use a value such as " + words.Or(key.Values)
	} else if want == host.TextValue {
		// Brackets belong in a hint. Elsewhere they may be a real list, which
		// quotes would keep but not mend.
		isText := value.Kind < tree.List || field.Key == "argument-hint"
		if d.Fix = hostcheck.Quote(s.File, value, isText); d.Fix != nil {
			d.Help = "put the value in quotes"
		}
	}
	return d
}
