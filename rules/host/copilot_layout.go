package host

var copilotLayout = Layout{
	Roots: []Root{
		{Project, ".github/skills"}, {Project, ".agents/skills"},
	},
	Markers:   []string{".github/skills", ".github/instructions", ".github/copilot-instructions.md", ".copilot", ".agents"},
	Manifests: []string{".github/plugin/plugin.json"},
}
