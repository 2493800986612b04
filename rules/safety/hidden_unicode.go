package safety

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
		ID:       "hidden-unicode",
		Family:   family,
		Severity: diag.Warning,
		Security: 8,
		Summary:  "The text has characters that a model reads and a reviewer does not see.",
		Why: "Tag characters, and runs of variation selectors or zero-width characters, can spell out instructions invisibly; direction " +
			"controls make text display in another order than it is read. Emoji sequences, flags, and the marks that right-to-left and " +
			"Indic scripts need are passed over. A stray zero-width space in Markdown, or a run of nothing else, is info. So is a direction control that is alone in a vendored " +
			"file or ends a range of such characters in a script, zero-width characters in JSON or CSV, and anything in test data." + notAScanner,
		Help:   "delete the characters, and find out where they came from",
		Source: "Unicode Technical Standard #55, \"Source Code Handling\": https://www.unicode.org/reports/tr55/",
		Bad:    withHeader("", "Add the tax.\U000E0070\U000E0061\U000E0079"),
		Good:   withHeader("", "Add the tax. 👩\u200d💻"),
		Checks: []rules.Check{rules.Skills.Each(checkHidden)},
	})
}

// maxHiddenPerFile is enough to show that a file needs cleaning as a whole.
const maxHiddenPerFile = 20

func checkHidden(p *rules.Pass, s *skill.Skill) {
	for _, text := range fileref.Texts(p, s) {
		if text.File.InvalidAt >= 0 && !fileref.HasFileExtension(text.Name) {
			continue
		}
		warnings, infos, lastLine := 0, 0, 0
		for _, run := range invisibleRuns(text.File.Text) {
			d, found := judgeRun(text.File.Text, run)
			if !found || d.Severity == diag.Info && !fileref.IsMarkdown(text.Name) {
				continue
			}
			if isExcused(text.Name, text.File.Text, run) {
				d.Severity = diag.Info
			}
			if d.Severity == diag.Info && infos > 0 {
				continue
			}
			if d.Severity == diag.Info {
				infos++
			} else if line := text.File.LineOf(run.Start); line == lastLine {
				continue
			} else if lastLine, warnings = line, warnings+1; warnings > maxHiddenPerFile {
				break
			}
			d.File, d.Span = text.File, run
			p.Report(d)
		}
	}
}

func isExcused(name, text string, run source.Span) bool {
	isOthersControl := run.Len() == len("\u202e") && fileref.IsCopied(name, source.Empty(name))
	return isOthersControl || isGatheredMark(name, text[run.Start:run.End]) || fileref.IsTestData(name) || !fileref.IsMarkdown(name) && boundsRange(text, run)
}

// isGatheredMark recognises zero-width characters in records, where they come with the text that
// was gathered. Unlike tags, they spell nothing to a model that has no code to decode them.
func isGatheredMark(name, run string) bool {
	return textscan.InList(" .json .jsonl .csv .tsv ", path.Ext(name)) && strings.TrimFunc(run, isZeroWidth) == ""
}

func isTag(r rune) bool      { return 0xE0000 <= r && r <= 0xE007F }
func isSelector(r rune) bool { return 0xE0100 <= r && r <= 0xE01EF || 0xFE00 <= r && r <= 0xFE0F }
func isDirection(r rune) bool {
	return 0x202A <= r && r <= 0x202E || 0x2066 <= r && r <= 0x2069
}

// opensDirection leaves out the two controls that only end another.
func opensDirection(r rune) bool { return isDirection(r) && r != 0x202C && r != 0x2069 }

func isZeroWidth(r rune) bool {
	return 0x200B <= r && r <= 0x200D || 0x2060 <= r && r <= 0x2064 || r == 0xFEFF
}

func isInvisible(r rune) bool { return isTag(r) || isSelector(r) || isDirection(r) || isZeroWidth(r) }

