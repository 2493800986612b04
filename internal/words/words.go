// Package words formats numbers, lists and quotations for messages.
package words

import (
	"strconv"
	"strings"
)

// Number writes n with thousands separators: 1,024.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Count writes a number with its noun: "1 skill", "1,200 entries".
func Count(n int, noun string) string {
	if n != 1 {
		noun = plural(noun)
	}
	return Number(n) + " " + noun
}

func plural(noun string) string {
	if stem, ok := strings.CutSuffix(noun, "y"); ok && strings.TrimRight(stem, "aeiou") == stem {
		return stem + "ies"
	}
	if strings.HasSuffix(noun, "s") || strings.HasSuffix(noun, "x") || strings.HasSuffix(noun, "ch") {
		return noun + "es"
	}
	return noun + "s"
}

// And joins items as in "a, b and c".
func And(items []string) string { return join(items, " and ") }

// Or joins items as in "a, b or c".
func Or(items []string) string { return join(items, " or ") }

// Some is And for at most limit items, counting the rest: "a, b and 7 more".
func Some(items []string, limit int) string {
	if len(items) <= limit {
		return And(items)
	}
	return strings.Join(items[:limit], ", ") + " and " + Number(len(items)-limit) + " more"
}

// MoreLikeIt ends a message about the first of total faults in one place, such as "file". For one it is empty.
func MoreLikeIt(place string, total int) string {
	if total <= 1 {
		return ""
	}
	return ", and the " + place + " has " + Number(total-1) + " more like it"
}

func join(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}

// OneLine trims text, and turns each run of white space into one space.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Quote puts text from a document in double quotes, cut to a readable length.
func Quote(text string) string { return `"` + Shorten(text, 80) + `"` }

// Shorten cuts text to at most limit code points, the last being an ellipsis.
func Shorten(text string, limit int) string {
	count, cut := 0, 0
	for offset := range text {
		if count++; count == limit {
			cut = offset
		} else if count > limit {
			return text[:cut] + "…"
		}
	}
	return text
}
