package update

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// toolOutput is what a package manager printed. npm exits with 1 when it has
// something to report, so failed alone does not mean that the check failed.
type toolOutput struct {
	command string
	stdout  []byte
	failed  error
}

func (u *Updater) runTool(ctx context.Context, dir, program string, args ...string) (toolOutput, error) {
	timeout := cmp.Or(u.timeout, toolTimeout)
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	command := exec.CommandContext(ctx, program, args...)
	var stdout, stderr bytes.Buffer
	command.Dir, command.Stdout, command.Stderr, command.WaitDelay = dir, &stdout, &stderr, time.Second
	err := command.Run()
	output := toolOutput{command: program + " " + args[0], stdout: bytes.TrimSpace(stdout.Bytes())}
	switch message, _, _ := strings.Cut(strings.TrimSpace(stderr.String()), "\n"); {
	case errors.Is(err, exec.ErrNotFound):
		return output, fmt.Errorf("%s is not installed, or not on PATH", program)
	case ctx.Err() != nil:
		return output, fmt.Errorf("%s timed out after %s", output.command, timeout)
	case err != nil:
		output.failed = fmt.Errorf("%s failed: %s", output.command, cmp.Or(words.Shorten(message, 200), err.Error()))
	}
	return output, nil
}

func (o toolOutput) unreadable() error {
	return cmp.Or(o.failed, fmt.Errorf("%s did not print the expected JSON", o.command))
}

// outdated is a package with a newer version.
type outdated struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	Latest  string `json:"latest_version"`
}

func (o outdated) String() string {
	return fmt.Sprintf("%s %s -> %s", o.Name, cmp.Or(o.Version, "(not installed)"), o.Latest)
}

func (u *Updater) checkNPM(ctx context.Context, r *Result) {
	name, dir := r.entry.Details.NPMPackage, r.entry.file.Abs(r.entry.Details.InstallDir)
	if name == "" || r.entry.Details.InstallDir == "" || strings.HasPrefix(name, "-") {
		r.fail(ConfigError, errors.New("type_specific_metadata needs npm_package and install_dir"))
		return
	} else if err := r.entry.allows(dir); err != nil {
		r.fail(ConfigError, err)
		return
	} else if _, err := os.ReadDir(dir); err != nil {
		r.fail(LocalMissing, fmt.Errorf("%s: %w", dir, source.Cause(err)))
		return
	}
	newer, err := u.npmOutdated(ctx, dir, name)
	vulnerabilities := 0
	if err == nil {
		vulnerabilities, err = u.npmVulnerabilities(ctx, dir)
	}
	if err != nil {
		r.fail(FetchError, err)
		return
	}
	var reasons []string
	r.Status = UpToDate
	command := "npm audit fix"
	if newer != nil {
		r.Status, reasons, command = Available, append(reasons, newer.String()), "npm install "+shellWord(name+"@latest")
	}
	if vulnerabilities > 0 {
		r.Status, reasons = Vulnerable, append(reasons, words.Count(vulnerabilities, "vulnerability"))
	}
	if r.pending, r.Reason = r.Status != UpToDate, strings.Join(reasons, "; "); !r.pending {
		return
	}
	if file := withTriggerBlock(path.Join(dir, "node_modules")); file != "" {
		r.block(r.Reason + "; an upgrade would lose the trigger block in " + file)
		return
	}
	r.RunCommand = new("cd " + shellWord(dir) + " && " + command)
}

func (u *Updater) npmOutdated(ctx context.Context, dir, name string) (*outdated, error) {
	output, err := u.runTool(ctx, dir, "npm", "outdated", "--json")
	if err != nil || len(output.stdout) == 0 {
		return nil, cmp.Or(err, output.failed)
	}
	type versions struct{ Current, Latest, Summary, Code string }
	var packages map[string]json.RawMessage
	if json.Unmarshal(output.stdout, &packages) != nil || len(packages) == 0 && output.failed != nil {
		return nil, output.unreadable()
	}
	var failure versions
	if packages["error"] != nil && (json.Unmarshal(packages["error"], &failure) != nil || failure.Latest == "") {
		return nil, fmt.Errorf("npm outdated failed: %s", cmp.Or(failure.Summary, failure.Code, "no cause given"))
	}
	if packages[name] == nil {
		return nil, nil
	}
	// A package that is installed several times is a list.
	found := make([]versions, 1)
	if json.Unmarshal(packages[name], &found[0]) != nil && json.Unmarshal(packages[name], &found) != nil || len(found) == 0 {
		return nil, output.unreadable()
	}
	return &outdated{Name: name, Version: found[0].Current, Latest: found[0].Latest}, nil
}

