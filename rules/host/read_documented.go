package host

import (
	"cmp"
	"strings"

	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// standardParser reads exactly what the standards allow.
var standardParser = parser{
	encodings: []source.Encoding{source.UTF8BOM},
	split:     standardSplit,
	dialect:   &yamlx.Standard,
}

// undocumentedParser is for a host whose parser is not known. It reads what any
// parser would, and its faults prove nothing.
var undocumentedParser = parser{split: standardSplit, dialect: &yamlx.Standard, refusesInvalid: true}

const undocumentedParsing = "Not known. The verdict on a header that is not plain, valid YAML in UTF-8 is `unknown`."

// interpretStrictly rejects whatever the parser did not read.
func interpretStrictly(s *skill.Skill, p parsed) Reading {
	if p.fault != nil {
		return verdictOf(Rejected, *p.fault)
	}
	return requiring(s, p, "name", "description")
}

// interpretDocumented makes the interpreter of a host whose documents say only
// which keys are required.
func interpretDocumented(required ...string) func(*skill.Skill, parsed) Reading {
	return func(s *skill.Skill, p parsed) Reading {
		switch {
		case p.fault != nil && s.Frontmatter.State == frontmatter.Missing:
			return verdictOf(Rejected, *fenceFault(s))
		case p.fault != nil:
			kind, _, _ := strings.Cut(p.fault.reason, ": ")
			p.fault.reason = kind + "; what happens then is not documented"
			return verdictOf(Unknown, *p.fault)
		}
		for _, key := range required {
			if value := p.root.Get(key); value != nil && len(value.Items)+len(value.Fields) > 0 {
				return verdictOf(Unknown, *fieldFault(p.root, key, lacking(key, value)))
			}
		}
		return requiring(s, p, required...)
	}
}

func requiring(s *skill.Skill, p parsed, keys ...string) Reading {
	for _, key := range keys {
		if strings.TrimSpace(p.root.Get(key).Scalar()) == "" {
			return rejectedFor(p.root, key)
		}
	}
	return asWritten(s, p)
}

func asWritten(s *skill.Skill, p parsed) Reading {
	return Reading{
		Name:        cmp.Or(strings.TrimSpace(p.root.Get("name").Scalar()), s.Folder),
		Description: strings.TrimSpace(p.root.Get("description").Scalar()),
		Keys:        p.root,
	}
}
