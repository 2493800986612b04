package app

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/baseline"
	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
)

// useBaseline records the findings, or drops the recorded ones from result. It
// reports done when there is nothing more to print.
func (c *call) useBaseline(options engine.Options, result *engine.Result) (done bool, err error) {
	fsys := cmp.Or[source.FS](options.FS, source.Disk{})
	if file := c.path("write-baseline"); file != "" {
		return true, c.writeBaseline(fsys, file, result, baseline.CheckedBy(options, result))
	}
	file := cmp.Or(c.path("baseline"), options.Config.Baseline)
	if file == "" {
		return false, nil
	}
	known, err := baseline.Read(fsys, file)
	if errors.Is(err, fs.ErrNotExist) {
		return false, fmt.Errorf("the baseline %s does not exist; make it with --write-baseline", c.rel(file))
	} else if err != nil {
		return false, err
	}
	fresh, obsolete := known.Filter(fsys, result.Findings, baseline.CheckedBy(options, result))
	if hidden := len(result.Findings) - len(fresh); hidden > 0 && c.format == "text" {
		c.note("The baseline hides %s.", words.Count(hidden, "finding"))
	}
	result.Findings = fresh
	if len(obsolete) > 0 {
		var places []string
		for _, entry := range obsolete {
			places = append(places, entry.Rule+" in "+entry.Path)
		}
		c.note("The baseline has %s: %s. Refresh it with --write-baseline %s.", words.Count(len(obsolete), "obsolete entry"), words.Some(places, 3), c.rel(file))
	}
	return false, nil
}

// writeBaseline keeps the entries for what this run did not look at, and never
// replaces a file that is no baseline.
func (c *call) writeBaseline(fsys source.FS, file string, result *engine.Result, checked baseline.Checked) error {
	known := baseline.New(file)
	if info, err := os.Stat(file); err == nil && info.Size() > 0 {
		if known, err = baseline.Read(fsys, file); err != nil {
			return err
		}
	}
	recorded := words.Count(known.Record(fsys, result.Findings, checked), "finding")
	if c.dryRun() {
		c.note("Would record %s in %s.", recorded, c.rel(file))
		return nil
	}
	content, err := known.Bytes()
	if err != nil {
		return err
	}
	if err := safefile.Write(file, content); err != nil {
		return err
	}
	c.note("Recorded %s in %s.", recorded, c.rel(file))
	return nil
}
