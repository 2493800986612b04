package host

var geminiLayout = Layout{
	Roots: []Root{
		{Project, ".agents/skills"}, {Project, ".gemini/skills"}, {User, ".agents/skills"}, {User, ".gemini/skills"},
	},
	Markers:   []string{".gemini", ".agents"},
	Manifests: []string{"gemini-extension.json"},
}
