package host

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/rivo/uniseg"
)

var terminalEscape = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|[0-~])`)
})

// visibleForClaude drops terminal escapes, and turns each run of characters
// that cannot be seen into one space. The joiners inside an emoji stay.
func visibleForClaude(text string) string {
	if !strings.ContainsFunc(text, isInvisible) {
		return text
	}
	if strings.Contains(text, "\x1b") {
		text = terminalEscape().ReplaceAllString(text, "")
	}
	var out strings.Builder
	inRun := false
	for cluster, state := "", -1; text != ""; {
		cluster, text, _, state = uniseg.FirstGraphemeClusterInString(text, state)
		keep := isEmoji(cluster)
		for _, r := range cluster {
			hide := !keep && isInvisible(r)
			if !hide {
				out.WriteRune(r)
			} else if !inRun {
				out.WriteByte(' ')
			}
			inRun = hide
		}
	}
	return out.String()
}

func isInvisible(r rune) bool {
	const blankBraille = 0x2800
	if r < 0x7f {
		return r < ' '
	}
	return r == blankBraille || !unicode.IsGraphic(r) ||
		unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

func isEmoji(cluster string) bool {
	first := []rune(cluster)[0]
	return first > unicode.MaxASCII && unicode.In(first, unicode.S, unicode.P) && !isInvisible(first) ||
		first == 'ℹ' || strings.HasSuffix(cluster, "\u20e3")
}

// cutForClaude applies the default limit, which counts "<" and ">" as entities.
func cutForClaude(text string) string {
	if len(text)*len("&lt;") <= claudeListingDescription {
		return text
	}
	escaped := strings.ReplaceAll(strings.ReplaceAll(text, "<", "&lt;"), ">", "&gt;")
	if len(escaped) <= claudeListingDescription || codeUnits(escaped) <= claudeListingDescription {
		return text
	}
	kept := prefixOfUnits(escaped, claudeListingDescription-1)
	return unescapeBrackets(kept) + "…"
}

// unescapeBrackets reads the listing's entities. "&" is sent as it is, so an
// entity that the author typed reaches the model just as a bracket does.
func unescapeBrackets(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "&lt;", "<"), "&gt;", ">")
}
