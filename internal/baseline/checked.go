package baseline

import (
	"errors"
	"io/fs"
	"os"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/loader/source"
)

// CheckedBy says what a run looked at. An entry for anything else is neither
// obsolete nor replaced, unless its file is gone.
func CheckedBy(options engine.Options, result *engine.Result) Checked {
	ran, named := map[string]bool{}, map[string]bool{}
	for _, rule := range result.Rules {
		ran[rule.ID] = true
	}
	paths := options.Paths
	if options.Concerns != nil {
		paths = options.Concerns
	}
	for _, path := range paths {
		named[path] = true
	}
	return func(rule, file string) bool {
		for place := range source.Upward(file) {
			if named[place] {
				_, err := os.Lstat(file)
				return ran[rule] || errors.Is(err, fs.ErrNotExist)
			}
		}
		return false
	}
}
