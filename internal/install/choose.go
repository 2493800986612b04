package install

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/sources"
	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

const maxNamesShown = 40

// candidate is a skill in a source.
type candidate struct {
	// name is the folder that it is installed as.
	name string
	// subfolder is "" for the source's top.
	subfolder string
	skill     *skill.Skill
}

// choose finds the skill with the wanted name or path, or else the only one.
func choose(ctx context.Context, checkout *sources.Checkout, origin sources.Origin, wanted string) (candidate, error) {
	title := sources.Redact(origin.Location)
	all, err := candidates(ctx, checkout.Dir, origin.Subfolder)
	if err != nil {
		return candidate{}, fmt.Errorf("%s: %w", title, err)
	}
	matches := slices.DeleteFunc(slices.Clone(all), func(c candidate) bool {
		if wanted == "" {
			// A skill's examples and templates are no choice of their own.
			return c != all[0] && source.Within(all[0].skill.Dir, c.skill.Dir)
		}
		return c.name != wanted && c.skill.Name() != wanted && c.skill.Folder != wanted && c.subfolder != path.Clean(wanted)
	})
	if at := slices.IndexFunc(matches, func(c candidate) bool { return wanted != "" && c.subfolder == path.Clean(wanted) }); at >= 0 {
		matches = matches[at : at+1]
	}
	names := namesOf(matches, func(c candidate) string { return c.name })
	switch {
	case len(matches) == 0:
		names = namesOf(all, func(c candidate) string { return c.name })
		if near, found := suggest.Nearest(wanted, names); found {
			return candidate{}, fmt.Errorf("%s has no skill named %q; did you mean %q?", title, wanted, near)
		}
		return candidate{}, fmt.Errorf("%s has no skill named %q; it has %s", title, wanted, words.Some(names, maxNamesShown))
	case len(names) > 1 && wanted == "":
		return candidate{}, fmt.Errorf("%s holds %s; choose one with --skill: %s", title, words.Count(len(names), "skill"), words.Some(names, maxNamesShown))
	case slices.ContainsFunc(matches, func(c candidate) bool { return c.skill.File.Text != matches[0].skill.File.Text }):
		paths := namesOf(matches, func(c candidate) string { return cmp.Or(c.subfolder, ".") })
		return candidate{}, fmt.Errorf("%s holds differing skills of that name; give --skill one of the paths %s", title, words.Some(paths, maxNamesShown))
	case path.Base(matches[0].skill.File.Path) != skill.FileName:
		return candidate{}, fmt.Errorf("%s: the file is named %s, and hosts look for %s", title, path.Base(matches[0].skill.File.Path), skill.FileName)
	}
	return matches[0], nil
}

// candidates returns at least one skill, the shallowest first.
func candidates(ctx context.Context, dir, subfolder string) ([]candidate, error) {
	start := path.Join(dir, subfolder)
	if !folder.Exists(start) {
		return nil, fmt.Errorf("there is no folder %s", subfolder)
	}
	skills, unreadable, err := loader.Skills(ctx, loader.Query{Paths: []string{start}, NoIgnore: true, Exclude: leavesFolder(dir)})
	if err != nil {
		return nil, err
	}
	for _, failure := range unreadable {
		if len(skills) == 0 || failure.File.Path == path.Join(start, skill.FileName) {
			return nil, fmt.Errorf("%s: %w", source.Rel(dir, failure.File.Path), failure.Err)
		}
	}
	var found []candidate
	for _, s := range skills {
		if source.Within(start, s.Dir) {
			found = append(found, candidate{name: folderName(s), subfolder: strings.TrimPrefix(strings.TrimPrefix(s.Dir, dir), "/"), skill: s})
		}
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("found no %s", skill.FileName)
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return strings.Count(a.skill.Dir, "/") - strings.Count(b.skill.Dir, "/") })
	return found, nil
}

// leavesFolder keeps the search from following a link to a folder elsewhere.
func leavesFolder(dir string) func(string) bool {
	top := folder.Resolve(dir)
	return func(name string) bool {
		return path.Base(name) != skill.FileName && !source.Within(top, folder.Resolve(name))
	}
}

// folderName prefers the declared name, which some hosts require the folder to have.
func folderName(s *skill.Skill) string {
	declared := cmp.Or(host.Get(host.ClaudeCode).Read(s).Keys.Get("name").Scalar(), s.Name())
	if declared != "" && declared == folder.Slug(declared) {
		return declared
	}
	return cmp.Or(folder.Slug(s.Folder), "skill")
}

func namesOf(list []candidate, name func(candidate) string) []string {
	var names []string
	for _, c := range list {
		names = append(names, name(c))
	}
	slices.Sort(names)
	return slices.Compact(names)
}
