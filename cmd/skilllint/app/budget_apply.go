package app

import (
	"io"
	"slices"

	"github.com/skilllint/skilllint/internal/budget"
	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/gate"
	"github.com/skilllint/skilllint/loader/source"
)

// addHookCandidates records the skills that pass the test of OPT-1.
func addHookCandidates(c *call, inv *installed.Inventory, query installed.Query, gateFile string, report *budget.Report) error {
	if c.path("hard-gates") == "" && !slices.ContainsFunc(inv.Skills, func(s *installed.Skill) bool { return s.Trigger != nil }) {
		return nil
	}
	files := gate.Paths(query.Project, query.Home)
	for _, named := range query.Paths {
		files = append(files, gate.FilesIn(named)...)
	}
	if gateFile != "" {
		files = []string{gateFile}
	}
	gates, err := gate.ReadAll(source.Disk{}, files)
	if err != nil {
		return err
	}
	required := coverage.Require(gates, query.Project, query.Home)
	for _, s := range inv.Skills {
		if s.Main().IsListed() && coverage.IsHookCandidate(s.Skill, required) {
			report.AddCandidate(s.Skill, c.rel(s.Main().Path))
		}
	}
	return nil
}

func applyPlaceholders(c *call, candidates []budget.Candidate) (applied bool, err error) {
	if !c.flags.Bool("apply") {
		return false, nil
	}
	if len(candidates) == 0 {
		c.note("no candidates: no description can be replaced by %q, so nothing was written", coverage.HookDescription)
		return false, nil
	}
	plan, err := budget.NewPlan(candidates)
	if err != nil {
		return false, err
	}
	if _, err := io.WriteString(c.planOut(), "\n"+plan.Text()); err != nil || c.dryRun() {
		return false, err
	}
	if agreed, err := c.confirm("Replace these descriptions?"); !agreed {
		return false, err
	}
	written, err := plan.Apply()
	c.note("rewrote %s", words.Count(written, "file"))
	return true, err
}
