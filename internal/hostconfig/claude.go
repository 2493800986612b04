// Package hostconfig reads the hosts' own settings files, as far as they bear
// on skills. A missing file means the defaults. Nothing is ever written.
package hostconfig

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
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
	MaxDescription *int              `json:"skillListingMaxDescChars"`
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
		var settings claudeSettings
		if err := ignoreMissing(jsonx.ReadFile(fsys, file, &settings)); err != nil {
			return host.Limits{}, err
		}
		if fraction := settings.Fraction; fraction != nil {
			if *fraction <= 0 || *fraction > 1 {
				return host.Limits{}, fmt.Errorf("%s: skillListingBudgetFraction is %g; it must be above 0 and at most 1", file, *fraction)
			}
			limits.Fraction = *fraction
		}
		if longest := settings.MaxDescription; longest != nil {
			if *longest < 1 {
				return host.Limits{}, fmt.Errorf("%s: skillListingMaxDescChars is %d; it must be at least 1", file, *longest)
			}
			limits.MaxDescription = *longest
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

func ignoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil
	}
	return err
}
