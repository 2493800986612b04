// Package slips generates SKILL.md files with the mistakes that authors make in
// frontmatter, alone and combined, for tests of the host models and the fixes.
package slips

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/loader/source"
)

// Sample is one generated skill.
type Sample struct {
	// Folder is unique, and part of the skill's name.
	Folder string
	// Text is the file as it is stored.
	Text string
	// Meant is the description that the author had in mind, or "" where the
	// slips leave room for doubt.
	Meant string
}

// Generate returns count samples; a seed always gives the same ones.
func Generate(seed uint64, count int) []Sample {
	g := generator{rand.New(rand.NewPCG(seed, 0))} //nolint:gosec // Test data must be repeatable.
	samples := make([]Sample, count)
	for i := range samples {
		samples[i] = g.sample(fmt.Sprintf("case-%dx", i))
	}
	return samples
}

type generator struct {
	*rand.Rand
}

func (g generator) pick(choices []string) string { return choices[g.IntN(len(choices))] }

func (g generator) chance(percent int) bool { return g.IntN(100) < percent }

func (g generator) sample(folder string) Sample {
	description, meant := g.description()
	entries := []string{"name: " + folder, description}
	if g.chance(10) {
		entries[0] = strings.ReplaceAll(g.pick(names), "NAME", folder)
	}
	if g.chance(10) {
		slices.Reverse(entries)
	}
	for g.chance(50) {
		at := len(entries)
		if g.chance(25) {
			at = g.IntN(len(entries))
		}
		entries = slices.Insert(entries, at, g.extra())
	}
	if g.chance(5) {
		i := g.IntN(len(entries))
		entries[i], meant = g.mistype(entries[i]), ""
	}
	if g.chance(2) {
		entries, meant = []string{strings.Replace(g.pick(layouts), "TEXT", g.prose(), 1)}, ""
	}
	header := strings.ReplaceAll(strings.Join(entries, "\n"), "NAME", folder)
	text := g.frame(header)
	if strings.Count(strings.ToLower(text), "description:") != 1 || isContinued(header, description) {
		meant = ""
	}
	return Sample{Folder: folder, Text: g.save(text), Meant: meant}
}

// isContinued reports whether the line after an entry reads as more of its text.
func isContinued(header, entry string) bool {
	_, rest, _ := strings.Cut(header, entry+"\n")
	next, _, _ := strings.Cut(rest, "\n")
	return strings.IndexFunc(next, unicode.IsLetter) == 0 && !strings.Contains(next, ":")
}

func (g generator) prose() string {
	text := "Files receipts"
	if g.chance(30) {
		text = g.pick(openings) + " receipts"
	}
	for g.chance(50) {
		text += " " + g.pick(phrases)
	}
	if g.chance(2) {
		// Past the limits of 1,024 and 1,536 characters, or just short of them.
		text += strings.Repeat(" and the rest", 70+g.IntN(60))
	}
	if g.chance(15) {
		return text + g.pick(endings)
	}
	return text + "."
}

func (g generator) description() (entry, meant string) {
	first, second := g.prose(), g.prose()
	form := "description: A"
	if g.chance(55) {
		form = g.pick(forms)
	}
	// Only text that no YAML reading can give another sense is beyond doubt.
	if form == "description: A" && strings.HasPrefix(first, "Files") {
		meant = first
	}
	return strings.NewReplacer("NAME", "NAME", "A", first, "B", second).Replace(form), meant
}

func (g generator) extra() string {
	if g.chance(20) {
		return g.pick([]string{"when_to_use", "compatibility", "summary", "x-note", "note2", "metadata:\n  note"}) + ": " + g.prose()
	}
	return g.pick(extras)
}

// mistype adds or drops one character after an entry's key, or indents it.
func (g generator) mistype(entry string) string {
	if strings.HasPrefix(entry, "name") || g.chance(20) {
		return g.pick([]string{" ", "  ", "\t"}) + entry
	}
	runes := []rune(entry)
	at := g.IntN(len(runes) + 1)
	if g.chance(40) && at < len(runes) {
		return string(slices.Delete(runes, at, at+1))
	}
	return string(runes[:at]) + g.pick(strings.Split(strays, "")) + string(runes[at:])
}

func (g generator) frame(header string) string {
	frame, body := "---\nHEADER\n---\n", "\n# Receipts\n\nFile them by date.\n"
	if g.chance(10) {
		frame = g.pick(frames)
	}
	if g.chance(15) {
		body = g.pick(bodies)
	}
	return strings.Replace(frame, "HEADER", header, 1) + body
}

func (g generator) save(text string) string {
	if g.chance(12) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	switch {
	case g.chance(6):
		return string(source.UTF8BOM.Encode(text))
	case g.chance(1):
		return string(source.UTF16LE.Encode(text))
	case g.chance(1):
		return g.pick([]string{string(source.UTF16BE.Encode(text)), strings.ReplaceAll(text, "\n", "\r"), strings.Replace(text, "receipts", "re\xe7us", 1)})
	case g.chance(1):
		return text + "Caf\xe9\n"
	}
	return text
}
