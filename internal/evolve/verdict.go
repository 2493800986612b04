package evolve

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/loader/source"
)

// Status is the verdict of a trial.
type Status string

// The statuses.
const (
	Accepted Status = "accepted"
	Rejected Status = "rejected"
	Deferred Status = "deferred"
	NotRun   Status = "not-run"
)

// ParseStatus reads the value of --status.
func ParseStatus(text string) (Status, error) {
	if !slices.Contains([]Status{Accepted, Rejected, Deferred, NotRun}, Status(text)) {
		return "", fmt.Errorf("--status is %q; use accepted, rejected, deferred or not-run", text)
	}
	return Status(text), nil
}

// Answers are compared after normalising.
const (
	passed = "pass"
	notRun = "not run"
)

// Results are the answers of both versions to a checklist.
type Results struct {
	HeldOut         bool `json:"held_out"`
	BudgetExhausted bool `json:"budget_exhausted"`
	Cost            struct {
		Original  *float64 `json:"original"`
		Candidate *float64 `json:"candidate"`
	} `json:"cost"`
	Items []answers `json:"items"`
}

type answers struct {
	N         int    `json:"n"`
	Required  bool   `json:"required"`
	Original  string `json:"original"`
	Candidate string `json:"candidate"`
}

// ReadResults reads the file of --results.
func ReadResults(file string) (*Results, error) {
	var results Results
	if err := jsonx.ReadFile(source.Disk{}, file, &results); err != nil {
		return nil, err
	}
	seen := map[int]bool{}
	for i := range results.Items {
		item := &results.Items[i]
		if item.N == 0 {
			item.N = i + 1
		}
		if seen[item.N] {
			return nil, fmt.Errorf("%s: item %d is answered twice", file, item.N)
		}
		seen[item.N] = true
		for _, answer := range []*string{&item.Original, &item.Candidate} {
			if !slices.Contains([]string{passed, "fail", "uncertain", notRun}, normalise(*answer)) {
				return nil, fmt.Errorf("%s: item %d has the answer %q; use PASS, FAIL, UNCERTAIN or NOT RUN", file, item.N, *answer)
			}
			*answer = normalise(*answer)
		}
	}
	return &results, nil
}

// verdict applies the first rule that holds, and says which.
func (r *Results) verdict() (Status, string) {
	var before, after int
	for _, item := range r.Items {
		if item.Original == passed {
			before++
		}
		if item.Candidate == passed {
			after++
		}
	}
	tally := fmt.Sprintf("the candidate passes %d of %d, the original %d", after, len(r.Items), before)
	failed := slices.IndexFunc(r.Items, func(item answers) bool { return item.Required && item.Candidate != passed })
	switch cost := r.Cost; {
	case !slices.ContainsFunc(r.Items, func(item answers) bool { return item.Original != notRun || item.Candidate != notRun }):
		return NotRun, "nothing was run"
	case r.BudgetExhausted:
		return Deferred, "the budget ran out"
	case !r.HeldOut:
		return Deferred, "held_out is not true: both versions must be run on fresh inputs"
	case failed >= 0:
		return Rejected, fmt.Sprintf("required item %d is %s for the candidate", r.Items[failed].N, strings.ToUpper(r.Items[failed].Candidate))
	case after > before:
		return Accepted, tally
	case after == before && cost.Original != nil && cost.Candidate != nil && *cost.Candidate < *cost.Original:
		return Accepted, fmt.Sprintf("%s, at a cost of %v against %v", tally, *cost.Candidate, *cost.Original)
	case after == before:
		return Rejected, tally + ", and its cost is no lower"
	}
	return Rejected, tally
}

// doubts names what the rules let pass and a reader should know.
func (r *Results) doubts(list *savedChecklist) []string {
	var doubts []string
	if len(r.Items) > 0 && !slices.ContainsFunc(r.Items, func(item answers) bool { return item.Original != notRun }) {
		doubts = append(doubts, "the original was not run on any item")
	}
	if list == nil {
		return doubts
	}
	required := map[int]bool{}
	for _, item := range r.Items {
		required[item.N] = item.Required
	}
	for _, item := range list.Items {
		if item.Required && !required[item.N] {
			doubts = append(doubts, fmt.Sprintf("item %d was saved as required, and the results do not have it so", item.N))
		}
	}
	return doubts
}
