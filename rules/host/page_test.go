package host_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/rules/host"
)

const pageIntroduction = `# Hosts

<!-- Generated from rules/host by "go test ./rules/host -run TestHostsPage -update". -->

What each target does with a skill. Evidence is ` + "`observed`" + ` (the program was run, on Linux), ` + "`source`" + ` (its code was read) or
` + "`documented`" + `. Where nothing is known, the verdict is ` + "`unknown`" + `. [compat](compat.md) says how well the models predict the programs.

| Target | Host | Version | Evidence |
|---|---|---|---|
`

// TestHostsPage fails when docs/hosts.md no longer matches the models.
func TestHostsPage(t *testing.T) {
	var page strings.Builder
	page.WriteString(pageIntroduction)
	for _, m := range host.All() {
		fmt.Fprintf(&page, "| [`%s`](#%[1]s) | %s | %s | %s |\n", m.ID, m.Title, m.Version, m.Evidence)
	}
	for _, m := range host.All() {
		fmt.Fprintf(&page, "\n## %s\n\n%s, %s.\n", m.ID, strings.ToUpper(m.Title[:1])+m.Title[1:], m.Version)
		writeNotes(&page, "Finding skills", m.LayoutNotes())
		writeNotes(&page, "Reading the file", m.ReadingNotes())
		writeNotes(&page, "Key", keyNotes(m))
		writeNotes(&page, "Listing", m.ListingNotes())
	}
	testenv.Golden(t, testenv.Module("docs", "hosts.md"), page.String())
}

func writeNotes(page *strings.Builder, heading string, notes []host.Note) {
	if len(notes) == 0 {
		return
	}
	fmt.Fprintf(page, "\n| %s | Behaviour | Evidence |\n|---|---|---|\n", heading)
	for _, note := range notes {
		fmt.Fprintf(page, "| %s | %s | %s |\n", note.Topic, strings.ReplaceAll(note.Text, "|", `\|`), note.Evidence)
	}
}

func keyNotes(m *host.Model) []host.Note {
	var notes []host.Note
	for _, key := range m.Keys.Known {
		text := key.Doc + " Takes " + key.Type.String()
		if len(key.Values) > 0 {
			text += map[bool]string{false: ": `", true: ", such as `"}[key.OpenValues] + strings.Join(key.Values, "`, `") + "`"
		}
		if key.MaxLength > 0 {
			text += ", of at most " + words.Count(key.MaxLength, "character")
		}
		if text += "."; key.Required {
			text += " Required."
		}
		if key.Needs != "" {
			text += " Needs `" + key.Needs + "`."
		}
		notes = append(notes, host.Note{Topic: "`" + key.Name + "`", Text: text, Evidence: cmp.Or(key.Evidence, m.Evidence)})
	}
	if m.Keys.Closed {
		notes = append(notes, host.Note{Topic: "Any other", Text: "Not allowed.", Evidence: m.Evidence})
	}
	return notes
}
