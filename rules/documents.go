package rules

import (
	"github.com/skilllint/skilllint/loader/command"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/loader/rulefile"
)

// Commands is the kind of Claude Code's command files.
var Commands = &Kind[*command.File]{
	Kind:     command.Kind,
	Shrink:   func(c *command.File) *command.File { return &command.File{Skill: c.Head()} },
	Specimen: IsMaterial[*command.File],
}

// RuleFiles is the kind of Cursor and Windsurf rules, Copilot instructions and
// AGENTS.md files.
var RuleFiles = &Kind[*rulefile.File]{Kind: rulefile.Kind, Shrink: (*rulefile.File).Head, Specimen: IsMaterial[*rulefile.File]}

// Decisions is the kind of architecture decision records. "skilllint adr review"
// runs every rule that reads it.
var Decisions = &Kind[*decision.Record]{Kind: decision.Kind}
