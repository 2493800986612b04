package host

// The order of the roots decides nothing: files are read concurrently.
var openCodeLayout = Layout{
	Roots: []Root{
		{Scope: Project, Path: ".opencode/skills"},
		{Scope: Project, Path: ".opencode/skill"},
		{Scope: Project, Path: ".agents/skills"},
		{Scope: Project, Path: ".claude/skills"},
		{Scope: User, Path: ".config/opencode/skills", MovedBy: "XDG_CONFIG_HOME"},
		{Scope: User, Path: ".opencode/skills"},
		{Scope: User, Path: ".opencode/skill"},
		{Scope: User, Path: ".agents/skills"},
		{Scope: User, Path: ".claude/skills"},
	},
	WalksUp: true,
	Markers: []string{".opencode", ".config/opencode", ".agents"},

	Drops: []Fault{Misnamed},
	Clash: AnyWins,
}
