package content

import (
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "template-text",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "Text from a skill template was never replaced.",
		Why: "The model is given the template's advice to the author as if it were the skill. The rule knows the starter files of the " +
			"common skill creators, and lines that are only a `[TODO: ...]`. Code, quotations and the skill's own templates are left " +
			"alone, and a skill that is itself a template gets info.",
		Help:   "replace it with the skill's own text, or delete it",
		Source: "The templates of anthropics/skills and openai/skills.",
		Bad:    withBody("## Overview\n\n[TODO: 1-2 sentences explaining what this skill enables]"),
		Good:   withBody("## Overview\n\nAdds the tax to an invoice."),
		Checks: []rules.Check{rules.Skills.Each(checkTemplateText)},
	})
}

func checkTemplateText(p *rules.Pass, s *skill.Skill) {
	var severity diag.Severity
	if fileref.IsTemplateSkill(s) {
		severity = diag.Info
	}
	report := func(file *source.File, span source.Span, what, text string) {
		p.Report(diag.Diagnostic{File: file, Span: span, Severity: severity, Message: what + " is left over from a template: " + words.Quote(text)})
	}
	if isTemplateDescription(s.Description()) {
		report(s.File, s.SpanOf("description"), "the description", s.Description())
	}
	if line, found := firstTemplateLine(s); found {
		report(s.File, line, "this line", strings.TrimSpace(s.File.Slice(line)))
	}
	for _, text := range fileref.Texts(p, s)[1:] {
		top := text.File.Text[:min(len(text.File.Text), 300)]
		for _, sentence := range starterFileSentences {
			if at := strings.Index(top, "\n"+sentence); at >= 0 {
				report(text.File, source.Span{Start: at + 1, End: at + 1 + len(sentence)}, "this file", sentence)
			}
		}
	}
}

var starterFileSentences = [...]string{
	"This is a placeholder for detailed reference documentation",
	"This is a placeholder script that can be executed directly",
	"This placeholder represents where asset files would be stored",
}

func isTemplateDescription(description string) bool {
	if description == "" {
		return false
	}
	lower := strings.ToLower(description[:min(len(description), 80)])
	first, last := description[0], description[len(description)-1]
	isSlot := (first == '<' && last == '>' || first == '{' && last == '}' || first == '[' && last == ']') && strings.Contains(lower, "descri")
	return isSlot || textscan.InList(" todo tbd fixme description placeholder ... xxx ", strings.TrimSuffix(lower, ".")) ||
		textscan.HasAnyPrefix(description, "TODO:", "TODO -", "[TODO", "FIXME:", "TBD:") ||
		textscan.HasAnyPrefix(lower, "replace with description", "replace with a description", "replace this with", "lorem ipsum", "your description here",
			"description goes here", "describe what this skill does", "what this skill does and when") ||
		strings.Contains(lower, "description of what this skill does")
}

func firstTemplateLine(s *skill.Skill) (source.Span, bool) {
	if !textscan.ContainsAny(s.File.Text, "TODO:", "Insert instr", "Add your instr", "Lorem ipsum", "Structuring This") {
		return source.Span{}, false
	}
	for span, line := range s.File.Lines(s.BodySpan()) {
		if isTemplateLine(line) && !s.Body().InCode(span.End-1) && !s.Body().InHTML(span.Start) {
			return span, true
		}
	}
	return source.Span{}, false
}

func isTemplateLine(line string) bool {
	line = strings.TrimLeft(line, " #-*0123456789.")
	if task, isTask := strings.CutPrefix(line, "TODO: "); isTask {
		return textscan.HasAnyPrefix(strings.ToLower(task), "describe", "fill in", "replace", "write the", "write instr", "add instr", "add content", "explain")
	}
	return textscan.HasAnyPrefix(line, "[TODO:", "Insert instructions below", "[Add your instructions here", "Add your instructions here",
		"Lorem ipsum dolor", "Structuring This Skill", "[Insert instructions")
}
