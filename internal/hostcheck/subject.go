package hostcheck

import (
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/mend"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/command"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

// Subject is a skill or a command file, with the targets that read it.
type Subject struct {
	*skill.Skill
	IsCommand bool
	Models    []*host.Model
}

var models = rules.NewRunFact(func(_ *rules.Env, targets host.Targets) []*host.Model { return targets.Models() })

// Models returns the models of the pass's targets. Do not change the slice.
func Models(p *rules.Pass) []*host.Model { return models.Of(p.Context, p.Targets) }

// SkillsAndCommands runs check on skills, and on command files when Claude Code
// is a target.
func SkillsAndCommands(check func(*rules.Pass, Subject)) []rules.Check {
	return []rules.Check{
		rules.Skills.Each(func(p *rules.Pass, s *skill.Skill) { check(p, Subject{Skill: s, Models: Models(p)}) }),
		rules.Commands.Each(func(p *rules.Pass, c *command.File) {
			if p.Targets.Has(host.ClaudeCode) {
				check(p, Subject{Skill: c.Skill, IsCommand: true, Models: []*host.Model{host.Get(host.ClaudeCode)}})
			}
		}),
	}
}

const sampleBody = "The body."

// Alone returns a sound skill in which only key is as in s: written as field,
// or absent if that has no value. Reading it shows what this one key does to a
// host, whatever else is wrong with s.
func Alone(s *skill.Skill, key string, field tree.Field) *skill.Skill {
	text := "---\n"
	for _, required := range []string{"name", "description"} {
		if required != key {
			text += required + ": sample\n"
		}
	}
	if field.Value != nil {
		text += s.File.Slice(field.Span()) + "\n"
	}
	alone := skill.Parse(source.New("/sample/"+skill.FileName, []byte(text+"---\n"+sampleBody)), skill.Place{})
	if !alone.Parsed() {
		return s // The value is an alias, which needs the rest.
	}
	return alone
}

// AddReadings adds the models that fail to read s as written because of key.
func (h *Harm) AddReadings(list []*host.Model, s *skill.Skill, key string, demand Effect) {
	for _, m := range list {
		switch reading := m.Read(s); {
		case reading.Verdict == host.OK || reading.Key != key:
		case key == "description" && reading.Description == sampleBody:
			h.Add(m.ID, Effect{"shows the body's first line instead", "show the body's first line instead", diag.Error})
		default:
			h.Add(m.ID, EffectOf(m, reading.Verdict, key, demand))
		}
	}
}

// Ceiling returns the highest severity for a fault in the header of s. The blanks
// of a template are there to be filled in, so they get only advice.
func Ceiling(p *rules.Pass, s *skill.Skill) diag.Severity {
	if strings.ContainsAny(s.File.Slice(s.Frontmatter.Content), "<[{") && ExcusesTemplate(p, s) {
		return diag.Info
	}
	return diag.Error
}

// ExcusesTemplate reports whether s is a template, and the user chose no targets for it.
func ExcusesTemplate(p *rules.Pass, s *skill.Skill) bool {
	return p.Targets.Origin() != host.Chosen && fileref.IsTemplateSkill(s)
}

// ExcusesServed reports whether the skill is a web site's "/skill.md", which agents
// fetch by its address and save under a name of their own.
func ExcusesServed(p *rules.Pass, s *skill.Skill) bool {
	return p.Targets.Origin() == host.Guessed && (s.Folder == "public" || s.Folder == "static") && path.Base(path.Dir(s.Dir)) != "skills"
}

// Place returns where a finding about a field's value belongs: on the value,
// unless that is empty or starts on a line of its own.
func Place(file *source.File, field tree.Field) source.Span {
	value := field.Value.Span
	if value.Len() == 0 || value.Start < field.KeySpan.End || strings.ContainsAny(file.Text[field.KeySpan.End:value.Start], "\r\n") {
		return field.KeySpan
	}
	return value
}

// IsCut reports whether " #" cuts the field short, which is a fault of its own.
func IsCut(file *source.File, field tree.Field) bool {
	if field.Value == nil {
		return false
	}
	_, cut := mend.CutOf(file.Text, field)
	return cut
}

// Quote returns the fix that turns a value into the string it was written as,
// or nil if it spans lines or is an alias. The caller says whether it is safe.
func Quote(file *source.File, value *tree.Node, safe bool) *diag.Fix {
	written := file.Slice(value.Span)
	if written == "" || value.Style == tree.Block || strings.ContainsAny(written, "\r\n") || strings.ContainsAny(written[:1], "*&!") {
		return nil
	}
	fix := diag.Replace("quote the value", value.Span, yamlx.AlwaysQuote(written))
	fix.Safe = safe
	return fix
}

// Respell returns the unsafe fix that puts word at span, inside any quotes
// there. It returns nil for no word, or where span holds more than one token.
func Respell(file *source.File, span source.Span, word string) *diag.Fix {
	written := file.Slice(span)
	if word == "" || written == "" || strings.ContainsAny(written, "{}\r\n") {
		return nil
	}
	if len(written) > 1 && strings.ContainsAny(written[:1], `"'`) {
		span.Start, span.End = span.Start+1, span.End-1
	}
	return diag.Replace("change it to "+words.Quote(word), span, word)
}

// Sample returns the text of a sound skill named demo with more keys, for the
// examples of rules.
func Sample(keys string) string { return SampleWith(keys, "Add the tax.\n") }

// SampleWith is [Sample] with the given body.
func SampleWith(keys, body string) string {
	return "---\nname: demo\ndescription: Formats invoices. Use when asked to bill a customer.\n" + keys + "---\n" + body
}
