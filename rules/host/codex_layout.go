package host

var codexLayout = Layout{
	Roots: []Root{
		{Project, ".agents/skills"}, {Project, ".codex/skills"}, {User, ".agents/skills"}, {User, ".codex/skills"},
	},
	Markers:   []string{".codex", ".agents"},
	Manifests: []string{".codex-plugin/plugin.json"},
}
