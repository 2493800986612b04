package installed

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/skilllint/skilllint/internal/hostconfig"
	"github.com/skilllint/skilllint/internal/skillset"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

type settings struct {
	claude   host.Limits
	codex    *hostconfig.Codex
	openClaw *hostconfig.OpenClaw
}

func (inv *Inventory) readSettings(models []*host.Model) {
	q := &inv.query
	inv.settings = settings{codex: &hostconfig.Codex{}, openClaw: &hostconfig.OpenClaw{}}
	for _, m := range models {
		var err error
		switch state := q.stateDir(m.ID); m.ID {
		case host.ClaudeCode:
			inv.settings.claude, err = hostconfig.Claude(q.FS, q.Getenv(hostconfig.ClaudeBudgetVariable),
				path.Join(state, "settings.json"), path.Join(q.Project, ".claude/settings.json"), path.Join(q.Project, ".claude/settings.local.json"))
		case host.Codex:
			inv.settings.codex, err = hostconfig.ReadCodex(q.FS, path.Join(state, "config.toml"))
		case host.OpenClaw:
			err = inv.readOpenClawSettings(state)
		}
		if err != nil {
			inv.SettingsErrors[m.ID] = err
		}
	}
}

func (inv *Inventory) readOpenClawSettings(state string) (err error) {
	q := &inv.query
	if q.OpenClawConfig != "" {
		if _, err := q.FS.Stat(q.OpenClawConfig); err != nil {
			return fmt.Errorf("%s: %w", q.OpenClawConfig, source.Cause(err))
		}
	}
	stray := path.Join(q.Home, ".config/openclaw/skills")
	if entries, _ := q.FS.ReadDir(stray); len(entries) > 0 && path.Dir(stray) != state && len(q.Paths) == 0 {
		inv.Notes = append(inv.Notes, fmt.Sprintf("OpenClaw does not read %s; move those skills to %s", inv.Short(stray), inv.Short(path.Join(state, "skills"))))
	}
	inv.settings.openClaw, err = hostconfig.ReadOpenClaw(q.FS, cmp.Or(q.OpenClawConfig, path.Join(state, "openclaw.json")))
	return err
}

// SettingsError joins the errors of all settings files that could not be read.
func (inv *Inventory) SettingsError() error {
	var errs []error
	for _, m := range host.All() {
		errs = append(errs, inv.SettingsErrors[m.ID])
	}
	return errors.Join(errs...)
}

// configuredRoots returns OpenClaw's extra folders, of which the last wins.
func (inv *Inventory) configuredRoots() []ExtraRoot {
	var roots []ExtraRoot
	for _, dir := range slices.Backward(inv.settings.openClaw.Skills.Load.ExtraDirs) {
		roots = append(roots, ExtraRoot{Source: extraSource, Dir: inv.query.expand(dir, inv.query.WorkDir)})
	}
	return roots
}

// configured returns the model with the limits that the user's settings move.
func (inv *Inventory) configured(m *host.Model) *host.Model {
	if m.ID != host.OpenClaw {
		return m
	}
	model, layout, skills := *m, *m.Layout, &inv.settings.openClaw.Skills
	layout.MaxBytes = cmp.Or(max(skills.Limits.MaxSkillFileBytes, 0), layout.MaxBytes)
	layout.MaxPerRoot = cmp.Or(max(skills.Limits.MaxSkillsLoadedPerSource, 0), layout.MaxPerRoot)
	for _, dir := range skills.Load.AllowSymlinkTargets {
		layout.LinkTargets = append(layout.LinkTargets, inv.query.expand(dir, inv.query.WorkDir))
	}
	model.Layout = &layout
	return &model
}

// Limits returns the listing limits that a host's settings give.
func (inv *Inventory) Limits(id host.ID) host.Limits {
	var limits host.Limits
	switch id {
	case host.ClaudeCode:
		limits = inv.settings.claude
	case host.Codex:
		limits = inv.settings.codex.Limits()
	case host.OpenClaw:
		limits = inv.settings.openClaw.Limits()
	}
	limits.Home = inv.query.Home
	return limits
}

// Entries returns what a host offers to the model: its listed skills and, for
// Claude Code, the installed command files.
func (inv *Inventory) Entries(id host.ID) []host.Entry {
	var entries []host.Entry
	q := &inv.query
	for _, s := range inv.Skills {
		if sighting := s.Sighting(id); sighting != nil && sighting.IsListed() {
			entry := sighting.Entry()
			if len(q.Paths) > 0 {
				entry.Scope, entry.Assumed = host.Project, true
			}
			entries = append(entries, entry)
		}
	}
	m := host.Get(id)
	if m.Layout.Commands == "" || len(q.Paths) > 0 {
		return entries
	}
	commands := skillset.Commands(q.FS, path.Join(q.stateDir(id), path.Base(m.Layout.Commands)))
	for _, base := range q.projectBases(m) {
		commands = append(commands, skillset.Commands(q.FS, path.Join(base, m.Layout.Commands))...)
	}
	return skillset.WithCommands(entries, commands)
}

// Listing predicts the listing of a host that has one, under its settings.
func (inv *Inventory) Listing(id host.ID) host.Listing {
	return host.Get(id).List(inv.Entries(id), hostconfig.Honoured(inv.Limits(id)))
}
