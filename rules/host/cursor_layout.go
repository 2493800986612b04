package host

// Cursor searches its roots recursively. Their precedence is not documented.
var cursorLayout = Layout{
	Roots: []Root{
		{Scope: Project, Path: ".agents/skills"},
		{Scope: Project, Path: ".cursor/skills"},
		{Scope: Project, Path: ".claude/skills"},
		{Scope: Project, Path: ".codex/skills"},
		{Scope: User, Path: ".agents/skills"},
		{Scope: User, Path: ".cursor/skills"},
		{Scope: User, Path: ".claude/skills"},
		{Scope: User, Path: ".codex/skills"},
	},
	Markers:   []string{".cursor", ".cursor-plugin", ".cursorrules", ".agents"},
	Manifests: []string{".cursor-plugin/plugin.json", ".cursor-plugin/marketplace.json"},

	Drops:  []Fault{Misnamed},
	Unsure: []Fault{LinkedFile, InRoot, Nested, DotFolder, Vendored},
}
