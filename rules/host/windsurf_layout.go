package host

var windsurfLayout = Layout{
	Roots: []Root{
		{Project, ".windsurf/skills"}, {Project, ".agents/skills"},
	},
	Markers: []string{".windsurf", ".windsurfrules", ".devin", ".codeium/windsurf", ".config/devin", ".agents"},
}
