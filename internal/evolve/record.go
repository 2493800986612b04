package evolve

import (
	"fmt"
	"path"
	"strings"
	"time"

	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
)

// Trial is what a person reports.
type Trial struct {
	Skill *skill.Skill
	// Candidate is the revised file, or its folder; "" means the skill's own.
	Candidate string
	// Status may be "" when there are Results.
	Status  Status
	Results *Results
	Reason  string
	Now     time.Time
}

// Refusal is a record that the evidence does not support.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Record is one entry of evolve-log.md.
type Record struct {
	Version int    `json:"version"`
	Skill   string `json:"skill"`
	Time    string `json:"time"`
	Status  Status `json:"status"`
	Reason  string `json:"reason"`
	// Evidence is the rule that decided; it is "" when the status was only stated.
	Evidence        string `json:"evidence"`
	OriginalSHA256  string `json:"original_sha256"`
	CandidateSHA256 string `json:"candidate_sha256"`
	// Applied reports that the skill's file is now the candidate.
	Applied  bool     `json:"applied"`
	Notes    []Source `json:"notes"`
	Log      string   `json:"log"`
	Written  bool     `json:"written"`
	Warnings []string `json:"warnings"`
}

// Prepare works out the record of a trial, and writes nothing.
func (s Store) Prepare(trial Trial) (*Record, error) {
	name := nameOf(trial.Skill)
	saved, err := s.load(name)
	if err != nil {
		return nil, err
	}
	r := &Record{
		Version: 1, Skill: name, Time: trial.Now.UTC().Format(time.RFC3339), Status: trial.Status, Reason: trial.Reason,
		Log: source.Rel(s.WorkDir, s.logPath(name)), Notes: []Source{}, Warnings: []string{},
	}
	if trial.Results != nil {
		r.Status, r.Evidence = trial.Results.verdict()
		r.Warnings = append(r.Warnings, trial.Results.doubts(saved)...)
	}
	if err := r.setHashes(trial, saved); err != nil {
		return nil, err
	}
	switch {
	case trial.Status != "" && trial.Status != r.Status:
		return nil, Refusal(fmt.Sprintf("--status is %s, but the results give %s: %s", trial.Status, r.Status, r.Evidence))
	case r.Status == Accepted && saved == nil:
		return nil, Refusal(fmt.Sprintf("accepted needs a saved checklist; run \"skilllint evolve %s\" before revising the skill", name))
	case r.Status == Accepted && r.OriginalSHA256 == r.CandidateSHA256:
		return nil, Refusal("accepted needs a change, and the candidate is the same as the original; name the revised file with --candidate")
	case saved == nil:
		return r, nil
	}
	for _, item := range saved.Items {
		for _, from := range item.Sources {
			from.File = source.Rel(s.WorkDir, s.resolve(saved, from.File))
			r.Notes = append(r.Notes, from)
		}
	}
	return r, nil
}

func (r *Record) setHashes(trial Trial, saved *savedChecklist) error {
	current, err := hashFile(trial.Skill.File.Path)
	r.OriginalSHA256, r.CandidateSHA256 = current, current
	if saved != nil {
		r.OriginalSHA256 = saved.SkillSHA256
	}
	if err == nil && trial.Candidate != "" {
		r.CandidateSHA256, err = hashFile(trial.Candidate)
	}
	r.Applied = r.CandidateSHA256 == current && current != r.OriginalSHA256
	return err
}

func hashFile(file string) (string, error) {
	if info, err := (source.Disk{}).Stat(file); err == nil && info.IsDir() {
		file = path.Join(file, skill.FileName)
	}
	raw, err := source.Disk{}.ReadFile(file, source.MaxDocumentBytes)
	return hashOf(raw), err
}

// markdown is the entry as the log holds it.
func (r *Record) markdown() string {
	var notes []string
	for _, from := range r.Notes {
		notes = append(notes, fmt.Sprintf("%s (%s)", from.name(), from.place()))
	}
	evidence, used := r.Evidence, strings.Join(notes, ", ")
	if evidence == "" {
		evidence = "no results file; the status is as stated"
	}
	if used == "" {
		used = "none; no checklist was saved"
	}
	var text strings.Builder
	fmt.Fprintf(&text, "## %s: %s\n", r.Time, r.Status)
	for _, line := range []string{
		"Status: " + string(r.Status), "Reason: " + r.Reason, "Evidence: " + evidence,
		"Original SHA-256: " + r.OriginalSHA256, "Candidate SHA-256: " + r.CandidateSHA256,
		"Candidate applied: " + map[bool]string{true: "yes", false: "no"}[r.Applied], "Notes used: " + used,
	} {
		fmt.Fprintf(&text, "- %s\n", term.Clean(line))
	}
	return text.String()
}

// Plan says what writing the record changes.
func (r *Record) Plan() string {
	plan := "Append to " + term.Clean(r.Log) + ":\n" + r.markdown()
	if r.Status == Accepted {
		plan += fmt.Sprintf("Mark %s with %s and %s.\n", words.Count(len(r.Notes), "note"), byKey, resultKey)
	}
	return plan
}

// Write appends the record to the log and, if it is accepted, marks its notes.
func (s Store) Write(r *Record) error {
	log := s.logPath(r.Skill)
	if err := s.confine(log); err != nil {
		return err
	}
	err := s.Writer.Update(log, func(old []byte) ([]byte, error) {
		file, entry := source.New(log, old), "\n"+r.markdown()
		if file.Text == "" {
			entry = "# Evolve log: " + term.Clean(r.Skill) + "\n" + entry
		} else if !strings.HasSuffix(file.Text, file.Newline()) {
			entry = "\n" + entry
		}
		return edited(file, diag.Replace("", source.Span{Start: len(file.Text), End: len(file.Text)}, entry))
	})
	if r.Written = err == nil; err != nil || r.Status != Accepted {
		return err
	}
	return s.markNotes(r)
}
