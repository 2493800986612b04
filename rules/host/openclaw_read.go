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
	header, body, found := betweenLines(text, func(line string, _ int) bool { return strings.TrimRightFunc(line, isJSSpace) == "---" })
	if !found {
		header, body, found = standardSplit(text) // The lines may end in a lone CR.
	}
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
// and as written where YAML gives nothing better.
func openClawValue(s *skill.Skill, p parsed, key string) string {
	value := p.root.Get(key)
	if value.Is(tree.String) || value.Is(tree.Number) || value.Is(tree.Bool) {
		return jsTrim(jsString(value))
	}
	written, inline := scanForOpenClaw(s.File, p.header, key)
	if value == nil || value.Kind == tree.Null || inline && strings.Contains(written, ":") {
		return strings.Clone(written)
	}
	return jsJSON(value)
}

// scanForOpenClaw returns what follows "key:" on its line, or else the indented
// lines below it.
func scanForOpenClaw(file *source.File, header source.Span, key string) (written string, inline bool) {
	below := source.Span{Start: -1}
	for span, line := range file.Lines(header) {
		rest, isEntry := strings.CutPrefix(line, key+":")
		switch {
		case isEntry && jsTrim(rest) != "":
			written, inline, below.Start = unquoted(jsTrim(rest)), true, -1
		case isEntry:
			below.Start = span.End
		case below.Start >= 0 && (line == "" || trimIndent(line) != line):
			below.End = span.End
			written, inline = jsTrim(file.Slice(below)), false
		default:
			below.Start = -1
		}
	}
	return written, inline
}
