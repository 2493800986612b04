package reporters

import (
	"crypto/sha256"
	"fmt"
	"io"

	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/rules/diag"
)

type gitlabIssue struct {
	Description string         `json:"description"`
	CheckName   string         `json:"check_name"`
	Fingerprint string         `json:"fingerprint"`
	Severity    string         `json:"severity"`
	Location    gitlabLocation `json:"location"`
}

type gitlabLocation struct {
	Path  string      `json:"path"`
	Lines gitlabLines `json:"lines"`
}

type gitlabLines struct {
	Begin int `json:"begin"`
	End   int `json:"end"`
}

var gitlabSeverities = [...]string{diag.Info: "info", diag.Warning: "minor", diag.Error: "major"}

// GitLab writes a Code Quality report. Its fingerprints are unique and hold no
// line number, so that a moved finding does not look new.
func GitLab(w io.Writer, report *Report) error {
	shown, files := report.shown(), report.files()
	issues, seen := make([]gitlabIssue, len(shown)), map[string]int{}
	for i, fingerprint := range diag.Fingerprints(files.fs, shown) {
		f, path := shown[i], files.fromRoot(shown[i].File)
		fault := path + "\x00" + fingerprint
		seen[fault]++
		issues[i] = gitlabIssue{
			Description: term.Clean(f.Message), CheckName: f.Rule, Severity: gitlabSeverities[f.Severity],
			Fingerprint: fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%s\x00%d", fault, seen[fault]))),
			Location:    gitlabLocation{Path: path, Lines: gitlabLines{Begin: f.Line, End: f.EndLine}},
		}
	}
	return term.WriteJSON(w, issues)
}
