package budget

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/skilllint/skilllint/engine/fix"
	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules/diag"
)

// Candidate is a skill whose description a loader hook makes needless.
type Candidate struct {
	Skill            string `json:"skill"`
	DescriptionChars int    `json:"desc_chars"`
	Saving           int    `json:"saving"`
	Path             string `json:"path"`

	parsed *skill.Skill
}

// AddCandidate records s, shown under the given path.
func (r *Report) AddCandidate(s *skill.Skill, path string) {
	length := utf8.RuneCountInString(s.Description())
	r.Candidates = append(r.Candidates, Candidate{Skill: s.Name(), DescriptionChars: length, Saving: length - len(coverage.HookDescription), Path: path, parsed: s})
}

func saving(candidates []Candidate) int {
	total := 0
	for _, c := range candidates {
		total += c.Saving
	}
	return total
}

// Plan is the rewrite of every candidate, worked out and checked but not written.
type Plan struct {
	candidates []Candidate
	texts      [][]byte
}

// NewPlan fails if any candidate cannot be rewritten.
func NewPlan(candidates []Candidate) (*Plan, error) {
	plan := &Plan{candidates: candidates}
	var errs []error
	for _, c := range candidates {
		text, err := rewrite(c.parsed)
		if err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", c.Path, err))
		}
		plan.texts = append(plan.texts, text)
	}
	return plan, errors.Join(errs...)
}

func rewrite(s *skill.Skill) ([]byte, error) {
	edit, err := frontmatter.SetRaw(s.File, s.Frontmatter, `"`+coverage.HookDescription+`"`, "description")
	if err != nil {
		return nil, err
	}
	raw, used := fix.Apply(s.File, []*diag.Fix{diag.Replace("", edit.Span, edit.Text)})
	if len(used) == 0 {
		return nil, errors.New("writing the file would lose bytes that are not valid text")
	}
	after := skill.Parse(source.New(s.File.Path, raw), s.Place)
	if after.Description() != coverage.HookDescription || len(after.Frontmatter.Root.Entries()) != len(s.Frontmatter.Root.Entries()) {
		return nil, errors.New("the description cannot be replaced without changing other keys")
	}
	if placeholders(after.Frontmatter.Root) > placeholders(s.Frontmatter.Root)+1 {
		return nil, errors.New("another key is an alias of the description, and would change with it")
	}
	return raw, nil
}

func placeholders(node *tree.Node) (count int) {
	if node.Scalar() == coverage.HookDescription {
		return 1
	}
	for _, item := range node.Elements() {
		count += placeholders(item)
	}
	for _, field := range node.Entries() {
		count += placeholders(field.Value)
	}
	return count
}

// Text says what would change, and what that costs.
func (p *Plan) Text() string {
	var out strings.Builder
	fmt.Fprintf(&out, "Plan: set %s to %q, saving %s characters.\n", words.Count(len(p.candidates), "description"), coverage.HookDescription, words.Number(saving(p.candidates)))
	for _, c := range p.candidates {
		fmt.Fprintf(&out, "  %s: %s characters now\n    %s\n", term.Clean(c.Path), words.Number(c.DescriptionChars), term.Clean(c.parsed.Description()))
	}
	out.WriteString("Warning: no host reads trigger blocks. Without a loader hook, the model can no longer find these skills.\n")
	return out.String()
}

// Apply writes each file that is still as it was read, and returns how many it wrote.
func (p *Plan) Apply() (written int, err error) {
	var errs []error
	for i, c := range p.candidates {
		file := c.parsed.File
		if err := safefile.Replace(file.Path, file.Encoding.Encode(file.Text), p.texts[i]); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", c.Path, source.Cause(err)))
			continue
		}
		written++
	}
	return written, errors.Join(errs...)
}
