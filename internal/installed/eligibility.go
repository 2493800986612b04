package installed

import (
	"cmp"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/hostconfig"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// Need is a kind of requirement, named as OpenClaw's metadata names it.
type Need string

// The kinds of requirement.
const (
	NeedProgram    Need = "bins"
	NeedAnyProgram Need = "anyBins"
	NeedVariable   Need = "env"
	NeedSetting    Need = "config"
	NeedSystem     Need = "os"
)

// Requirement is one thing that OpenClaw wants before it offers a skill.
type Requirement struct {
	Need Need `json:"kind"`
	// Names are alternatives: any one meets the requirement.
	Names []string `json:"names"`
	Met   bool     `json:"met"`
}

// String words the requirement. It never holds a variable's value.
func (r Requirement) String() string {
	noun := map[Need]string{NeedProgram: "program", NeedAnyProgram: "program", NeedVariable: "variable", NeedSetting: "setting", NeedSystem: "system"}[r.Need]
	return noun + " " + words.Or(r.Names)
}

// Result words what was found.
func (r Requirement) Result() string {
	if r.Met {
		return "ok"
	}
	if r.Need == NeedSystem && !slices.ContainsFunc(r.Names, isSystem) {
		return "OpenClaw knows only darwin, linux and win32"
	}
	return map[Need]string{
		NeedProgram: "not on PATH", NeedAnyProgram: "none is on PATH", NeedVariable: "not set",
		NeedSetting: "not set in the config file", NeedSystem: "not this system",
	}[r.Need]
}

// ParseOS reads the name of a system, and returns it as OpenClaw spells it.
func ParseOS(name string) (string, error) {
	switch name = strings.ToLower(name); name {
	case "linux", "darwin", "win32":
		return name, nil
	case "macos":
		return "darwin", nil
	case "windows":
		return "win32", nil
	default:
		return "", fmt.Errorf("unknown system %q; use darwin, linux or win32", name)
	}
}

func isSystem(name string) bool {
	spelt, _ := ParseOS(name)
	return spelt == name
}

func (q *Query) system() string {
	return cmp.Or(q.OS, strings.Replace(runtime.GOOS, "windows", "win32", 1))
}

// checkEligibility applies OpenClaw's tests, in its order.
func (inv *Inventory) checkEligibility(s *Sighting) {
	config, metadata := inv.settings.openClaw, host.OpenClawMetadata(s.Skill)
	key := cmp.Or(metadata.SkillKey, s.Name)
	entry := config.Skills.Entries[key]
	s.Requirements = inv.requirements(metadata, entry)
	allowed, setting := config.AllowList(cmp.Or(inv.query.Agent, config.DefaultAgent()))
	bundled := config.Skills.AllowBundled
	var unmet []string
	for _, requirement := range s.Requirements {
		if !requirement.Met {
			unmet = append(unmet, fmt.Sprintf("%s (%s)", requirement, requirement.Result()))
		}
	}
	switch {
	case entry.Enabled != nil && !*entry.Enabled:
		s.Status, s.Reason = Disabled, "skills.entries."+key+".enabled is false"
	case s.Site.Source == bundledSource && len(bundled) > 0 && !slices.Contains(bundled, key) && !slices.Contains(bundled, s.Name):
		s.Status, s.Reason = Blocked, "it is not in skills.allowBundled"
	case allowed != nil && !slices.Contains(allowed, s.Name):
		s.Status, s.Reason = Blocked, "it is not in "+setting
	case len(unmet) > 0:
		s.Status, s.Reason = Missing, "needs "+strings.Join(unmet, ", ")
	}
}

func (inv *Inventory) requirements(metadata host.OpenClawBlock, entry hostconfig.OpenClawEntry) []Requirement {
	var all []Requirement
	anyOf := func(need Need, met func(string) bool, names ...string) {
		if len(names) > 0 {
			all = append(all, Requirement{Need: need, Names: names, Met: slices.ContainsFunc(names, met)})
		}
	}
	allOf := func(need Need, met func(string) bool, names []string) {
		for _, name := range names {
			anyOf(need, met, name)
		}
	}
	anyOf(NeedSystem, func(name string) bool { return name == inv.query.system() }, metadata.OS...)
	if metadata.Always {
		return all
	}
	allOf(NeedProgram, inv.hasProgram, metadata.Bins)
	anyOf(NeedAnyProgram, inv.hasProgram, metadata.AnyBins...)
	allOf(NeedVariable, func(name string) bool {
		return inv.query.Getenv(name) != "" || hostconfig.IsTruthy(entry.Env[name]) || name == metadata.PrimaryEnv && hostconfig.IsTruthy(entry.APIKey)
	}, metadata.Env)
	allOf(NeedSetting, inv.settings.openClaw.IsSet, metadata.Config)
	return all
}

// hasProgram looks a program up on PATH. It runs nothing.
func (inv *Inventory) hasProgram(name string) bool {
	if found, known := inv.programs[name]; known {
		return found
	}
	q, isWindows, extensions := &inv.query, runtime.GOOS == "windows", []string{""}
	if isWindows {
		extensions = append(extensions, filepath.SplitList(cmp.Or(q.Getenv("PATHEXT"), ".EXE;.CMD;.BAT;.COM"))...)
	}
	inv.programs[name] = slices.ContainsFunc(filepath.SplitList(q.Getenv("PATH")), func(dir string) bool {
		return dir != "" && slices.ContainsFunc(extensions, func(extension string) bool {
			info, err := q.FS.Stat(source.Abs(q.WorkDir, filepath.Join(dir, name+extension)))
			return err == nil && !info.IsDir() && (isWindows || info.Mode()&0o111 != 0)
		})
	})
	return inv.programs[name]
}
