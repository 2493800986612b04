package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/skilllint/skilllint/internal/evals"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
)

func (c *call) runEvals(ctx context.Context, request searchRequest) error {
	skills, err := c.searchedSkills(ctx, c.paths())
	if err != nil {
		return err
	}
	var cases []evals.Case
	unreadable := false
	for _, s := range skills {
		found, errs := evals.Read(s.Skill)
		cases, unreadable = append(cases, found...), unreadable || len(errs) > 0
		for _, err := range errs {
			c.note("warning: %v", err)
		}
	}
	if len(cases) == 0 && unreadable {
		return errors.New("none of the trigger tests can be read")
	}
	if len(cases) == 0 {
		return fmt.Errorf("no trigger tests in %s; a skill ships them in evals/evals.json, evals/trigger-eval.json or under an Evals heading", words.Count(len(skills), "skill"))
	}
	searcher, err := request.searcher(ctx, c, skills, evals.Requests(cases))
	if err != nil {
		return err
	}
	report, err := evals.Run(ctx, cases, searcher)
	if err != nil {
		return err
	}
	if c.json() {
		report.Relocate(c.rel)
		err = term.WriteJSON(c.Out, report)
	} else {
		report.Relocate(c.display)
		_, err = io.WriteString(c.Out, report.Text(c.style))
	}
	return cmp.Or(err, exitIf(len(report.Failures) > 0 || unreadable))
}
