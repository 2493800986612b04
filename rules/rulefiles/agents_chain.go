package rulefiles

import (
	"fmt"
	"path"

	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/rulefile"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	root := rules.FileExample("AGENTS.md", "«Name each migration.\n ×1000»")
	rules.Register(&rules.Rule{
		ID:       "agents-chain-size",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "The AGENTS.md files from the project's root down to a folder exceed Codex's 32 KiB.",
		Why: "Codex reads one file in each folder, `AGENTS.override.md` if there is one, and stops at 32,768 bytes in all, in the middle of " +
			"the text and without a warning. The finding is on the line where it stops; deeper files are lost whole. " +
			"A file in a dot folder, a skill, a plugin, `docs/`, `assets/` or `templates/`, where Codex is seldom started, is info.",
		Help:   "shorten the files of the chain, and move details into skills",
		Source: "https://github.com/openai/codex/issues/37956",
		Options: []rules.Option{{
			Name: "max-bytes", Doc: "The project_doc_max_bytes that your team sets in Codex; 0 allows any size.",
			Default: rules.Int(host.Get(host.Codex).Keys.RuleFiles.MaxChainBytes),
		}},
		Bad:    root.With("db/AGENTS.md", "«Test each migration.\n ×600»"),
		Good:   root.With("db/AGENTS.md", "Test each migration.\n"),
		Checks: checks(checkChain, rulefile.Agents),
	})
}

// chainLink is the one file that Codex reads in a folder.
type chainLink struct {
	path string
	size int
}

var chainLinks = rules.NewRunFact(func(env *rules.Env, dir string) chainLink {
	for _, name := range []string{rulefile.AgentsOverrideName, rulefile.AgentsName} {
		if info, err := env.FS.Stat(source.Abs(dir, name)); err == nil && info.Mode().IsRegular() {
			return chainLink{source.Abs(dir, name), int(info.Size())}
		}
	}
	return chainLink{}
})

func checkChain(s subject) {
	file, limit := s.Source(), int(rules.OptionValue[rules.Int](s.p, "max-bytes"))
	own := path.Dir(file.Path)
	if link := chainLinks.Of(s.p.Context, own); limit == 0 || link.path != "" && link.path != file.Path && path.Base(link.path) == rulefile.AgentsOverrideName {
		return
	}
	above := 0
	var related []diag.Related
	for dir := range places.UpTo(s.p.Root, own) {
		if link := chainLinks.Of(s.p.Context, dir); dir != own && link.size > 0 {
			above += link.size
			related = append(related, diag.Related{File: source.Empty(link.path), Message: "this file takes " + words.Count(link.size, "byte")})
		}
	}
	total := above + int(file.Size)
	// If the files above are too much already, the fault is reported there.
	if total <= limit || above > limit {
		return
	}
	subject := "the file has"
	if above > 0 {
		subject = "with the files above it, the chain has"
	}
	severity := diag.Warning
	if source.Within(s.p.Root, file.Path) && (textscan.ContainsAny("/"+source.Rel(s.p.Root, file.Path), "/.", "/docs/", "/assets/", "templates/") || own != s.p.Root && isPackaged(s.p.FS, own)) {
		severity = diag.Info
	}
	s.report(severity, "stops reading on this line", diag.Diagnostic{
		Span:    file.LineAt(min(limit-above, len(file.Text))),
		Message: fmt.Sprintf("%s %s bytes; the limit is %s", subject, words.Number(total), words.Number(limit)),
		Related: related,
	})
}

// isPackaged reports whether dir is a skill or a plugin, whose AGENTS.md is a guide to be read on demand.
func isPackaged(fsys source.FS, dir string) bool {
	return places.Has(fsys, dir, "SKILL.md", "metadata.json", "skills/"+path.Base(dir)+"/SKILL.md")
}
