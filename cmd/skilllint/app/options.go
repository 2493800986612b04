package app

import (
	"os"
	"path"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
)

// engineOptions prepares a run over paths from the shared flags and the
// project's config. Every command that runs rules starts from it.
func (c *call) engineOptions(paths []string) (engine.Options, error) {
	options := engine.Options{
		Rules: rules.All(), Paths: paths, Targets: c.targets, WorkDir: c.workDir, Now: c.now,
		Root: c.path("project"), Home: c.path("home"), Jobs: c.flags.Int("jobs"),
		Select: c.flags.StringSlice("select"), Ignore: c.flags.StringSlice("ignore"), Exclude: c.flags.StringSlice("exclude"),
	}
	err := c.atLeast(0, "jobs")
	if err != nil {
		return options, err
	}
	if options.Config, err = c.loadConfig(paths); err != nil {
		return options, err
	}
	settings := &options.Config.Profile.Settings
	if gateFile := c.path("hard-gates"); gateFile != "" {
		settings.GateFile = gateFile
	}
	if settings.GateFile != "" {
		if _, err := os.Stat(settings.GateFile); err != nil {
			return options, err
		}
	}
	return options, nil
}

// loadConfig reads --config, or else the file nearest to all of paths.
func (c *call) loadConfig(paths []string) (*config.Config, error) {
	file := c.path("config")
	if file == "" {
		var err error
		if file, err = config.Find(source.Disk{}, c.configSearchStart(paths)); err != nil || file == "" {
			return &config.Config{}, err
		}
	}
	loaded, err := config.Load(source.Disk{}, file, engine.KnownRules(rules.All()))
	for _, fault := range config.Faults(err) {
		fault.Path = c.rel(fault.Path)
	}
	return loaded, err
}

// configSearchStart returns the deepest folder that holds all of paths.
func (c *call) configSearchStart(paths []string) string {
	if len(paths) == 0 {
		if c.path("project") != "" {
			return c.project
		}
		return c.workDir
	}
	common := paths[0]
	for _, other := range paths {
		for !source.Within(common, other) && common != path.Dir(common) {
			common = path.Dir(common)
		}
	}
	return common
}
