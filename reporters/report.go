// Package reporters writes findings in each output format.
package reporters

import (
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

// Report is the outcome of a run, ready to be written.
type Report struct {
	// Findings must be sorted by path.
	Findings []diag.Finding
	// Rules are those that ran.
	Rules []*rules.Rule
	// Counts maps the name of a kind of document to how many were linted.
	Counts  map[string]int
	Targets host.Targets
	// Verbose includes advice, which otherwise only JSON holds.
	Verbose bool
	// Root is the repository's root, which CI services take paths from.
	Root string
	// FS is where source lines are read from; it defaults to the disk.
	FS source.FS
	// Version is that of the tool.
	Version string
}

// Reporter writes a report in one format.
type Reporter func(io.Writer, *Report) error

// Summary returns a line such as "3 skills: 1 error, 2 infos (targets: spec)".
func (r *Report) Summary() string {
	var linted, found []string
	if r.Counts["skill"] > 0 {
		linted = append(linted, words.Count(r.Counts["skill"], "skill"))
	}
	for _, kind := range slices.Sorted(maps.Keys(r.Counts)) {
		if kind != "skill" {
			linted = append(linted, words.Count(r.Counts[kind], kind))
		}
	}
	for severity := diag.Error; severity >= diag.Warning; severity-- {
		if count := diag.Count(r.Findings, severity); count > 0 {
			found = append(found, words.Count(count, severity.String()))
		}
	}
	if len(found) == 0 {
		found = append(found, "no problems")
	}
	if infos := diag.Count(r.Findings, diag.Info); infos > 0 && r.Verbose {
		found = append(found, words.Count(infos, "info"))
	} else if infos > 0 {
		found = append(found, words.Count(infos, "info")+" (see --verbose)")
	}
	if len(linted) == 0 {
		return "Nothing to check."
	}
	summary := "Checked " + words.And(linted) + ": " + strings.Join(found, ", ") + "."
	if r.Targets.IsZero() {
		return summary
	}
	return summary + " Targets: " + r.targetList() + "."
}

func (r *Report) targetList() string {
	list := strings.Join(rules.TargetNames(r.Targets.IDs()...), ", ")
	if r.Targets.Origin() == host.Guessed {
		return list + " (guessed; choose with --target)"
	}
	return list
}

// shown returns the findings that formats other than JSON include.
func (r *Report) shown() []diag.Finding {
	return slices.DeleteFunc(slices.Clone(r.Findings), func(f diag.Finding) bool { return f.Severity == diag.Info && !r.Verbose })
}

func (r *Report) files() *files {
	if r.FS == nil {
		return &files{fs: source.Disk{}, root: r.Root}
	}
	return &files{fs: r.FS, root: r.Root}
}

// files reads the files of sorted findings, holding one at a time.
type files struct {
	fs             source.FS
	root, realRoot string
	current        *source.File
}

// read returns an empty file for a folder, or a file that cannot be read.
func (f *files) read(path string) *source.File {
	if f.current == nil || f.current.Path != path {
		var err error
		if f.current, err = source.Read(f.fs, path, source.MaxBundledBytes); err != nil {
			f.current = source.Empty(path)
		}
	}
	return f.current
}

// fromRoot returns the path that a CI service knows a file by: from the
// repository's root, with links resolved unless they lead out of it.
func (f *files) fromRoot(path string) string {
	if f.realRoot == "" {
		var err error
		if f.realRoot, err = f.fs.RealPath(f.root); err != nil {
			f.realRoot = f.root
		}
	}
	if resolved, err := f.fs.RealPath(path); err == nil && source.Within(f.realRoot, resolved) {
		return source.Rel(f.realRoot, resolved)
	}
	return source.Rel(f.root, path)
}
