package evolve

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/skilllint/skilllint/internal/words"
)

// Exclusion is a person's decision to leave a note out.
type Exclusion struct {
	// Kind is "" when only the number was given.
	Kind   Kind
	Number int
	Reason string
}

// ParseExclusion reads NUMBER=REASON, or KIND:NUMBER=REASON.
func ParseExclusion(text string) (Exclusion, error) {
	name, reason, _ := strings.Cut(text, "=")
	digits := strings.TrimLeft(name, "abcdefghijklmnopqrstuvwxyz:# ")
	number, err := strconv.Atoi(strings.TrimSpace(digits))
	e := Exclusion{Kind(strings.Trim(strings.TrimSuffix(name, digits), ":# ")), number, strings.TrimSpace(reason)}
	if err != nil || e.Reason == "" || e.Kind != "" && e.Kind != Gotcha && e.Kind != Learned {
		return e, fmt.Errorf("--exclude %s: write NUMBER=REASON, or learned:NUMBER=REASON", words.Quote(text))
	}
	return e, nil
}

// resolve finds the note of each exclusion. A bare number prefers a gotcha.
func (c *Checklist) resolve(exclusions []Exclusion, links []*link) (map[*link]string, error) {
	reasons := map[*link]string{}
	for _, e := range exclusions {
		byKind := map[Kind][]*link{}
		for _, l := range links {
			for _, note := range append([]*Note{l.note}, l.repeats...) {
				if note.Number == e.Number && cmp.Or(e.Kind, note.Kind) == note.Kind {
					byKind[note.Kind] = append(byKind[note.Kind], l)
				}
			}
		}
		switch len(byKind) {
		case 0:
			return nil, fmt.Errorf("--exclude: %s has no %s #%d", c.Skill, cmp.Or(e.Kind, "note"), e.Number)
		case 2:
			c.warn("--exclude %d leaves out gotcha #%[1]d; for the learned note, write learned:%[1]d", e.Number)
			delete(byKind, Learned)
		}
		for _, l := range slices.Concat(byKind[Gotcha], byKind[Learned]) {
			reasons[l] = e.Reason
		}
	}
	return reasons, nil
}
