package host

const claudePluginFolder = ".claude-plugin"

var claudeCodeLayout = Layout{
	Roots: []Root{
		{User, ".claude/skills"}, {Project, ".claude/skills"},
	},
	Markers:   []string{".claude", claudePluginFolder},
	Manifests: []string{claudePluginFolder + "/plugin.json", claudePluginFolder + "/marketplace.json"},
}