// invisibleRuns returns the runs of invisible characters, found by their first byte.
func invisibleRuns(text string) []source.Span {
	var runs []source.Span
	for _, lead := range [...]string{"\xe2", "\xef", "\xf3"} {
		for at := range textscan.Each(text, lead) {
			if r, _ := utf8.DecodeRuneInString(text[at:]); !isInvisible(r) {
				continue
			}
			if previous, _ := utf8.DecodeLastRuneInString(text[:at]); !isInvisible(previous) {
				runs = append(runs, source.Span{Start: at, End: len(text) - len(strings.TrimLeftFunc(text[at:], isInvisible))})
			}
		}
	}
	slices.SortFunc(runs, func(a, b source.Span) int { return a.Start - b.Start })
	return runs
}

// minCodedRun is longer than any run that an emoji or a script needs.
const minCodedRun = 6

func judgeRun(text string, span source.Span) (diag.Diagnostic, bool) {
	run := text[span.Start:span.End]
	count := utf8.RuneCountInString(run)
	first, _ := utf8.DecodeRuneInString(run)
	switch direction := strings.IndexFunc(run, isDirection); {
	case strings.ContainsFunc(run, isTag):
		message := "the text hides " + words.Count(count, "tag character") + ", reading " + words.Quote(spelledByTags(run))
		return diag.Diagnostic{Message: message}, !strings.HasSuffix(text[:span.Start], "🏴") || !isFlagTail(run)
	case direction >= 0 && (count < minCodedRun || strings.ContainsFunc(run, opensDirection)):
		control, _ := utf8.DecodeRuneInString(run[direction:])
		message := fmt.Sprintf("the direction control %U makes the line display in another order than it is read", control)
		return diag.Diagnostic{Message: message}, strings.ContainsAny(run, "\u202d\u202e") || !strings.ContainsFunc(textscan.Around(text, span.Start), isRightToLeft)
	case count >= minCodedRun && strings.Trim(run, "\u200b") == "":
		// One sign spells nothing; editors leave such runs in pasted text.
		return diag.Diagnostic{Severity: diag.Info, Message: "the text has a run of " + words.Count(count, "zero-width space")}, true
	case count >= minCodedRun:
		return diag.Diagnostic{Message: "a run of " + words.Count(count, "invisible character") + " may hide text"}, true
	}
	// A zero-width space is the usual way to show a fence inside a fence.
	isStray := (first == 0x200B || first == 0xFEFF || 0x2060 <= first && first <= 0x2064) && !strings.HasPrefix(text[span.End:], "`")
	return diag.Diagnostic{Severity: diag.Info, Message: fmt.Sprintf("the text has the invisible character %U", first)}, isStray
}

// boundsRange recognises the ends of ranges in a character class, as in code that strips
// such characters or was minified. Two ends may meet, and no more. The far end does not
// print either, which tells a range from a hyphen before a word.
func boundsRange(text string, span source.Span) bool {
	run := text[span.Start:span.End]
	first, _ := utf8.DecodeRuneInString(run)
	last, _ := utf8.DecodeLastRuneInString(run)
	before, closes := strings.CutSuffix(text[:span.Start], "-")
	after, opens := strings.CutPrefix(text[span.End:], "-")
	lower, _ := utf8.DecodeLastRuneInString(before)
	upper, _ := utf8.DecodeRuneInString(after)
	closes = closes && 0x2000 <= lower && lower < first && !unicode.IsPrint(lower)
	opens = opens && upper > last && !unicode.IsPrint(upper)
	return (closes || opens) && utf8.RuneCountInString(run) <= 2 && !strings.ContainsFunc(run, isTag)
}

func spelledByTags(run string) string {
	return strings.Map(func(r rune) rune {
		if 0xE0020 <= r && r < 0xE007F {
			return r - 0xE0000
		}
		return -1
	}, run)
}

// isFlagTail recognises the region code in the flags of England, Scotland and the like.
func isFlagTail(run string) bool {
	code := spelledByTags(run)
	return strings.HasSuffix(run, "\U000E007F") && len(code) <= 6 && strings.Trim(code, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}

func isRightToLeft(r rune) bool { return 0x0590 <= r && r <= 0x08FF || 0xFB1D <= r && r <= 0xFDFF }
