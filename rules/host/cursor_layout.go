package host

var cursorLayout = Layout{
	Roots: []Root{
		{Project, ".cursor/skills"}, {Project, ".agents/skills"},
	},
	Markers:   []string{".cursor", ".cursorrules", ".agents"},
	Manifests: []string{".cursor-plugin/plugin.json"},
}
