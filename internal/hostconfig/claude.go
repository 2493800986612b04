// Package hostconfig reads the hosts' own settings files, as far as they bear
// on skills. A missing file means the defaults. Nothing is ever written.
package hostconfig

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"strconv"
	"strings"
	"syscall"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// ClaudeBudgetVariable fixes the size of Claude Code's listing.
const ClaudeBudgetVariable = "SLASH_COMMAND_TOOL_CHAR_BUDGET"

type claudeSettings struct {
	Fraction       *float64          `json:"skillListingBudgetFraction"`
	MaxDescription *float64          `json:"skillListingMaxDescChars"`
	Overrides      map[string]string `json:"skillOverrides"`
	Env            struct {
		Budget jsonText `json:"SLASH_COMMAND_TOOL_CHAR_BUDGET"`
	} `json:"env"`
}

// jsonText takes a string or a number, as people write variables either way.
type jsonText string

func (t *jsonText) UnmarshalJSON(raw []byte) error {
	*t = jsonText(strings.Trim(string(raw), `"`))
	return nil
}

// Claude returns the limits that Claude Code's settings files set, the later
// file winning. budgetVariable is the value of [ClaudeBudgetVariable] in the
// environment, which a file's "env" replaces.
func Claude(fsys source.FS, budgetVariable string, files ...string) (host.Limits, error) {
	limits := host.Limits{Overrides: map[string]string{}}
	for _, file := range files {
		settings, err := readClaude(fsys, file)
		if err != nil {
			return host.Limits{}, err
		}
		if settings.Fraction != nil {
			// In limits, zero would mean the default.
			limits.Fraction = cmp.Or(*settings.Fraction, -1)
		}
		if settings.MaxDescription != nil {
			limits.MaxDescription = int(*settings.MaxDescription)
		}
		if settings.Env.Budget != "" {
			budgetVariable = string(settings.Env.Budget)
		}
		maps.Copy(limits.Overrides, settings.Overrides)
	}
	if budget, err := strconv.Atoi(strings.TrimSpace(budgetVariable)); err == nil && budget > 0 {
		limits.Budget = budget
	}
	return limits, nil
}

// Honoured returns the defaults in place of limits with no room at all: Claude
// Code ignores a settings file whose fraction is not positive.
func Honoured(limits host.Limits) host.Limits {
	if limits.Fraction < 0 {
		return host.Limits{Home: limits.Home}
	}
	return limits
}

// readClaude takes a blank file for one without settings.
func readClaude(fsys source.FS, name string) (settings claudeSettings, err error) {
	file, err := source.Read(fsys, name, jsonx.MaxFileBytes)
	if err != nil || strings.TrimSpace(file.Text) == "" {
		return settings, ignoreMissing(err)
	}
	if err := jsonx.Decode(file, &settings); err != nil {
		return settings, err
	}
	switch fraction, longest := settings.Fraction, settings.MaxDescription; {
	case fraction != nil && *fraction > 1:
		err = fmt.Errorf("%s: skillListingBudgetFraction is %g; it must be at most 1", name, *fraction)
	case longest != nil && (*longest < 1 || *longest > math.MaxInt32 || *longest != math.Trunc(*longest)):
		err = fmt.Errorf("%s: skillListingMaxDescChars is %g; it must be a whole number from 1", name, *longest)
	}
	return settings, err
}

func ignoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil
	}
	return err
}
