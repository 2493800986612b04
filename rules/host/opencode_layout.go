package host

var openCodeLayout = Layout{
	Roots: []Root{
		{Project, ".opencode/skills"}, {Project, ".agents/skills"},
	},
	Markers: []string{".opencode", ".config/opencode", ".agents"},
}
