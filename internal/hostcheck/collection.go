package hostcheck

import (
	"slices"

	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/readme"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/host"
)

// IsOpenClawCollection reports whether the project says that its skills are for OpenClaw.
// That host reads a plain "skills/", so its users have no dot folder to show it by.
func IsOpenClawCollection(c *rules.Context) bool {
	return saysOpenClaw.Of(c, c.Root)
}

var saysOpenClaw = rules.NewRunFact(func(env *rules.Env, root string) bool {
	if named, found := readme.Hosts(env.FS, root); found {
		return slices.Equal(named, []host.ID{host.OpenClaw})
	}
	// These are the files of an agent's workspace.
	return places.Has(env.FS, root, "SOUL.md") && places.Has(env.FS, root, "IDENTITY.md")
})

// SparesCollection reports whether the skills are for OpenClaw, and that host is not hurt.
func (h *Harm) SparesCollection(p *rules.Pass) bool {
	return p.Targets.Origin() == host.Guessed && !h.has(host.OpenClaw) && IsOpenClawCollection(p.Context)
}
