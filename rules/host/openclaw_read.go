package host

import (
	"cmp"
	"strings"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

var openClawReader = reader{
	parser: parser{
		encodings: []source.Encoding{source.UTF8BOM},
		split:     splitForOpenClaw,
		dialect:   &yamlx.NodeYAML,
		repairs:   []repair{repairForOpenClaw, repairForOpenClaw, repairForOpenClaw},
	},
	interpret: interpretForOpenClaw,
	notes: []Note{
		{"Encoding", "UTF-8, with or without a byte order mark.", Observed},
		{"Fences", "`---` at the start of a line, with only blanks after it. A lone CR ends a line too.", Observed},
		{"YAML", "The npm package `yaml`, core schema. A repeated key is an error.", Observed},
		{"Repair", "The failing line is quoted if it is the top-level `description`, or `read_when` or `summary` with a `: `.", Observed},
		{"Failure", "The skill is dropped, with a message.", Observed},
		{"Name", "The folder's when missing or empty.", Observed},
		{"Description", "Required. A list or a map becomes JSON text.", Observed},
		{"Hidden", "With `disable-model-invocation`.", Observed},
	},
}

// splitForOpenClaw leaves out the line ending before the closing fence.
func splitForOpenClaw(text string) (source.Span, int, bool) {
	header, body, found := standardSplit(text)
	header.End = header.Start + len(strings.TrimSuffix(strings.TrimSuffix(text[header.Start:header.End], "\n"), "\r"))
	return header, body, found
}

func repairForOpenClaw(draft *yamlx.Draft, result yamlx.Result) []yamlx.Edit {
	stop := result.Stop
	if stop.Value < 0 || stop.Column > 0 || strings.ContainsAny(draft.Text[stop.Value:max(stop.Value, stop.At)], "\r\n") {
		return nil
	}
	line := draft.Text[stop.Value:]
	if end := strings.IndexAny(line, "\r\n"); end >= 0 {
		line = line[:end]
	}
	value := jsTrim(line)
	isColon := result.Problems[0].Cause == tree.UnquotedColon && strings.Contains(value, ": ")
	if stop.Key != "description" && (!isColon || stop.Key != "read_when" && stop.Key != "summary") {
		return nil
	}
	if value == "" || !fitsJSDot(value) || strings.ContainsAny(draft.Text[stop.Value-2:stop.Value], " \t") {
		return nil
	}
	// An unclosed quote or bracket fails at the next line, if there is one.
	if stop.Unclosed && stop.Value+len(line) < len(draft.Text) {
		return nil
	}
	return []yamlx.Edit{{Start: stop.Value, End: stop.Value + len(line), Text: " " + jsQuote(unquoted(value))}}
}

func interpretForOpenClaw(s *skill.Skill, p parsed) Reading {
	if p.fault != nil {
		return verdictOf(Rejected, *p.fault)
	}
	reading := Reading{
		Name:        cmp.Or(openClawValue(s, p, "name"), jsTrim(s.Folder)),
		Description: openClawValue(s, p, "description"),
		Keys:        p.root,
	}
	switch {
	case reading.Description == "":
		return rejectedFor(p.root, "description")
	case p.root.Get("disable-model-invocation") != nil && isYes(openClawValue(s, p, "disable-model-invocation")):
		return reading.judged(Hidden, *fieldFault(p.root, "disable-model-invocation", "disable-model-invocation is set"))
	}
	return reading
}

// openClawValue returns a top-level value as OpenClaw keeps it: always as text,
// and as written on the key's line where YAML gives nothing better.
func openClawValue(s *skill.Skill, p parsed, key string) string {
	field, found := p.root.Field(key)
	if !found {
		return ""
	}
	if kind := field.Value.Kind; kind != tree.Null && kind != tree.List && kind != tree.Map {
		return jsTrim(jsString(field.Value))
	}
	line := s.File.Text[field.KeySpan.Start:s.File.NextLine(field.KeySpan.Start)]
	written, isPlainKey := strings.CutPrefix(line, key+":")
	written = strings.Clone(unquoted(jsTrim(written)))
	switch {
	case isPlainKey && (field.Value.Kind == tree.Null || strings.Contains(written, ":")):
		return written
	case field.Value.Kind == tree.Null:
		return ""
	}
	return jsJSON(field.Value)
}
