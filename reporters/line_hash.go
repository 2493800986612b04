package reporters

import (
	"strconv"
	"unicode/utf16"
)

// hashLines returns GitHub's primaryLocationLineHash for each line of text. Any
// other value makes the upload action warn once for every result.
//
// The hash folds the 100 UTF-16 units from the line's start, without spaces and
// tabs and with each line ending as one LF; after the text come 65535 and zeros.
// A count tells equal hashes apart.
func hashLines(text string) []string {
	const window, endOfFile = 100, 65535
	var units []uint16
	starts := []int{0}
	afterCR := false
	for _, r := range text {
		switch {
		case r == ' ' || r == '\t' || r == '\n' && afterCR:
		case r == '\n' || r == '\r':
			units = append(units, '\n')
			starts = append(starts, len(units))
		default:
			units = utf16.AppendRune(units, r)
		}
		afterCR = r == '\r'
	}
	units = append(append(units, endOfFile), make([]uint16, window)...)
	hashes, seen := make([]string, len(starts)), map[uint64]int{}
	for line, start := range starts {
		var hash uint64
		for _, unit := range units[start : start+window] {
			hash = hash*37 + uint64(unit)
		}
		seen[hash]++
		hashes[line] = strconv.FormatUint(hash, 16) + ":" + strconv.Itoa(seen[hash])
	}
	return hashes
}
