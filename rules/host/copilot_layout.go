package host

// The order of the roots and the clash rule were read in VS Code's source.
var copilotLayout = Layout{
	Roots: []Root{
		{Scope: Project, Path: ".github/skills"},
		{Scope: Project, Path: ".agents/skills"},
		{Scope: Project, Path: ".claude/skills"},
		{Scope: User, Path: ".copilot/skills"},
		{Scope: User, Path: ".agents/skills"},
		{Scope: User, Path: ".claude/skills"},
	},
	Markers:   []string{".github/skills", ".github/instructions", ".github/copilot-instructions.md", ".copilot", ".agents"},
	Manifests: []string{".github/plugin/plugin.json"},

	Drops:    []Fault{Misnamed},
	Unsure:   []Fault{LinkedFile, InRoot, Nested, DotFolder, TooDeep},
	MaxDepth: 1,

	NamedByFolder: true,
	Clash:         FirstWins,
}
