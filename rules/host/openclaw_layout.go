package host

var openClawLayout = Layout{
	Roots: []Root{
		{Project, ".agents/skills"}, {User, ".openclaw/skills"},
	},
	Markers:   []string{".openclaw", ".agents"},
	Manifests: []string{"openclaw.plugin.json"},
}
