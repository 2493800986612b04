package host

// Windsurf also reads .claude/skills, but only when a setting says so.
var windsurfLayout = Layout{
	Roots: []Root{
		{Scope: Project, Path: ".devin/skills"},
		{Scope: Project, Path: ".windsurf/skills"},
		{Scope: Project, Path: ".agents/skills"},
		{Scope: User, Path: ".config/devin/skills"},
		{Scope: User, Path: ".codeium/windsurf/skills"},
		{Scope: User, Path: ".agents/skills"},
	},
	Markers: []string{".windsurf", ".windsurfrules", ".devin", ".codeium/windsurf", ".config/devin", ".agents"},

	Drops:    []Fault{Misnamed},
	Unsure:   []Fault{LinkedFile, InRoot, Nested, DotFolder, TooDeep},
	MaxDepth: 1,
}
