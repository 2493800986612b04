// Package enrich proposes changes to what selects a skill, and applies
// proposals, whoever wrote them.
package enrich

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// Type is what a proposal does.
type Type string

// The types of proposal.
const (
	AddGlob           Type = "add_glob"
	RemoveGlob        Type = "remove_glob"
	FixPath           Type = "fix_path"
	UpdateDescription Type = "update_description"
	UpdateUtterance   Type = "update_utterance"
	AddEvent          Type = "add_event"
	UpdateRiskLevel   Type = "update_risk_level"
)

// The keys that proposals change.
const (
	globsKey       = "file_path_globs"
	pathsKey       = "paths"
	descriptionKey = "description"
	utterancesKey  = "utterance_patterns"
	eventsKey      = "tool_events"
	riskKey        = "risk_level"
)

var fieldOf = map[Type]string{
	AddGlob: globsKey, RemoveGlob: globsKey, FixPath: globsKey, UpdateDescription: descriptionKey,
	UpdateUtterance: utterancesKey, AddEvent: eventsKey, UpdateRiskLevel: riskKey,
}

// Confidence says how well founded a proposal or an estimate is.
type Confidence string

// The levels of confidence. No proposal of ours is High.
const (
	Low    Confidence = "low"
	Medium Confidence = "medium"
	High   Confidence = "high"
)

// Proposal is a SkillPatchProposal, version 1.0.
type Proposal struct {
	SchemaVersion string          `json:"schema_version"`
	Skill         string          `json:"skill"`
	TargetField   string          `json:"target_field"`
	Type          Type            `json:"proposal_type"`
	Value         json.RawMessage `json:"value"`
	// CurrentValue is the field as the author saw it. Without it a proposal is
	// never stale, and neither is an add_glob with null, whose author saw no skill.
	CurrentValue json.RawMessage `json:"current_value"`
	Source       string          `json:"source"`
	FetchedAt    string          `json:"fetched_at"`
	Confidence   Confidence      `json:"confidence"`
	Reason       string          `json:"reason"`

	// SkillPath tells apart skills of one name. It starts from the working folder.
	SkillPath string `json:"skill_path,omitempty"`
	// Replaces is the glob that a fix_path corrects.
	Replaces string `json:"replaces,omitempty"`
	// Language is the key of utterance_patterns that a phrase goes under.
	Language string `json:"language,omitempty"`
	// Warning is what applying the proposal would cost.
	Warning string `json:"warning,omitempty"`
}

// NewProposal returns a proposal from local analysis, for no skill as yet.
func NewProposal(kind Type, value string, confidence Confidence, reason string, now time.Time) Proposal {
	return Proposal{
		SchemaVersion: "1.0", TargetField: fieldOf[kind], Type: kind, Value: jsonx.Encode(value),
		Source: "local_analysis", FetchedAt: now.UTC().Format(time.RFC3339), Confidence: confidence, Reason: reason,
	}
}

// Title names the proposal in one line, which is not yet safe to print.
func (p Proposal) Title() string {
	return string(p.Type) + " " + words.Shorten(canonical(parseJSON(p.Value)), 100)
}

// Decode reads a list of proposals, a single one, or a report that has a list
// under "proposals".
func Decode(file *source.File) ([]Proposal, error) {
	root, problems := jsonx.Parse(file.Text)
	if len(problems) > 0 {
		return nil, &jsonx.Error{File: file, Span: problems[0].Span, Message: problems[0].Message}
	}
	var report struct {
		Proposals []Proposal `json:"proposals"`
	}
	var err error
	nodes := root.Elements()
	switch {
	case root.Get("proposals") != nil:
		nodes, err = root.Get("proposals").Elements(), jsonx.Decode(file, &report)
	case root.Is(tree.Map), root.Is(tree.Null):
		nodes, report.Proposals = []*tree.Node{root}, make([]Proposal, 1)
		err = jsonx.Decode(file, &report.Proposals[0])
	default:
		err = jsonx.Decode(file, &report.Proposals)
	}
	if err != nil {
		return nil, err
	}
	for i, node := range nodes[:min(len(nodes), len(report.Proposals))] {
		if err := report.Proposals[i].validate(); err != nil {
			return nil, &jsonx.Error{File: file, Span: node.Span, Message: fmt.Sprintf("proposal %d: %v", i+1, err)}
		}
	}
	return report.Proposals, nil
}

func (p Proposal) validate() error {
	field, known := fieldOf[p.Type]
	switch major, _, _ := strings.Cut(p.SchemaVersion, "."); {
	case major != "1" && major != "":
		return fmt.Errorf("schema_version is %s; only 1.x is known", words.Quote(p.SchemaVersion))
	case !known:
		var names []string
		for _, kind := range slices.Sorted(maps.Keys(fieldOf)) {
			names = append(names, string(kind))
		}
		return fmt.Errorf("proposal_type is %s; use %s", words.Quote(string(p.Type)), words.Or(names))
	case p.Value == nil || parseJSON(p.Value).Is(tree.Null):
		return errors.New("it has no value")
	case p.TargetField == "" || p.TargetField == field || p.TargetField == pathsKey && field == globsKey:
		return nil
	case p.Type == UpdateRiskLevel:
		// Version 1.0 lists no target_field for it, so authors have had to pick another.
		return nil
	}
	return fmt.Errorf("%s changes %s, not %s", p.Type, field, words.Quote(p.TargetField))
}
