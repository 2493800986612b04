package session

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/loader/gate"
	"github.com/skilllint/skilllint/loader/source"
)

// Status is what a session shows of a gate.
type Status string

// The statuses; the first that holds applies.
const (
	Executed          Status = "executed"
	ArtifactConfirmed Status = "artifact_confirmed"
	// Triggered means that the gate's situation arose and its skill did not run.
	Triggered Status = "triggered"
	// Miss means that the gate did not apply. It is no failure.
	Miss Status = "miss"
)

// Evidence is a label, never text of the session, and the line behind it.
type Evidence struct {
	Label string `json:"label"`
	Place
}

// GateResult is the status of one gate.
type GateResult struct {
	Skill          string    `json:"skill"`
	Tier           gate.Tier `json:"tier"`
	TriggerPattern string    `json:"trigger_pattern"`
	Source         string    `json:"source"`
	Detected       Status    `json:"detected"`
	TriggeredBy    []string  `json:"triggered_by"`
	DetectionBasis string    `json:"detection_basis"`
	SchemaVersion  int       `json:"schema_version"`
	// Evidence has the run, if any, and then each of TriggeredBy.
	Evidence []Evidence `json:"evidence"`
}

// Coverage counts the gates of a tier by status.
type Coverage struct {
	Total      int      `json:"total"`
	Detected   int      `json:"detected"`
	Executed   int      `json:"executed"`
	Artifact   int      `json:"artifact"`
	SignalOnly int      `json:"signal_only"`
	Miss       int      `json:"miss"`
	Skills     []string `json:"skills"`
}

const maxLabels = 3

// labels holds the first distinct pieces of evidence.
type labels []Evidence

func (l *labels) add(label string, at Place) {
	if len(*l) < maxLabels && !slices.ContainsFunc(*l, func(e Evidence) bool { return e.Label == label }) {
		*l = append(*l, Evidence{label, at})
	}
}

// gateWatch collects a gate's signals from errors as they stream past.
type gateWatch struct {
	*gate.Gate
	// tokens are those of Signals in lower case.
	tokens []string
	errors labels
}

func watchGate(g *gate.Gate) *gateWatch {
	w := &gateWatch{Gate: g}
	for _, signal := range g.Signals {
		w.tokens = append(w.tokens, strings.ToLower(signal.Token))
	}
	return w
}

func (w *gateWatch) finds(signal int, lower string) bool {
	token := w.tokens[signal]
	return token != "" && strings.Contains(lower, token) && (!w.Signals[signal].WholeWord || hasWord(lower, token))
}

func (w *gateWatch) noteError(snippet string, at Place) {
	for i := 0; i < len(w.Signals) && len(w.errors) < maxLabels; i++ {
		if w.Signals[i].InErrors && w.finds(i, snippet) {
			w.errors.add("error:"+w.Signals[i].Token, at)
		}
	}
}

func (r *reviewer) signalsOf(w *gateWatch) labels {
	var found labels
	for _, file := range r.files {
		lower := strings.ToLower(file.path)
		for i, signal := range w.Signals {
			if signal.InFiles && w.finds(i, lower) {
				found.add("file:"+path.Base(file.path), file.Place)
			}
		}
	}
	for _, e := range w.errors {
		found.add(e.Label, e.Place)
	}
	for _, signal := range w.Structured {
		at := map[gate.StructuredSignal]Place{gate.SubagentInvoked: r.subagent, gate.LargeChange: r.largeChange}[signal]
		if at.Line > 0 {
			found.add("structured:"+string(signal), at)
		}
	}
	return found
}

func (r *reviewer) judge(w *gateWatch) GateResult {
	result := GateResult{
		Skill: w.Name, Tier: w.Tier, TriggerPattern: cmp.Or(w.Situation, w.SituationEnglish), Source: "hard_gates_json",
		Detected: Miss, DetectionBasis: "none", TriggeredBy: []string{}, SchemaVersion: 2, Evidence: []Evidence{},
	}
	if w.FromTable {
		result.Source = "custom_claude_md"
	}
	signals := r.signalsOf(w)
	if run, ran := r.runOf(w.Name); ran {
		result.Detected, result.DetectionBasis, result.Evidence = Executed, run.Label, []Evidence{run}
	} else if artifact := r.artifactOf(w.Name); artifact != "" {
		result.Detected, result.DetectionBasis = ArtifactConfirmed, "artifact"
		result.Evidence = []Evidence{{"artifact", Place{File: source.Rel(r.WorkDir, artifact)}}}
	} else if len(signals) > 0 {
		result.Detected, result.DetectionBasis = Triggered, "session_signal"
	}
	for _, signal := range signals {
		result.TriggeredBy, result.Evidence = append(result.TriggeredBy, signal.Label), append(result.Evidence, signal)
	}
	return result
}

// satisfies reports whether a command runs a skill: "plugin:name" runs "name".
func satisfies(command, skill string) bool {
	skill = strings.TrimPrefix(skill, "/")
	return command == skill || strings.HasSuffix(command, ":"+skill)
}

func (c *command) evidence() Evidence {
	if c.byModel {
		return Evidence{"skill_tool", c.Place}
	}
	return Evidence{"slash_command", c.Place}
}

func (r *reviewer) runOf(skill string) (Evidence, bool) {
	for _, c := range r.commands {
		if !c.failed && satisfies(c.name, skill) {
			return c.evidence(), true
		}
	}
	return Evidence{"plan_mode", r.planMode}, skill == "plan" && r.planMode.Line > 0
}

func (r *reviewer) artifactOf(skill string) string {
	for _, id := range []string{r.fileID(), cmp.Or(r.sessionID, r.CurrentSession)} {
		name := skill + ".done." + id
		if id == "" || strings.ContainsAny(name, `/\`) {
			continue
		}
		if _, err := (source.Disk{}).Stat(path.Join(r.Artifacts, name)); err == nil {
			return path.Join(r.Artifacts, name)
		}
	}
	return ""
}

// tierRank puts "?" after the letters.
func tierRank(tier gate.Tier) string {
	return strings.ReplaceAll(string(tier), string(gate.NoTier), "~")
}

func coverageOf(gates []GateResult) map[gate.Tier]*Coverage {
	tiers := map[gate.Tier]*Coverage{}
	for _, g := range gates {
		c := cmp.Or(tiers[g.Tier], &Coverage{})
		tiers[g.Tier] = c
		*map[Status]*int{Executed: &c.Executed, ArtifactConfirmed: &c.Artifact, Triggered: &c.SignalOnly, Miss: &c.Miss}[g.Detected]++
		c.Total, c.Detected, c.Skills = c.Total+1, c.Executed+c.Artifact, append(c.Skills, g.Skill)
	}
	return tiers
}
