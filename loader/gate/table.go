package gate

import (
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
)

const star = "★"

// parseTable returns the gates of a CLAUDE.md: table rows that hold a ★, with
// the situation in the first cell and a skill in backticks in the second.
func parseTable(file *source.File) *File {
	f := &File{File: file}
	if !strings.Contains(file.Text, star) {
		return f
	}
	doc := markdown.Parse(file, file.All())
	for line, text := range file.Lines(file.All()) {
		if !strings.Contains(text, star) || doc.InCodeBlock(line.End-1) || doc.InHTML(line.Start) {
			continue
		}
		cells := splitRow(text, line.Start)
		if len(cells) < 2 {
			continue
		}
		if name, span := quotedName(file, cells[1]); name != "" {
			situation := strings.NewReplacer(star, "", "**", "", `\|`, "|").Replace(file.Slice(cells[0]))
			f.Gates = append(f.Gates, &Gate{Name: name, File: file, Span: span, FromTable: true, Tier: NoTier, Situation: strings.TrimSpace(situation)})
		}
	}
	return f
}

func splitRow(row string, offset int) []source.Span {
	var cells []source.Span
	start := 0
	for i := 0; i <= len(row); i++ {
		if i < len(row) && (row[i] != '|' || i > 0 && row[i-1] == '\\') {
			continue
		}
		if start > 0 || strings.TrimSpace(row[:i]) != "" {
			cells = append(cells, source.Span{Start: offset + start, End: offset + i})
		}
		start = i + 1
	}
	return cells
}

// quotedName finds the name in "`name`" or in a command, "`/name --flag`".
func quotedName(file *source.File, cell source.Span) (string, source.Span) {
	_, rest, _ := strings.Cut(file.Slice(cell), "`")
	rest = strings.TrimLeft(rest, "/ ")
	if !strings.Contains(rest, "`") {
		return "", source.Span{}
	}
	name := rest[:strings.IndexFunc(rest, func(r rune) bool { return r == '`' || unicode.IsSpace(r) })]
	start := cell.End - len(rest)
	return name, source.Span{Start: start, End: start + len(name)}
}
