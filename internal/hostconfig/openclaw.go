package hostconfig

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// OpenClaw is the part of openclaw.json that concerns skills.
type OpenClaw struct {
	Skills struct {
		AllowBundled []string                 `json:"allowBundled"`
		Entries      map[string]OpenClawEntry `json:"entries"`
		Load         struct {
			ExtraDirs           []string `json:"extraDirs"`
			AllowSymlinkTargets []string `json:"allowSymlinkTargets"`
		} `json:"load"`
		Limits struct {
			MaxSkillsInPrompt        int `json:"maxSkillsInPrompt"`
			MaxSkillsPromptChars     int `json:"maxSkillsPromptChars"`
			MaxSkillsLoadedPerSource int `json:"maxSkillsLoadedPerSource"`
			MaxSkillFileBytes        int `json:"maxSkillFileBytes"`
		} `json:"limits"`
	} `json:"skills"`
	Agents struct {
		Defaults openClawAgent            `json:"defaults"`
		Entries  map[string]openClawAgent `json:"entries"`
	} `json:"agents"`

	whole json.RawMessage
}

// OpenClawEntry is the settings of one skill. Its values are secrets: test
// them, never print them.
type OpenClawEntry struct {
	Enabled *bool                      `json:"enabled"`
	APIKey  json.RawMessage            `json:"apiKey"`
	Env     map[string]json.RawMessage `json:"env"`
}

type openClawAgent struct {
	Default bool `json:"default"`
	// Skills is nil when absent, which allows all.
	Skills []string `json:"skills"`
}

// ReadOpenClaw reads the JSON5 file at file.
func ReadOpenClaw(fsys source.FS, file string) (*OpenClaw, error) {
	config := &OpenClaw{}
	text, err := source.Read(fsys, file, jsonx.MaxFileBytes)
	if err != nil {
		return config, ignoreMissing(err)
	}
	if err := jsonx.Decode5(text, config); err != nil {
		return &OpenClaw{}, err
	}
	return config, jsonx.Decode5(text, &config.whole)
}

// Limits returns the listing limits that the file sets.
func (c *OpenClaw) Limits() host.Limits {
	return host.Limits{MaxSkills: max(c.Skills.Limits.MaxSkillsInPrompt, 0), Budget: max(c.Skills.Limits.MaxSkillsPromptChars, 0)}
}

// DefaultAgent returns the id of the agent that OpenClaw uses unless told: the
// one marked default, the only one, or "main".
func (c *OpenClaw) DefaultAgent() string {
	ids := slices.Sorted(maps.Keys(c.Agents.Entries))
	for _, id := range ids {
		if c.Agents.Entries[id].Default || len(ids) == 1 {
			return id
		}
	}
	return "main"
}

// AllowList returns the skills that an agent may use, nil meaning all, and the
// setting that says so.
func (c *OpenClaw) AllowList(agent string) (names []string, setting string) {
	if names := c.Agents.Entries[agent].Skills; names != nil {
		return names, "agents.entries." + agent + ".skills"
	}
	return c.Agents.Defaults.Skills, "agents.defaults.skills"
}

// IsSet reports whether the dotted path leads to a truthy value.
func (c *OpenClaw) IsSet(dotted string) bool {
	value := c.whole
	for key := range strings.SplitSeq(dotted, ".") {
		var fields map[string]json.RawMessage
		if json.Unmarshal(value, &fields) != nil {
			return false
		}
		value = fields[key]
	}
	return IsTruthy(value)
}

// IsTruthy reports whether a value is anything but absent, null, false, 0 or
// a blank string.
func IsTruthy(value json.RawMessage) bool {
	var text string
	var number float64
	switch value = bytes.TrimSpace(value); {
	case len(value) == 0 || string(value) == "false":
		return false
	case json.Unmarshal(value, &text) == nil:
		return strings.TrimSpace(text) != ""
	case json.Unmarshal(value, &number) == nil:
		return number != 0
	default:
		return true
	}
}
