package host

var codexLayout = Layout{
	// A folder linked into two roots is listed under the earlier one.
	Roots: []Root{
		{Scope: Project, Path: ".codex/skills"},
		{Scope: Project, Path: ".agents/skills"},
		{Scope: User, Path: ".codex/skills", MovedBy: "CODEX_HOME"},
		{Scope: User, Path: ".agents/skills"},
	},
	WalksUp:            true,
	Markers:            []string{".codex", ".codex-plugin", ".agents"},
	Manifests:          []string{".codex-plugin/plugin.json"},
	DeclaredSkillsOnly: true,
	Managed:            ".codex/skills/.system",

	Drops:    []Fault{Misnamed, LinkedFile, DotFolder, TooDeep},
	MaxDepth: 6,

	PrefixManifests: []string{".codex-plugin/plugin.json", claudePluginFolder + "/plugin.json", ".cursor-plugin/plugin.json"},

	Clash:   BothListed,
	Bundled: []string{"imagegen", "openai-docs", "skill-creator", "skill-installer"},
}
