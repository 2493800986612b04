// Package readme tells whom a project says that it is for.
package readme

import (
	"strings"

	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// openingBytes holds a README's title and first paragraph, which say what a project is for.
const openingBytes = 600

// Hosts returns the agent hosts that the opening of the README in root names, with
// [host.Spec] for any host that follows the standard, and whether there is a README.
func Hosts(fsys source.FS, root string) (named []host.ID, found bool) {
	file, err := source.Read(fsys, root+"/README.md", source.MaxDocumentBytes)
	if err != nil {
		return nil, false
	}
	opening := strings.ToLower(file.Text[:min(len(file.Text), openingBytes)])
	for _, m := range host.All() {
		if !m.Upload && textscan.ContainsAny(opening, namesOf(m.ID)...) {
			named = append(named, m.ID)
		}
	}
	return named, true
}

func namesOf(id host.ID) []string {
	if id == host.Spec {
		return []string{"agentskills", "npx skills"}
	}
	if id == host.OpenClaw {
		return []string{string(id), "clawdbot", "moltbot"}
	}
	short, _, _ := strings.Cut(string(id), "-")
	return []string{short}
}
