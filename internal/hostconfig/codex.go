package hostconfig

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// Codex is the part of Codex's config.toml that concerns skills.
type Codex struct {
	ContextTokens int `toml:"model_context_window"`
	Skills        struct {
		Budget int `toml:"max_context_tokens"`
		Config []struct {
			Name    string `toml:"name"`
			Path    string `toml:"path"`
			Enabled *bool  `toml:"enabled"`
		} `toml:"config"`
	} `toml:"skills"`
}

// ReadCodex reads the config.toml at file.
func ReadCodex(fsys source.FS, file string) (*Codex, error) {
	config := &Codex{}
	text, err := source.Read(fsys, file, source.MaxBundledBytes)
	if err != nil {
		return config, ignoreMissing(err)
	}
	if err := toml.Unmarshal([]byte(text.Text), config); err != nil {
		if placed, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, column := placed.Position()
			file = fmt.Sprintf("%s:%d:%d", file, line, column)
		}
		cause := strings.TrimPrefix(err.Error(), "toml: ")
		// The rest of this message names Go's types.
		if found, isMismatch := strings.CutPrefix(cause, "cannot decode TOML "); isMismatch {
			kind, _, _ := strings.Cut(found, " into ")
			cause = "the value has the wrong type (" + kind + ")"
		}
		return &Codex{}, fmt.Errorf("%s: %s", file, cause)
	}
	return config, nil
}

// Limits returns the listing limits that the file sets.
func (c *Codex) Limits() host.Limits {
	return host.Limits{ContextTokens: max(c.ContextTokens, 0), Budget: max(c.Skills.Budget, 0)}
}

// Disables reports whether the file switches off the skill with this name or
// one of these paths. The last entry that matches decides.
func (c *Codex) Disables(name string, files ...string) bool {
	disabled := false
	for _, entry := range c.Skills.Config {
		matches := entry.Name != "" && entry.Name == name
		for _, file := range files {
			matches = matches || entry.Path != "" && source.Abs(path.Dir(file), entry.Path) == file
		}
		if matches && entry.Enabled != nil {
			disabled = !*entry.Enabled
		}
	}
	return disabled
}
