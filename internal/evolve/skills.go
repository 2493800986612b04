package evolve

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
	"github.com/skilllint/skilllint/rules/host"
)

// LoadSkills returns the skills under query.Paths, or else those of the
// project's skills/ and the installed ones. Identical copies count once.
func LoadSkills(ctx context.Context, query installed.Query) (skills []*skill.Skill, warnings []string, err error) {
	folders := query.Paths
	if len(folders) == 0 {
		inventory, err := installed.Load(ctx, query)
		if err != nil {
			return nil, nil, err
		}
		skills, warnings = installed.Parsed(inventory.Skills), inventory.Warnings()
		if info, err := (source.Disk{}).Stat(path.Join(query.Project, "skills")); err == nil && info.IsDir() {
			folders = []string{path.Join(query.Project, "skills")}
		}
	}
	if len(folders) > 0 {
		own, unreadable, err := loader.Skills(ctx, loader.Query{Paths: folders, NoIgnore: true})
		if err != nil {
			return nil, nil, err
		}
		for _, failure := range unreadable {
			warnings = append(warnings, fmt.Sprintf("%s: %v", failure.File.Path, failure.Err))
		}
		skills = append(own, skills...)
	}
	seen := map[[2]string]bool{}
	return slices.DeleteFunc(skills, func(s *skill.Skill) bool {
		key := [2]string{nameOf(s), s.File.Text}
		repeated := seen[key]
		seen[key] = true
		return repeated
	}), slices.Compact(slices.Sorted(slices.Values(warnings))), nil
}

// keysOf falls back on a lenient host's reading, since notes often concern a
// skill whose frontmatter is broken.
func keysOf(s *skill.Skill) *tree.Node {
	if s.Parsed() {
		return s.Frontmatter.Root
	}
	return host.Get(host.ClaudeCode).Read(s).Keys
}

func nameOf(s *skill.Skill) string {
	return cmp.Or(strings.TrimSpace(keysOf(s).Get("name").Scalar()), s.Folder)
}

// checkName refuses a name that could lead out of the output folder.
func checkName(name string) error {
	if name == "" || name == "." || strings.ContainsAny(name, "/\\\x00") || strings.Contains(name, "..") {
		return fmt.Errorf("%s is not a skill's name: it must hold no path separator and no \"..\"; --skills DIR says where to look", words.Quote(name))
	}
	return nil
}

// FindSkill returns the one skill of that name, or else in a folder of that name.
func FindSkill(skills []*skill.Skill, name, workDir string) (*skill.Skill, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	found := slices.DeleteFunc(slices.Clone(skills), func(s *skill.Skill) bool { return normalise(nameOf(s)) != normalise(name) })
	if len(found) == 0 {
		found = slices.DeleteFunc(slices.Clone(skills), func(s *skill.Skill) bool { return s.Folder != name })
	}
	var names []string
	switch len(found) {
	case 1:
		return found[0], checkName(nameOf(found[0]))
	case 0:
		for _, s := range skills {
			names = append(names, nameOf(s))
		}
		if near, ok := suggest.Nearest(name, names); ok {
			return nil, fmt.Errorf("no skill is named %q; did you mean %q?", name, near)
		}
		return nil, fmt.Errorf("no skill is named %q among %s; --skills DIR says where to look", name, words.Count(len(skills), "skill"))
	}
	for _, s := range found {
		names = append(names, source.Rel(workDir, s.Dir))
	}
	return nil, fmt.Errorf("%q is ambiguous; choose with --skills %s", name, words.Or(names))
}
