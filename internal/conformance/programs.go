//go:build conformance && linux

package conformance

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/skilllint/skilllint/rules/host"
)

// program says how to install and start one host.
type program struct {
	npmPackage string
	// executable is a pattern below node_modules; ARCH stands for npm's name
	// of the processor.
	executable string
	needsNode  bool
	env        []string
	// settings are files below the home folder that switch off updates and
	// telemetry; PROJECT stands for the project folder.
	settings map[string]string
}

// Hosts lists the hosts that can be run.
var Hosts = []host.ID{host.ClaudeCode, host.Codex, host.Gemini, host.OpenCode, host.OpenClaw}

var programs = map[host.ID]program{
	host.ClaudeCode: {
		npmPackage: "@anthropic-ai/claude-code",
		executable: "@anthropic-ai/claude-code-linux-ARCH/claude",
		env:        []string{"DISABLE_TELEMETRY=1", "DISABLE_AUTOUPDATER=1", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1"},
	},
	host.Codex: {
		npmPackage: "@openai/codex",
		executable: "@openai/codex-linux-ARCH/vendor/*/bin/codex",
		settings: map[string]string{".codex/config.toml": `check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features = { plugins = false, apps = false, remote_plugin = false, daemon_updates = false, in_app_updates = false }
`},
	},
	host.Gemini: {
		npmPackage: "@google/gemini-cli",
		executable: ".bin/gemini",
		needsNode:  true,
		env:        []string{"GEMINI_CLI_TRUST_WORKSPACE=true", "GEMINI_CLI_NO_RELAUNCH=true"},
		settings: map[string]string{".gemini/settings.json": `{
"general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
"telemetry": {"enabled": false}, "privacy": {"usageStatisticsEnabled": false}}`},
	},
	host.OpenCode: {
		npmPackage: "opencode-ai",
		executable: "opencode-linux-ARCH/bin/opencode",
		env: []string{
			"OPENCODE_PURE=1", "OPENCODE_DISABLE_AUTOUPDATE=1", "OPENCODE_DISABLE_MODELS_FETCH=1",
			"OPENCODE_DISABLE_DEFAULT_PLUGINS=1", "OPENCODE_DISABLE_LSP_DOWNLOAD=1",
		},
	},
	host.OpenClaw: {
		npmPackage: "openclaw",
		executable: ".bin/openclaw",
		needsNode:  true,
		env:        []string{"OPENCLAW_NO_AUTO_UPDATE=1", "DO_NOT_TRACK=1"},
		settings:   map[string]string{openClawSettings: `{` + openClawBase + `}`},
	},
}

const (
	openClawSettings = ".openclaw/openclaw.json"
	openClawBase     = `"agents": {"defaults": {"workspace": "PROJECT"}}, "update": {"checkOnStart": false}`
)

// oldestNode is the oldest major version of Node.js that OpenClaw runs on.
const oldestNode = 24

// packageDir returns the folder that holds a host's node_modules.
func packageDir(id host.ID) (string, error) {
	cache, err := os.UserCacheDir()
	return filepath.Join(cache, "skilllint", "hosts", string(id)+"-"+host.Get(id).Version), err
}

// install fetches the modelled release of a host, unless it is cached.
func install(id host.ID) error {
	dir, err := packageDir(id)
	if err != nil {
		return err
	}
	marker := filepath.Join(dir, "installed")
	if _, err := os.Stat(marker); err == nil {
		return nil
	}
	release := programs[id].npmPackage + "@" + host.Get(id).Version
	npm := exec.Command("npm", "install", "--prefix", dir, "--ignore-scripts", "--no-audit", "--no-fund", release)
	npm.Stdout, npm.Stderr = os.Stderr, os.Stderr
	if err := npm.Run(); err != nil {
		return fmt.Errorf("installing %s: %w", release, err)
	}
	return os.WriteFile(marker, nil, 0o600)
}

func executable(id host.ID) (string, error) {
	dir, err := packageDir(id)
	if err != nil {
		return "", err
	}
	arch := strings.Replace(runtime.GOARCH, "amd64", "x64", 1)
	pattern := filepath.Join(dir, "node_modules", strings.Replace(programs[id].executable, "ARCH", arch, 1))
	if found, _ := filepath.Glob(pattern); len(found) > 0 {
		return found[0], nil
	}
	return "", fmt.Errorf("nothing matches %s; delete %s to install it again", pattern, dir)
}

func checkNode() error {
	version, err := exec.Command("node", "--version").Output()
	var major int
	if err == nil {
		_, err = fmt.Sscanf(string(version), "v%d", &major)
	}
	if err != nil || major < oldestNode {
		return fmt.Errorf("the hosts need Node.js %d or later on PATH; found %q", oldestNode, strings.TrimSpace(string(version)))
	}
	return nil
}
