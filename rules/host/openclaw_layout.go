package host

// OpenClaw's project is its workspace. Bundled and extra roots come after these.
var openClawLayout = Layout{
	Roots: []Root{
		{Scope: Project, Path: "skills", Source: "openclaw-workspace"},
		{Scope: Project, Path: ".agents/skills", Source: "agents-skills-project"},
		{Scope: User, Path: ".agents/skills", Source: "agents-skills-personal"},
		{Scope: User, Path: ".openclaw/skills", Source: "openclaw-managed", MovedBy: "OPENCLAW_STATE_DIR"},
	},
	Markers:   []string{".openclaw", ".agents"},
	Manifests: []string{"openclaw.plugin.json"},

	// RootIsSkill was read in the source.
	Drops:      []Fault{Misnamed, FileLinksOut, TooLarge, RootIsSkill, Nested, DotFolder, Vendored, TooDeep, FolderLinksOut, HardLinked, TooMany},
	MaxDepth:   6,
	MaxBytes:   256_000,
	MaxPerRoot: 200,

	Clash: LastFolderWins,
}
