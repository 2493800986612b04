package hostcheck

import (
	"strings"

	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/host"
)

// IsOpenClawCollection reports whether the project says that its skills are for OpenClaw.
// That host reads a plain "skills/", so its users have no dot folder to show it by.
func IsOpenClawCollection(c *rules.Context) bool {
	return saysOpenClaw.Of(c, c.Root)
}

// openingBytes holds a README's title and first paragraph, which say what a project is for.
const openingBytes = 600

var saysOpenClaw = rules.NewRunFact(func(env *rules.Env, root string) bool {
	readme, err := source.Read(env.FS, root+"/README.md", source.MaxDocumentBytes)
	if err != nil {
		// These are the files of an agent's workspace.
		return places.Has(env.FS, root, "SOUL.md") && places.Has(env.FS, root, "IDENTITY.md")
	}
	opening := strings.ToLower(readme.Text[:min(len(readme.Text), openingBytes)])
	return textscan.ContainsAny(opening, "openclaw", "clawdbot", "moltbot") &&
		!textscan.ContainsAny(opening, "claude", "codex", "gemini", "opencode", "copilot", "cursor", "windsurf", "agentskills", "npx skills")
})

// SparesCollection reports whether the skills are for OpenClaw, and that host is not hurt.
func (h *Harm) SparesCollection(p *rules.Pass) bool {
	return p.Targets.Origin() == host.Guessed && !h.has(host.OpenClaw) && IsOpenClawCollection(p.Context)
}
