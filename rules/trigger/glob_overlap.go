package trigger

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/globs"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "glob-overlap",
		Aliases:  []string{"M2"},
		Family:   family,
		Severity: diag.Warning,
		Summary:  "The globs of two skills match some of the same files.",
		Why: "A skill whose glob lies inside another's never has a file to itself; that is a warning. Globs that only cross are info, as is " +
			"any overlap between two `paths`, where both skills simply load. Each glob is reported once, and a catch-all only on itself.",
		Help:   "narrow the wider glob, or merge the skills",
		Source: dialectDoc,
		Bad:    pairExample("*.ts", "src/**/*.ts"),
		Good:   pairExample("test/**/*.ts", "src/**/*.ts"),
		Checks: []rules.Check{rules.Skills.All(checkOverlaps)},
	})
}

// overlaps is the search within one set of skills.
type overlaps struct {
	*rules.Pass
	reported map[place]bool
	// root is the project's, when the globs had to be made absolute.
	root   string
	claims []*claimed
	index  *globs.Index
}

func checkOverlaps(p *rules.Pass, _ []*skill.Skill) {
	reported := map[place]bool{}
	for _, set := range claimedGlobs.Of(p.Context, struct{}{}) {
		o := overlaps{Pass: p, reported: reported}
		var catchAlls []*claimed
		for _, c := range set {
			if c.glob.CatchAll() {
				catchAlls = append(catchAlls, c)
			} else {
				o.claims = append(o.claims, c)
			}
		}
		for i, c := range catchAlls {
			o.checkCatchAll(c, o.claims, catchAlls[:i])
		}
		o.index = globs.NewIndex(o.anchored())
		for i := range o.claims {
			o.check(i)
		}
	}
}

// anchored returns the globs, all made absolute if any is.
func (o *overlaps) anchored() []*globs.Glob {
	if slices.ContainsFunc(o.claims, func(c *claimed) bool { return c.glob.IsAbs() }) {
		o.root = o.ScopeOf(o.claims[0].claims[0].skill).Root
	}
	all := make([]*globs.Glob, len(o.claims))
	for i, c := range o.claims {
		all[i] = c.glob.Anchor(o.root, o.Home)
	}
	return all
}

// rivals picks a claim of each glob from two different skills, preferring those
// of trigger blocks. Two claims of a glob are always from different skills.
func rivals(a, b *claimed) (ours, theirs claim, ok bool) {
	for _, x := range a.claims[:min(2, len(a.claims))] {
		for _, y := range b.claims[:min(2, len(b.claims))] {
			if x.skill.Name() != y.skill.Name() && (!ok || conflictSeverity(x, y) > conflictSeverity(ours, theirs)) {
				ours, theirs, ok = x, y, true
			}
		}
	}
	return ours, theirs, ok
}

func (o *overlaps) check(i int) {
	atLeast := func(severity diag.Severity) func(int) bool {
		return func(j int) bool {
			ours, theirs, ok := rivals(o.claims[i], o.claims[j])
			return ok && conflictSeverity(ours, theirs) >= severity
		}
	}
	j, example, contained := o.index.Container(i, atLeast(diag.Warning))
	if !contained && o.claims[i].claims[len(o.claims[i].claims)-1].InPaths {
		j, example, contained = o.index.Container(i, atLeast(diag.Info))
	}
	found := contained
	if !found {
		j, example, found = o.index.Crossing(i, atLeast(diag.Info))
	}
	if !found {
		return
	}
	ours, theirs, _ := rivals(o.claims[i], o.claims[j])
	d, relation := diag.Diagnostic{Severity: diag.Info, Help: "narrow one of the globs if only one skill should load"}, "crosses"
	if contained {
		d, relation = diag.Diagnostic{Severity: conflictSeverity(ours, theirs)}, "lies inside"
	}
	d.Message = fmt.Sprintf("the glob %s %s %s of skill %s; both match %s", coverage.QuotePath(ours.Text), relation,
		coverage.QuotePath(theirs.Text), words.Quote(theirs.skill.Name()), coverage.QuotePath(o.display(example, ours, theirs)))
	o.report(ours, theirs, d)
}

// display spells an example path as the globs do, where that is possible.
func (o *overlaps) display(example string, a, b claim) string {
	either := func(prefix string) bool {
		return strings.HasPrefix(a.Text, prefix) || strings.HasPrefix(b.Text, prefix)
	}
	switch {
	case o.root == "" || either("/"):
		return example
	case !either("~/"):
		return source.Rel(o.root, example)
	case o.Home != "":
		return "~/" + source.Rel(o.Home, example)
	}
	return example
}

func (o *overlaps) checkCatchAll(c *claimed, others ...[]*claimed) {
	var ours, theirs claim
	var covered *claimed
	for _, list := range others {
		for _, other := range list {
			x, y, ok := rivals(c, other)
			if !ok || other.glob.IsAbs() && !c.glob.IsAbs() {
				continue
			}
			if covered == nil || conflictSeverity(x, y) > conflictSeverity(ours, theirs) {
				ours, theirs, covered = x, y, other
			}
		}
	}
	if covered == nil {
		return
	}
	message := fmt.Sprintf("the glob %s is a catch-all, so it overlaps the other skills' globs, such as %s of %s",
		coverage.QuotePath(ours.Text), coverage.QuotePath(theirs.Text), words.Quote(theirs.skill.Name()))
	if example, ok := c.glob.Intersect(covered.glob); ok {
		message += "; both match " + coverage.QuotePath(example)
	}
	o.report(ours, theirs, diag.Diagnostic{Message: message, Severity: conflictSeverity(ours, theirs), Help: "name the files that the skill is for"})
}

func (o *overlaps) report(ours, theirs claim, d diag.Diagnostic) {
	if !o.reported[ours.place()] {
		o.reported[ours.place()] = true
		d.File, d.Span, d.Related = ours.skill.File, ours.Span, []diag.Related{theirs.related("the glob of " + theirs.skill.Name())}
		o.Report(d)
	}
}
