package rules

import (
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/nesting"
	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/skillset"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// isUnread is the [Kind.Unread] of skills. A user who names the skill, or the hosts,
// means it; and that no host finds a skill is the very point of the placement rules.
func isUnread(p *Pass, s *skill.Skill, targets []string) bool {
	if p.Targets.Origin() == host.Chosen || p.Rule.Family == "placement" || slices.Contains(p.Paths, s.Dir) {
		return false
	}
	if nesting.IsUnloadedPart(p.Root, p.Targets, s) {
		return true
	}
	if inRoot, _ := nesting.Reach(p.Root, p.Targets, s, s.File.Path); inRoot || len(s.Aliases) > 0 {
		return false
	}
	// What the specification or several hosts object to, the other agent may too.
	if len(targets) == 1 && targets[0] != string(host.Spec) && isForAnotherAgent(p.Context, s, targets[0]) {
		return true
	}
	return s.Frontmatter.State == frontmatter.Missing && isHeadlessPage(p.Context, s) || isBesidePlugin(p.Context, s)
}

// isForAnotherAgent recognises ".kiro/skills", and "dist/pi/skills" beside "dist/claude",
// unless a plugin may take its skills from there.
func isForAnotherAgent(c *Context, s *skill.Skill, target string) bool {
	owner, _, found := strings.Cut(source.Rel(c.Root, s.Dir), "/skills/")
	name := path.Base(owner)
	if !found || strings.Contains(name, strings.TrimSuffix(target, "-code")) {
		return false
	}
	isAgentsFolder := name[0] == '.' && name != ".." ||
		textscan.InList(" dist build out ", path.Base(path.Dir(owner))) && places.Has(s.FS, path.Join(c.Root, path.Dir(owner)), "claude", "claude-code")
	return isAgentsFolder && (c.Targets.Origin() != host.Named || isLeftOutOfManifests.Of(c, hostAndFolder{host.ID(target), path.Join(c.Root, owner)}))
}

type hostAndFolder struct {
	id  host.ID
	dir string
}

var isLeftOutOfManifests = NewRunFact(func(env *Env, at hostAndFolder) bool {
	m := host.Get(at.id)
	return m != nil && path.Base(at.dir)[0] == '.' && places.Has(env.FS, path.Dir(at.dir), m.Layout.Manifests...) &&
		!skillset.NewPlugins().TakesFrom(env.FS, at.id, at.dir)
})

// isHeadlessPage recognises a SKILL.md that needs no frontmatter: the index of the
// skills below it, a source whose description a program takes from a manifest, or a page
// to which instructions send the agent: the project's, or those of its own hidden folder.
func isHeadlessPage(c *Context, s *skill.Skill) bool {
	return places.Has(s.FS, s.Dir, "skills") || hasDescriptions.Of(c, s.Dir) || path.Base(path.Dir(s.Dir)) == "skills" && hasDescriptions.Of(c, path.Dir(s.Dir)) ||
		s.Dir != c.Root && c.Targets.Origin() == host.Guessed && (isReadByInstruction(c, s) || isInIndex(c, s))
}

// isInIndex recognises a skill that the project's manifest describes under its path.
func isInIndex(c *Context, s *skill.Skill) bool {
	return hasDescriptions.Of(c, c.Root) && strings.Contains(textOf.Of(c, c.Root+"/manifest.json"), `"`+source.Rel(c.Root, s.Dir)+`":`)
}

// textOf reads a file of the project once for all of its skills.
var textOf = NewRunFact(func(env *Env, file string) string { return places.TextOf(env.FS, path.Dir(file), path.Base(file)) })

func isReadByInstruction(c *Context, s *skill.Skill) bool {
	instructions, file := instructionsOf.Of(c, c.Root), source.Rel(c.Root, s.File.Path)
	kit, _, inSkills := strings.Cut(file, "/skills/")
	// An agent's home has instructions too, but the project's do not point to them.
	return strings.Contains(instructions, file) || inSkills && kit[0] == '.' && strings.Contains(instructions, kit+"/AGENTS.md")
}

var instructionsOf = NewRunFact(func(env *Env, root string) (text string) {
	for _, name := range []string{"AGENTS.md", "AGENT.md", "CLAUDE.md", "GEMINI.md"} {
		text += places.TextOf(env.FS, root, name)
	}
	return text
})

var hasDescriptions = NewRunFact(func(env *Env, dir string) bool {
	return slices.ContainsFunc([]string{"manifest.json", "manifest.yaml", "metadata.yaml", "metadata.yml", "skill.yaml", "skill.yml", "skill.toml"}, func(name string) bool {
		return strings.Contains(places.TextOf(env.FS, dir, name), "description")
	})
})

// isBesidePlugin reports whether the skill lies in a plugin that has its skills
// elsewhere, in a folder that no manifest names.
func isBesidePlugin(c *Context, s *skill.Skill) bool {
	if c.Targets.Origin() != host.Named || strings.Contains(source.Rel(c.Root, s.Dir), "skills/") {
		return false
	}
	for dir := range places.UpTo(c.Root, path.Dir(s.Dir)) {
		if isLeftOutOfPlugin.Of(c, dir) {
			return true
		}
	}
	return false
}

// isLeftOutOfPlugin passes over a plugin that is the whole repository, whose other skills are installed by other means.
var isLeftOutOfPlugin = NewRunFact(func(env *Env, dir string) bool {
	plugin := path.Dir(dir)
	return places.Has(env.FS, plugin+"/.claude-plugin", "plugin.json") && places.Has(env.FS, plugin, "skills") && !places.Has(env.FS, plugin, ".git") &&
		!skillset.NewPlugins().TakesFrom(env.FS, host.ClaudeCode, dir)
})
