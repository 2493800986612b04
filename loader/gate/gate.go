// Package gate is the parsed form of hard gates: skills that a team requires
// in certain situations, listed in hard-gates.json or a CLAUDE.md table.
package gate

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/skilllint/skilllint/loader/source"
)

// FileName is the name of a gate file.
const FileName = "hard-gates.json"

// File is a parsed gate file, or the gates of a CLAUDE.md.
type File struct {
	File  *source.File
	Gates []*Gate
	// LastUpdated is zero when the file gives no date.
	LastUpdated time.Time
	// Errors make the file malformed; it then has no Gates.
	Errors []Problem
	// Warnings are settings that are ignored.
	Warnings []Problem
	// Skipped are the entries that name no skill.
	Skipped []Problem
}

// Problem is a fault at a place in the file, as one lower-case line.
type Problem struct {
	Span    source.Span
	Message string
}

// Gate is one required skill.
type Gate struct {
	// Name is the entry's id or skill, which are synonyms.
	Name string
	// File declares the gate, and Span is its name there.
	File *source.File
	Span source.Span
	// FromTable marks a gate from a CLAUDE.md table.
	FromTable bool
	Tier      Tier
	// Path is file_path as written; see [Gate.Resolve].
	Path     string
	PathSpan source.Span
	// HookEnforced is set by a non-empty tool_events_bash_if.
	HookEnforced bool
	// Situation and SituationEnglish are trigger_pattern and
	// trigger_pattern_en, which are only for display.
	Situation, SituationEnglish string
	Signals                     []Signal
	// Structured holds the structured signals that are known.
	Structured []StructuredSignal
}

// Tier is how binding a gate is: "A" to "D", or [NoTier].
type Tier string

// The tiers that are told apart; A, B and C differ only in rank.
const (
	Advisory Tier = "D"
	NoTier   Tier = "?"
)

// Binding reports whether the tier is A, B or C.
func (t Tier) Binding() bool { return t == "A" || t == "B" || t == "C" }

// Signal is a token that shows in a session when the gate's situation arose.
type Signal struct {
	Token string
	// InFiles and InErrors say whether edited paths and errors are searched.
	InFiles, InErrors bool
	// WholeWord is set by the match mode "word".
	WholeWord bool
}

// StructuredSignal is an event of a session, rather than text in it.
type StructuredSignal string

// The structured signals that can be detected.
const (
	SubagentInvoked StructuredSignal = "subagent_invoked"
	LargeChange     StructuredSignal = "large_change"
)

// Source returns the file.
func (f *File) Source() *source.File { return f.File }

// err returns the first of Errors with its place, or nil.
func (f *File) err() error {
	if len(f.Errors) == 0 {
		return nil
	}
	return errors.New(f.locate(f.Errors[0]))
}

// Notices returns the warnings with their places, and one more when the file
// was last updated over 60 days before now.
func (f *File) Notices(now time.Time) []string {
	const freshDays = 60
	var notices []string
	for _, warning := range slices.Concat(f.Warnings, f.Skipped) {
		notices = append(notices, f.locate(warning))
	}
	if days := int(now.Sub(f.LastUpdated).Hours() / 24); !f.LastUpdated.IsZero() && days > freshDays {
		notices = append(notices, fmt.Sprintf("%s: last_updated is %d days old, more than %d; the gates may be stale", f.File.Path, days, freshDays))
	}
	return notices
}

func (f *File) locate(problem Problem) string {
	at := f.File.Position(problem.Span.Start)
	return fmt.Sprintf("%s:%d:%d: %s", f.File.Path, at.Line, at.Column, problem.Message)
}

// Resolve returns the absolute form of Path: a relative one starts from
// project, and "~" is home. It is "" without a Path, or the home that it needs.
func (g *Gate) Resolve(project, home string) string {
	rest, fromHome := strings.CutPrefix(g.Path, "~")
	fromHome = fromHome && (rest == "" || rest[0] == '/' || rest[0] == '\\')
	switch {
	case g.Path == "" || fromHome && home == "":
		return ""
	case fromHome:
		return source.Abs(home, "."+rest)
	}
	return source.Abs(project, g.Path)
}

// Merge returns one gate for each name. JSON wins over a table. Among JSON
// entries the earlier wins, and takes from the later what it leaves out: one
// may list a gate and another say how to detect it.
func Merge(files ...*File) []*Gate {
	var gates []*Gate
	byName := map[string]*Gate{}
	for _, fromTable := range [...]bool{false, true} {
		for _, file := range files {
			for _, g := range file.Gates {
				switch first := byName[g.Name]; {
				case g.FromTable != fromTable:
				case first == nil:
					byName[g.Name] = new(*g)
					gates = append(gates, byName[g.Name])
				case !fromTable:
					first.fillFrom(g)
				}
			}
		}
	}
	return gates
}

func (g *Gate) fillFrom(other *Gate) {
	if g.Tier == NoTier {
		g.Tier = other.Tier
	}
	if len(g.Signals)+len(g.Structured) == 0 {
		g.Signals, g.Structured = other.Signals, other.Structured
	}
	g.Situation, g.SituationEnglish = cmp.Or(g.Situation, other.Situation), cmp.Or(g.SituationEnglish, other.SituationEnglish)
}