func (u *Updater) npmVulnerabilities(ctx context.Context, dir string) (int, error) {
	output, err := u.runTool(ctx, dir, "npm", "audit", "--json")
	if err != nil || len(output.stdout) == 0 {
		return 0, cmp.Or(err, output.failed)
	}
	var audit struct {
		Error           json.RawMessage
		Vulnerabilities map[string]json.RawMessage
		Metadata        struct{ Vulnerabilities map[string]int }
	}
	if json.Unmarshal(output.stdout, &audit) != nil || audit.Error != nil {
		return 0, output.unreadable()
	}
	// npm 6 gives no total.
	count, bySeverity := max(audit.Metadata.Vulnerabilities["total"], len(audit.Vulnerabilities)), 0
	for severity, n := range audit.Metadata.Vulnerabilities {
		if severity != "total" {
			bySeverity += n
		}
	}
	if count = max(count, bySeverity); count == 0 {
		return 0, output.failed
	}
	return count, nil
}

// withTriggerBlock returns a SKILL.md below dir that has a trigger block, or "".
func withTriggerBlock(dir string) (found string) {
	// The slash follows a linked dir. What cannot be read holds no block to lose.
	_ = filepath.WalkDir(dir+"/", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() != skill.FileName {
			return nil
		}
		if s, err := loader.ReadSkill(source.Disk{}, filepath.ToSlash(file)); err == nil && s.Trigger != nil {
			found = s.File.Path
			return fs.SkipAll
		}
		return nil
	})
	return found
}

func (u *Updater) pipOutdated(ctx context.Context) ([]outdated, error) {
	output, err := u.runTool(ctx, u.Query.Home, pipProgram(), "list", "--outdated", "--format=json")
	if err = cmp.Or(err, output.failed); err != nil {
		return nil, err
	}
	var packages []outdated
	if json.Unmarshal(output.stdout, &packages) != nil {
		return nil, output.unreadable()
	}
	return packages, nil
}

// pipProgram falls back to pip3, which is all that some systems have.
func pipProgram() string {
	if _, err := exec.LookPath("pip"); err != nil {
		if _, err := exec.LookPath("pip3"); err == nil {
			return "pip3"
		}
	}
	return "pip"
}

func (u *Updater) checkPip(r *Result) {
	wanted := r.entry.Details.PipPackages
	if len(wanted) == 0 || slices.ContainsFunc(wanted, func(requirement string) bool { return pipName(requirement) == "" }) {
		r.fail(ConfigError, errors.New("type_specific_metadata needs pip_packages, a list of requirements"))
		return
	}
	packages, err := u.pip()
	if err != nil {
		r.fail(FetchError, err)
		return
	}
	var reasons, requirements []string
	for _, requirement := range wanted {
		if at := slices.IndexFunc(packages, func(p outdated) bool { return pipName(p.Name) == pipName(requirement) }); at >= 0 {
			reasons, requirements = append(reasons, packages[at].String()), append(requirements, shellWord(requirement))
		}
	}
	if r.Status = UpToDate; len(reasons) > 0 {
		r.Status, r.pending, r.Reason = Available, true, strings.Join(reasons, "; ")
		r.RunCommand = new(pipProgram() + " install --upgrade " + strings.Join(requirements, " "))
	}
}

// pipName returns the project that a requirement names, as indexes spell it.
func pipName(requirement string) string {
	const separators = "-_."
	name := strings.TrimSpace(requirement)
	if end := strings.IndexFunc(name, func(r rune) bool { return !isAlphanumeric(r) && !strings.ContainsRune(separators, r) }); end >= 0 {
		name = name[:end]
	}
	if strings.IndexAny(name, separators) == 0 {
		return ""
	}
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !isAlphanumeric(r) }), "-")
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// shellWord quotes a word of a command that the user will paste.
func shellWord(word string) string {
	if strings.ContainsFunc(word, func(r rune) bool { return !isAlphanumeric(r) && !strings.ContainsRune("-_./@:", r) }) {
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return word
}
