package app

import (
	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/rules"
)

// engineOptions prepares a run over paths from the shared flags and the
// project's config. Every command that runs rules starts from it.
func (c *call) engineOptions(paths []string) (engine.Options, error) {
	options := engine.Options{
		Rules: rules.All(), Paths: paths, Targets: c.targets, WorkDir: c.workDir, Now: c.now,
		Root: c.path("project"), Home: c.path("home"), Jobs: c.flags.Int("jobs"),
		Select: c.flags.StringSlice("select"), Ignore: c.flags.StringSlice("ignore"), Exclude: c.flags.StringSlice("exclude"),
		Config: &config.Config{},
	}
	if gateFile := c.path("hard-gates"); gateFile != "" {
		options.Config.Profile.Settings.GateFile = gateFile
	}
	return options, nil
}
