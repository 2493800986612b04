package enrich

import (
	"fmt"
	"strings"

	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/textdiff"
	"github.com/skilllint/skilllint/internal/words"
)

// Text words proposals for a person.
func Text(proposals []Proposal, style term.Style) string {
	if len(proposals) == 0 {
		return "Nothing to propose.\n"
	}
	var text strings.Builder
	warning := ""
	for _, p := range proposals {
		fmt.Fprintf(&text, "  %s (%s)\n    %s\n", style.Bold(term.Clean(p.Title())), p.Confidence, term.Clean(p.Reason))
		if p.Warning != "" {
			warning = style.Yellow("warning") + ": " + p.Warning + "\n"
		}
	}
	return text.String() + warning + words.Count(len(proposals), "proposal") + ", drawn by rule from the skill's text and files; which to keep is for you to judge.\n" +
		"Save them with --json, delete those that you do not want, and pass the file to --apply.\n"
}

// Text shows what becomes of each proposal, and the lines that change.
func (p *Plan) Text(style term.Style) string {
	var text strings.Builder
	fmt.Fprintln(&text, style.Bold(term.Clean(p.Path)))
	for _, outcome := range p.Outcomes {
		line := fmt.Sprintf("  %s: %s", outcome.Status, term.Clean(outcome.Proposal.Title()))
		if outcome.Status == Refused {
			line = style.Red(line) + ": " + term.Clean(outcome.Reason)
		}
		fmt.Fprintln(&text, line)
	}
	text.WriteString(textdiff.Unified(p.Path, p.before.raw, p.after.raw))
	for _, warning := range p.Warnings {
		fmt.Fprintf(&text, "%s: %s\n", style.Yellow("warning"), warning)
	}
	return text.String()
}
