package evolve

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

const (
	runnerName = "autoresearch"
	// CatalogName is the file that lists skills kept outside the agent's folders.
	CatalogName = "SKILLS-CATALOG.md"
)

// HandOff says how to start the trial, which a model runs and we do not.
type HandOff struct {
	Arguments string `json:"arguments"`
	// Runner is "" when none was found; the trial is then NOT RUN.
	Runner string `json:"runner"`
	// Detail says where the runner was found, or why it was not.
	Detail string `json:"detail"`
}

// Text words the hand-off for a person.
func (h *HandOff) Text() string {
	runner := fmt.Sprintf("Runner: %s (%s)", h.Runner, h.Detail)
	if h.Runner == "" {
		runner = fmt.Sprintf("Runner: NOT RUN (%s); no skill is changed", h.Detail)
	}
	return "Hand-off: " + term.Clean(h.Arguments) + "\n" + term.Clean(runner) + "\n"
}

// RunnerSearch is where the runner may be, in order. Its paths are absolute.
type RunnerSearch struct {
	Named, Project string
	Active         []*skill.Skill
	Catalog, Home  string
}

// HandOff finds the runner for a saved checklist.
func (s Store) HandOff(name string, search RunnerSearch) *HandOff {
	h := &HandOff{Arguments: name + " --checklist " + source.Rel(s.WorkDir, s.ChecklistPath(name))}
	if h.Runner, h.Detail = search.find(); h.Runner != "" {
		h.Runner = source.Rel(s.WorkDir, h.Runner)
	}
	return h
}

func (r RunnerSearch) find() (file, detail string) {
	if r.Named != "" {
		return existing(r.Named, "--runner")
	}
	own := path.Join(r.Project, "skills", runnerName, skill.FileName)
	if s, err := loader.ReadSkill(source.Disk{}, own); err == nil && isRunner(s) {
		return own, "in the project"
	}
	if at := slices.IndexFunc(r.Active, isRunner); at >= 0 {
		return r.Active[at].File.Path, "installed"
	}
	catalog, err := source.Read(source.Disk{}, r.Catalog, source.MaxBundledBytes)
	if err != nil {
		return "", "no skill named " + runnerName + " is in the project, installed or in a " + CatalogName
	}
	listed := catalogPaths(catalog)
	if len(listed) != 1 {
		return "", fmt.Sprintf("%s has %d rows for %s, not one", CatalogName, len(listed), runnerName)
	}
	if rest, inHome := strings.CutPrefix(listed[0], "~/"); inHome {
		return existing(path.Join(r.Home, rest), CatalogName)
	} else if rest == "" {
		return "", CatalogName + " gives no path for " + runnerName
	}
	return existing(source.Abs(path.Dir(r.Catalog), listed[0]), CatalogName)
}

func isRunner(s *skill.Skill) bool { return keysOf(s).Get("name").Scalar() == runnerName }

func existing(file, origin string) (_, detail string) {
	if _, err := (source.Disk{}).Stat(file); err != nil {
		return "", fmt.Sprintf("%s names %s: %v", origin, file, source.Cause(err))
	}
	return file, "from " + origin
}

// catalogPaths returns the path to read of each table row for the runner.
func catalogPaths(catalog *source.File) []string {
	var paths []string
	column := -1
	for _, line := range catalog.Lines(catalog.All()) {
		cells := strings.Split(strings.TrimPrefix(strings.TrimSpace(strings.ReplaceAll(line, `\|`, "")), "|"), "|")
		for i := range cells {
			cells[i] = strings.Trim(cells[i], " \t`*")
		}
		switch at := slices.IndexFunc(cells, func(cell string) bool {
			return slices.Contains([]string{"읽을 경로", "path to read", "path"}, normalise(cell))
		}); {
		case len(cells) < 2:
			column = -1
		case at >= 0:
			column = at
		case cells[0] == runnerName && column >= 0 && column < len(cells):
			paths = append(paths, cells[column])
		case cells[0] == runnerName:
			paths = append(paths, "")
		}
	}
	return paths
}
