package host

import (
	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

var clawHubReader = reader{
	parser:    parser{encodings: []source.Encoding{source.UTF8BOM}, split: standardSplit, dialect: &yamlx.NodeYAML},
	interpret: interpretForClawHub,
	notes: []Note{
		{"Failure", "Broken YAML is neither refused nor repaired: the file counts as having no frontmatter.", Source},
	},
}

func interpretForClawHub(s *skill.Skill, p parsed) Reading {
	switch {
	case p.fault == nil:
		return asWritten(s, p)
	case s.File.Encoding.IsUTF16():
		return verdictOf(Unknown, *p.fault)
	}
	p.fault.reason += "; it is published with no keys"
	return asWritten(s, p).judged(Degraded, *p.fault)
}
