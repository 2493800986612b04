package host

// Project roots are read only in a trusted folder, and only in the working one.
var geminiLayout = Layout{
	Roots: []Root{
		{Scope: Project, Path: ".agents/skills"},
		{Scope: Project, Path: ".gemini/skills"},
		{Scope: User, Path: ".agents/skills"},
		{Scope: User, Path: ".gemini/skills"},
	},
	Markers:   []string{".gemini", ".agents"},
	Manifests: []string{"gemini-extension.json"},

	Drops:    []Fault{Misnamed, Nested, DotFolder, Vendored, TooDeep},
	MaxDepth: 1,

	// Within one root the first folder won when run; the source does not sort.
	Clash: FirstWins,
}
