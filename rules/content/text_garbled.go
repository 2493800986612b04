package content

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "text-garbled",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "Text was garbled by being read in the wrong encoding.",
		Why: "A tool read UTF-8 as Windows-1252, GBK or Shift JIS and saved the result, or put U+FFFD where it could not decode. The model " +
			"gets nonsense in place of the words. Text that is about encodings is passed over, and a lost icon, or a symbol lost from a formula, is info.",
		Help:   "restore the text from version control or retype it, and save the file as UTF-8",
		Source: "The Unicode Standard, section 5.22, and the encodings' own tables.",
		Bad:    withBody("Bill the caf\u00c3\u00a9 \u00e2\u20ac\u201d with tax."),
		Good:   withBody("Bill the café — with tax."),
		Checks: []rules.Check{rules.Skills.Each(checkGarbled)},
	})
}

func checkGarbled(p *rules.Pass, s *skill.Skill) {
	for _, page := range fileref.Of(p, s).Pages {
		file := page.File
		if file.InvalidAt >= 0 {
			// What hosts make of such a SKILL.md is the frontmatter family's to say.
			if page.Depth > 0 {
				span := source.Span{Start: file.InvalidAt, End: min(file.InvalidAt+1, len(file.Text))}
				p.Report(diag.Diagnostic{File: file, Span: span, Message: "the file is not valid UTF-8, so an agent reads garbled text here"})
			}
			continue
		}
		for _, find := range [...]func(*fileref.Page) (diag.Diagnostic, bool){findMisreadWestern, findMisreadEastern, findReplacements} {
			if d, found := find(page); found {
				d.File = file
				p.Report(d)
				break
			}
		}
	}
}

// isShownOnPurpose reports whether garbled text is the subject, not a fault.
func isShownOnPurpose(page *fileref.Page, offset int) bool {
	text := page.File.Text
	nearby := strings.ToLower(text[max(0, offset-300):min(len(text), offset+200)])
	if textscan.ContainsAny(nearby, "mojibake", "garbl", "encoding", "utf-8", "utf8", "fffd", "replacement char", "乱码", "文字化け", "깨") {
		return true
	}
	span, inSpan := page.Around(offset).CodeSpanAt(offset)
	return inSpan && utf8.RuneCountInString(span.Text[:min(len(span.Text), 100)]) < 12
}

// maxExcused ends the search in a file that is plainly about encodings.
const maxExcused = 50

// findMisreadWestern finds letters that, written as Windows-1252, are a character in UTF-8.
func findMisreadWestern(page *fileref.Page) (diag.Diagnostic, bool) {
	text, excused := page.File.Text, 0
	for at := range textscan.Each(text, "\xc3") {
		meant, length := redecode(text[at:])
		if length == 0 {
			continue
		}
		if !isShownOnPurpose(page, at) {
			message := words.Quote(text[at:at+length]) + " is " + words.Quote(string(meant)) + " read in the wrong encoding"
			return diag.Diagnostic{Span: source.Span{Start: at, End: at + length}, Message: message}, true
		}
		if excused++; excused > maxExcused {
			break
		}
	}
	return diag.Diagnostic{}, false
}

// redecode returns the character whose UTF-8 bytes start text as Windows-1252
// letters, and the length of those letters, or 0.
func redecode(text string) (meant rune, length int) {
	var stored []byte
	for offset, r := range text {
		b, ok := charmap.Windows1252.EncodeRune(r)
		if r < 0x100 {
			b, ok = byte(r), true
		}
		if !ok || b < utf8.RuneSelf {
			break
		}
		if stored = append(stored, b); utf8.FullRune(stored) {
			meant, _ = utf8.DecodeRune(stored)
			length = offset + utf8.RuneLen(r)
			break
		}
	}
	if length == 0 || meant == utf8.RuneError {
		return 0, 0
	}
	// Sound text has "é" or "É" before a closing quote, a dash or a no-break space.
	tail := strings.TrimLeft(text[2:length], "\u00a0»«”“’‘…–—®™°²³·\u00ad")
	if lead := stored[0]; lead != 0xC2 && lead != 0xC3 && tail == "" || len(stored) == 2 && lead > 0xC5 && lead != 0xD0 && lead != 0xD1 {
		return 0, 0
	}
	if stored[0] == 0xC3 && strings.Trim(text[2:length], "”’»…") == "" {
		return 0, 0 // Portuguese: “IRMÃ”
	}
	return meant, length
}

// misreadMarks are what the commonest punctuation and kana become. They are rare
// characters in their own right, so several must occur.
var misreadMarks = [...]struct{ mark, encoding string }{
	{"锛", "GBK"}, {"銆", "GBK"}, {"鈥", "GBK"}, {"锟斤拷", "GBK"}, {"縺", "Shift JIS"}, {"вЂ", "Windows-1251"}, {"Рѕ", "Windows-1251"},
}

const minMisreadMarks = 3

func findMisreadEastern(page *fileref.Page) (diag.Diagnostic, bool) {
	text := page.File.Text
	for _, misread := range misreadMarks {
		at := strings.Index(text, misread.mark)
		if at >= 0 && strings.Count(text, misread.mark) >= minMisreadMarks && !isShownOnPurpose(page, at) {
			message := "the text is UTF-8 that was read as " + misread.encoding + " and saved again"
			return diag.Diagnostic{Span: source.Span{Start: at, End: at + len(misread.mark)}, Message: message}, true
		}
	}
	return diag.Diagnostic{}, false
}

func findReplacements(page *fileref.Page) (d diag.Diagnostic, found bool) {
	const replacement = "\ufffd"
	text, looked := page.File.Text, 0
	for at := range textscan.Each(text, replacement) {
		if looked++; looked > maxExcused {
			break
		}
		if isShownOnPurpose(page, at) {
			continue
		}
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		after, _ := utf8.DecodeRuneInString(strings.TrimLeft(textscan.After(text, at), replacement))
		inWord := (unicode.IsLetter(before) || unicode.IsLetter(after)) && !isInFormula(text, at)
		if !found || inWord {
			d, found = diag.Diagnostic{Span: source.Span{Start: at, End: at + len(replacement)}, Severity: diag.Info}, true
			d.Message = "a character was lost here, and U+FFFD stands in its place"
		}
		if inWord {
			d.Severity = diag.Warning
			break
		}
	}
	return d, found
}

// isInFormula recognises typeset mathematics nearby. Its signs survived, so no decoder
// failed: a PDF had a glyph with no character, and there is no text to restore.
func isInFormula(text string, offset int) bool {
	const reach = 80
	return strings.ContainsFunc(text[max(0, offset-reach):min(len(text), offset+reach)], func(r rune) bool {
		return 0x1D400 <= r && r <= 0x1D7FF || '∀' <= r && r <= '⋿'
	})
}
