package spec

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
		ID:       "metadata-type",
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.SafeFix,
		Summary:  "`metadata` is not a map of strings.",
		Why: "The specification makes every value a string, and a reader that holds to that fails on a list or turns version `1.10` into `1.1`. " +
			"Codex drops a skill whose `metadata` is not a map, or whose `short-description` is a list or a map. A block that a target " +
			"documents, such as `openclaw`, is no fault. Unless you chose the targets, a list, a map, a switch or a number that keeps its meaning is advice: " +
			"the hosts load it, and it is mostly there for another program to read.",
		Help:   "write the value as one string, in quotes",
		Source: specification,
		Bad:    rules.SkillExample(hostcheck.Sample("metadata:\n  version: 1.10\n")),
		Good:   rules.SkillExample(hostcheck.Sample("metadata:\n  version: \"1.10\"\n")),
		Checks: []rules.Check{rules.Skills.EachParsed(checkMetadata)},
	})
}

var wantsStrings = hostcheck.Effect{One: "wants a map of strings", Many: "want a map of strings", Severity: diag.Warning}

func checkMetadata(p *rules.Pass, s *skill.Skill) {
	field, found := s.Field("metadata")
	if !found || field.Value.Span.Len() == 0 {
		return
	}
	if !field.Value.Is(tree.Map) {
		reportNoMap(p, s, field)
		return
	}
	var nested []tree.Field
	for _, entry := range field.Value.Fields {
		value := entry.Value
		if value.Kind == tree.String || value.Kind == tree.Null || isHostBlock(p, s, entry) {
			continue
		}
		var harm hostcheck.Harm
		d := describeEntry(s, entry)
		switch {
		case value.Kind < tree.List:
			if !mayChange(entry.Key, s.File.Slice(value.Span)) {
				d.Severity = harmless(p)
			}
			// A tool that reads a switch may not take it in quotes.
			d.Fix = hostcheck.Quote(s.File, value, value.Kind == tree.Number)
		case entry.Key == "short-description":
			harm.AddReadings(hostcheck.Models(p), hostcheck.Alone(s, "metadata", field), entry.Key, wantsStrings)
		default:
			nested = append(nested, entry)
			continue
		}
		if p.Targets.Has(host.Spec) {
			harm.Add(host.Spec, wantsStrings)
		}
		harm.Report(p, d)
	}
	if len(nested) > 0 {
		reportNested(p, s, nested)
	}
}

func describeEntry(s *skill.Skill, entry tree.Field) diag.Diagnostic {
	return diag.Diagnostic{Span: hostcheck.Place(s.File, entry), Message: fmt.Sprintf("metadata.%s is %s", words.Shorten(entry.Key, 60), entry.Value.Kind)}
}

// reportNested makes one finding of all lists and maps: they stem from one
// decision, to keep structured data there.
func reportNested(p *rules.Pass, s *skill.Skill, entries []tree.Field) {
	d := describeEntry(s, entries[0])
	d.Severity = harmless(p)
	d.Help = `write each value as one string, or list it as "metadata.KEY" under allowed-keys in the config`
	if len(entries) > 1 {
		d.Message = fmt.Sprintf("%s, one of %s values that are lists or maps", d.Message, words.Number(len(entries)))
	}
	for _, entry := range entries[1:] {
		other := describeEntry(s, entry)
		d.Related = append(d.Related, diag.Related{Span: other.Span, Message: other.Message})
	}
	hostcheck.Report(p, host.Spec, wantsStrings, d)
}

func reportNoMap(p *rules.Pass, s *skill.Skill, field tree.Field) {
	var harm hostcheck.Harm
	harm.AddReadings(hostcheck.Models(p), hostcheck.Alone(s, "metadata", field), "metadata", wantsStrings)
	for _, m := range hostcheck.Models(p) {
		switch key := m.Keys.Known.Find("metadata"); {
		case key == nil || key.Coerced || field.Value.Kind == tree.Null:
		case m.ID == host.Spec:
			harm.Add(m.ID, wantsStrings)
		case m.Evidence == host.Observed:
			harm.Add(m.ID, hostcheck.Ignores)
		}
	}
	harm.Report(p, diag.Diagnostic{
		Span:    hostcheck.Place(s.File, field),
		Message: "metadata is " + field.Value.Kind.String() + ", not a map",
		Help:    `write it as indented "key: value" lines, or as JSON without quotes around it`,
	})
}

// mayChange recognises a version or a code that is another one once read as a number: 1.10, 007.
// Unless its key says otherwise, 0.10 is a rate, which stays the same.
func mayChange(key, written string) bool {
	whole, fraction, _ := strings.Cut(written, ".")
	mayBeVersion := whole != "0" || strings.Contains(strings.ToLower(key), "version")
	return mayBeVersion && len(fraction) > 1 && strings.HasSuffix(fraction, "0") || len(whole) > 1 && whole[0] == '0'
}

// harmless is the severity of a value that only the specification objects to.
func harmless(p *rules.Pass) diag.Severity {
	if p.Targets.Origin() == host.Chosen {
		return diag.Warning
	}
	return diag.Info
}

// isHostBlock reports whether a target reads the entry, the config allows it,
// or a rule about OpenClaw already says that it is misnamed.
func isHostBlock(p *rules.Pass, s *skill.Skill, entry tree.Field) bool {
	readsBlock := func(m *host.Model) bool { return slices.Contains(m.Keys.Blocks, entry.Key) }
	if slices.Contains(p.Settings.AllowedKeys, "metadata."+entry.Key) || slices.ContainsFunc(hostcheck.Models(p), readsBlock) {
		return true
	}
	return entry.Value.Kind == tree.Map && p.Targets.Has(host.OpenClaw) &&
		slices.ContainsFunc(openClawIgnores.Of(p.Context, s), func(loss host.Loss) bool { return loss.Span == entry.KeySpan })
}

var openClawIgnores = rules.NewFact(func(_ *rules.Context, s *skill.Skill) []host.Loss { return host.OpenClawMetadata(s).Ignored })
