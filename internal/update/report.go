package update

import (
	"slices"

	"github.com/skilllint/skilllint/internal/change"
	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/sources"
	"github.com/skilllint/skilllint/rules/diag"
)

// Status is the outcome of a check.
type Status string

// The statuses.
const (
	UpToDate            Status = "up-to-date"
	Available           Status = "update-available"
	Vulnerable          Status = "update-available-with-vulnerability"
	BaselineUnconfirmed Status = "baseline-unconfirmed"
	LocalCustom         Status = "local-custom"
	FetchError          Status = "fetch-error"
	LocalMissing        Status = "local-missing"
	NoURL               Status = "no-url"
	ConfigError         Status = "config-error"
)

// The exit codes; the highest wins.
const (
	exitCurrent = iota
	exitUpdatesRemain
	exitFailed
	exitRolledBack
	exitStranded
)

// Result is about one skill. Its hashes and counts are those of the check.
type Result struct {
	Skill          string            `json:"skill"`
	Status         Status            `json:"status"`
	Channel        sources.Channel   `json:"upstream_type"`
	URL            string            `json:"upstream_url"`
	RedirectedTo   string            `json:"redirected_to,omitempty"`
	Path           string            `json:"path"`
	LocalHash      string            `json:"local_hash"`
	UpstreamHash   string            `json:"upstream_hash"`
	LocalLines     int               `json:"local_lines"`
	UpstreamLines  int               `json:"upstream_lines"`
	ChangedLines   change.LineCounts `json:"changed_lines"`
	Files          *folder.Changes   `json:"changed_files,omitempty"`
	Class          change.Class      `json:"class,omitempty"`
	Reasons        []string          `json:"class_reasons"`
	ToolsAdded     []string          `json:"tools_added"`
	NewErrors      []diag.Finding    `json:"new_errors"`
	LocalOverrides []string          `json:"local_overrides"`
	Applied        bool              `json:"applied"`
	Blocked        bool              `json:"blocked"`
	Reason         string            `json:"reason"`
	RunCommand     *string           `json:"run_command"`
	Backup         *string           `json:"backup"`
	CopyBackups    []string          `json:"copy_backups,omitempty"`
	Error          *string           `json:"error"`
	Notes          []string          `json:"notes"`

	entry listing
	// locals and upstream are kept while an update is pending; otherwise
	// baseline stands for them.
	locals   []sources.Version
	upstream upstream
	baseline sources.Baseline
	// inStep reports that both sides are alike, and edited that an update
	// might lose something.
	pending, inStep, edited bool
	attempted               bool
	exit                    int
}

func newResult(entry listing) *Result {
	return &Result{
		Skill: entry.Name, Channel: entry.Channel, URL: sources.Redact(entry.URL), entry: entry,
		Reasons: []string{}, ToolsAdded: []string{}, NewErrors: []diag.Finding{}, LocalOverrides: []string{}, Notes: []string{},
	}
}

func (r *Result) fail(status Status, err error) {
	r.Status, r.Error, r.exit, r.pending = status, new(err.Error()), exitFailed, false
}

func (r *Result) block(reason string) { r.Blocked, r.Reason = true, reason }

// writes reports whether applying changes the skill's files.
func (r *Result) writes() bool { return r.pending && !r.Blocked && len(r.locals) > 0 }

// Summary counts results. A skill may count under several keys.
type Summary struct {
	Total      int `json:"total"`
	UpToDate   int `json:"up_to_date"`
	Available  int `json:"update_available"`
	Custom     int `json:"local_custom"`
	FetchError int `json:"fetch_error"`
	Blocked    int `json:"blocked"`
	Applied    int `json:"applied"`
	Advisory   int `json:"advisory"`
	// Unchecked counts fetch errors, and entries that are faulty or lead nowhere.
	Unchecked int `json:"unchecked"`
}

// Report is the result of a run.
type Report struct {
	Version   int       `json:"version"`
	CheckedAt string    `json:"checked_at"`
	Mode      string    `json:"mode"`
	Results   []*Result `json:"results"`
	// Summary is filled in by [Report.Shown].
	Summary Summary `json:"summary"`
}

func (r *Report) count(is func(*Result) bool) int {
	return len(slices.DeleteFunc(slices.Clone(r.Results), func(result *Result) bool { return !is(result) }))
}

// Writes returns the number of skills that applying would change.
func (r *Report) Writes() int { return r.count((*Result).writes) }

// Shown returns the report as it now stands, with its paths worded by name.
func (r *Report) Shown(name func(string) string) *Report {
	shown := *r
	shown.Results = make([]*Result, len(r.Results))
	for i, result := range r.Results {
		copied := *result
		if copied.Path != "" {
			copied.Path = name(copied.Path)
		}
		shown.Results[i] = &copied
	}
	shown.Summary = Summary{
		Total:      len(r.Results),
		UpToDate:   r.count(func(s *Result) bool { return s.Status == UpToDate }),
		Available:  r.count(func(s *Result) bool { return s.pending }),
		Custom:     r.count(func(s *Result) bool { return s.Status == LocalCustom }),
		FetchError: r.count(func(s *Result) bool { return s.Status == FetchError }),
		Unchecked:  r.count(func(s *Result) bool { return s.exit == exitFailed }),
		Blocked:    r.count(func(s *Result) bool { return s.Blocked }),
		Applied:    r.count(func(s *Result) bool { return s.Applied }),
		Advisory:   r.count(func(s *Result) bool { return s.RunCommand != nil }),
	}
	return &shown
}

// ExitCode returns 0 when all is current, 1 when updates remain, 2 after a
// failure or a refusal, 3 after a rollback and 4 when that failed too.
func (r *Report) ExitCode() int {
	code := exitCurrent
	for _, result := range r.Results {
		if code = max(code, result.exit); result.pending {
			code = max(code, exitUpdatesRemain)
		}
		if r.Mode == "apply" && result.Blocked && len(result.locals) > 0 {
			code = max(code, exitFailed)
		}
	}
	return code
}
