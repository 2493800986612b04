package trigger

import (
	"path"
	"slices"

	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/globs"
	"github.com/skilllint/skilllint/internal/skillset"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

// setsOf groups the skills that a person would have together. When no paths
// are linted, the skills were handed over as one installation.
func setsOf(env *rules.Env, skills []*skill.Skill) [][]*skill.Skill {
	if len(env.Paths) == 0 {
		return [][]*skill.Skill{skills}
	}
	var sets [][]*skill.Skill
	catalogues := map[string]int{}
	for _, set := range skillset.Group(skills) {
		if set.Kind != skillset.Folder {
			sets = append(sets, set.Skills)
			continue
		}
		dir := catalogueOf(set.Dir)
		if _, known := catalogues[dir]; !known {
			catalogues[dir], sets = len(sets), append(sets, nil)
		}
		sets[catalogues[dir]] = append(sets[catalogues[dir]], set.Skills...)
	}
	return sets
}

// catalogueOf joins the categories of one skills folder.
func catalogueOf(dir string) string {
	if parent := path.Dir(dir); path.Base(dir) != "skills" && path.Base(parent) == "skills" {
		return parent
	}
	return dir
}

// claim is a skill declaring a glob.
type claim struct {
	skill *skill.Skill
	coverage.Pattern
}

// place identifies a claim, so that a skill in two sets is reported once.
type place struct {
	skill *skill.Skill
	span  source.Span
	text  string
}

func (c claim) place() place { return place{c.skill, c.Span, c.Text} }

func (c claim) related(message string) diag.Related {
	return diag.Related{File: c.skill.File, Span: c.Span, Message: message}
}

// claimed is one glob text, with a claim for each skill that declares it; those
// of trigger blocks come first. Skills of one name are copies, and count once.
type claimed struct {
	glob   *globs.Glob
	claims []claim
}

// conflictSeverity is info between paths: both skills then simply load.
func conflictSeverity(a, b claim) diag.Severity {
	if a.InPaths && b.InPaths {
		return diag.Info
	}
	return diag.Warning
}

// claimedGlobs holds the sound globs of each set.
var claimedGlobs = rules.NewFact(func(c *rules.Context, _ struct{}) [][]*claimed {
	declaring := slices.DeleteFunc(rules.Skills.In(c.Collection), func(s *skill.Skill) bool { return s.Trigger == nil && s.Get("paths") == nil })
	var all [][]*claimed
	for _, set := range setsOf(c.Env, declaring) {
		if len(set) > 1 {
			all = append(all, claimsOf(set))
		}
	}
	return all
})

func claimsOf(skills []*skill.Skill) []*claimed {
	var all []*claimed
	byText, seen := map[string]*claimed{}, map[[2]string]bool{}
	for _, s := range skills {
		for _, pattern := range coverage.Patterns(s) {
			if byText[pattern.Text] == nil {
				g, defect := pattern.Check()
				if defect != nil {
					continue
				}
				byText[pattern.Text] = &claimed{glob: g}
				all = append(all, byText[pattern.Text])
			}
			if key := [2]string{s.Name(), pattern.Text}; !seen[key] {
				seen[key] = true
				byText[pattern.Text].claims = append(byText[pattern.Text].claims, claim{s, pattern})
			}
		}
	}
	for _, c := range all {
		inPaths := func(c claim) bool { return c.InPaths }
		inBlock := func(c claim) bool { return !c.InPaths }
		c.claims = append(slices.DeleteFunc(slices.Clone(c.claims), inPaths), slices.DeleteFunc(c.claims, inBlock)...)
	}
	return all
}
