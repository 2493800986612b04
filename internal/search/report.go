package search

import (
	"fmt"
	"math"
	"strings"

	"github.com/skilllint/skilllint/internal/term"
)

// Result is one hit as it is reported.
type Result struct {
	Name        string   `json:"name"`
	Path        string   `json:"path"`
	Source      string   `json:"source"`
	Description string   `json:"description"`
	Status      string   `json:"status"`
	Tier        Tier     `json:"tier"`
	Score       float64  `json:"score"`
	Matched     []string `json:"matched"`
}

// Result describes a hit. Path, Source and Status are left to the caller.
func (s *Searcher) Result(number int, hit Hit) Result {
	const precision = 1000
	found := s.Skills[hit.Skill]
	return Result{
		Name: found.Name(), Description: found.Description(), Tier: hit.Tier,
		Score: math.Round(hit.Score*precision) / precision, Matched: s.Explain(number, hit),
	}
}

// Text writes a result for a person, in lines of at most width columns but for
// the first. Its status is shown unless it is usual.
func (r Result) Text(style term.Style, width int, usual string) string {
	const indent = "  "
	text := style.Bold(term.Clean(r.Name)) + "  " + style.Dim(term.Clean(r.Path))
	if r.Status != usual {
		text += "  " + style.Yellow("("+r.Status+")")
	}
	if description := strings.Join(strings.Fields(r.Description), " "); description != "" {
		text += "\n" + indent + term.Truncate(term.Clean(description), width-len(indent))
	}
	return fmt.Sprintf("%s\n%s%s\n", text, indent, style.Cyan(term.Truncate(term.Clean("matched "+Summarise(r.Matched)), width-len(indent))))
}

// Summarise groups reasons by field: "name: pdf; body: merge, split".
func Summarise(reasons []string) string {
	var text strings.Builder
	previous := ""
	for _, reason := range reasons {
		field, word, _ := strings.Cut(reason, ":")
		switch previous {
		case field:
			text.WriteString(", ")
		case "":
			text.WriteString(field + ": ")
		default:
			text.WriteString("; " + field + ": ")
		}
		text.WriteString(word)
		previous = field
	}
	return text.String()
}
