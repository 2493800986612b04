package host

import (
	"fmt"
	"slices"

	"github.com/skilllint/skilllint/internal/words"
)

// LayoutNotes describes where the host looks and what it passes over.
func (m *Model) LayoutNotes() []Note {
	l := m.Layout
	var notes []Note
	add := func(topic, text string) {
		if text != "" {
			notes = append(notes, Note{topic, text + ".", m.layoutEvidence()})
		}
	}
	var roots []string
	for _, root := range l.Roots {
		if root.Scope == User {
			root.Path = "~/" + root.Path
		}
		roots = append(roots, root.Path)
	}
	add("Roots", codeList(roots))
	add("Plugin manifests", codeList(l.Manifests))
	if l.DeclaredSkillsOnly {
		add("A plugin's skills", "Those under its manifest's `skills`; the folder `skills` only if that key is absent")
	}
	add("Does not load", l.faultList(l.Drops))
	add("Unknown", l.faultList(l.Unsure))
	if len(l.Roots) > 0 {
		add("Two of one name", [...]string{
			ClashUnknown:   "Not documented",
			FirstWins:      "The earlier root wins, then the first folder by name",
			LastFolderWins: "The earlier root wins, then the last folder by name",
			BothListed:     "Both are listed",
			AnyWins:        "One loads, and which varies from run to run",
		}[l.Clash])
	}
	if len(l.PrefixManifests) > 0 {
		add("Renames", "A skill whose real folder lies below a `plugin.json` of Codex, Claude Code or Cursor becomes `plugin:name`")
	}
	add("Bundled skills", codeList(l.Bundled))
	return notes
}

// ListingNotes describes the host's listing budget, if it has one.
func (m *Model) ListingNotes() []Note {
	if m.lister == nil {
		return nil
	}
	return slices.Clone(m.lister.notes)
}

func codeList(items []string) string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = "`" + item + "`"
	}
	return words.And(quoted)
}

func (l *Layout) faultList(faults []Fault) string {
	if len(faults) == 0 {
		return ""
	}
	phrases := [...]string{
		Misnamed:       "whose file is not spelt `SKILL.md`",
		LinkedFile:     "whose file is a symbolic link",
		FileLinksOut:   "whose file links out of its folder",
		TooLarge:       fmt.Sprintf("of more than %s bytes", words.Number(l.MaxBytes)),
		InRoot:         "whose file lies directly in the root",
		RootIsSkill:    "in a root that has a `SKILL.md` of its own",
		Nested:         "inside another skill",
		DotFolder:      "in a dot folder",
		Vendored:       "in `node_modules`",
		TooDeep:        "more than " + words.Count(l.MaxDepth, "folder") + " below the root",
		ReservedFolder: "in a folder named " + codeList(l.Reserved) + " or with a refused character",
		FolderLinksOut: "whose folder links out of a project's root",
		HardLinked:     "whose file has a second hard link",
		TooMany:        fmt.Sprintf("past the first %d of its root", l.MaxPerRoot),
	}
	listed := make([]string, len(faults))
	for i, fault := range faults {
		listed[i] = phrases[fault]
	}
	return "A skill " + words.Or(listed)
}
