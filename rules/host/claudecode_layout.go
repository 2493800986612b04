package host

const claudePluginFolder = ".claude-plugin"

// The managed root and plugins also exist; neither lies in a project or home.
var claudeCodeLayout = Layout{
	Roots: []Root{
		{Scope: User, Path: ".claude/skills", MovedBy: "CLAUDE_CONFIG_DIR"},
		{Scope: Project, Path: ".claude/skills"},
	},
	WalksUp:   true,
	Markers:   []string{".claude", claudePluginFolder},
	Manifests: []string{claudePluginFolder + "/plugin.json", claudePluginFolder + "/marketplace.json"},
	Commands:  ".claude/commands",
	Managed:   ".claude/skills/synced",

	Drops:    []Fault{Misnamed, InRoot, Nested, TooDeep, ReservedFolder},
	MaxDepth: 1,
	Reserved: []string{"synced"},

	NamedByFolder: true,
	Clash:         FirstWins,
	// Those in the listing were observed; the others are documented.
	Bundled: []string{
		"batch", "claude-api", "code-review", "dataviz", "debug", "design-sync", "doctor", "fewer-permission-prompts", "init",
		"keybindings-help", "loop", "plugin-authoring", "run", "run-skill-generator", "security-review", "simplify",
		"update-config", "verify", "workflow-authoring",
	},
}
