package change

import (
	"fmt"
	"strings"

	"github.com/skilllint/skilllint/internal/term"
)

// Text words the report for a person.
func (r Report) Text(style term.Style) string {
	if len(r.Changes) == 0 {
		return style.Green(string(Minor)) + ": the two versions of SKILL.md are identical\n"
	}
	heading := style.Red(string(Major)) + ": this change needs a full review\n"
	if r.Class == Minor {
		heading = style.Green(string(Minor)) + ": only prose or formatting changed\n"
	}
	var rows [][]string
	for _, change := range r.Changes {
		rows = append(rows, []string{"  " + term.Clean(change.Reason), style.Dim(change.lines()), term.Clean(change.Detail)})
	}
	text := heading + term.Table(rows)
	if r.Note != "" {
		text += r.Note + "\n"
	}
	return text
}

func (c Change) lines() string {
	var places []string
	if c.OldLine > 0 {
		places = append(places, fmt.Sprintf("old:%d", c.OldLine))
	}
	if c.NewLine > 0 {
		places = append(places, fmt.Sprintf("new:%d", c.NewLine))
	}
	return strings.Join(places, " ")
}
