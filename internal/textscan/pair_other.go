//go:build !amd64

package textscan

import "strings"

// skipToPair returns a number of bytes that can be skipped: before it, no a in
// text has b gap bytes later.
func skipToPair(text string, a, _ byte, _ int) int {
	if at := strings.IndexByte(text, a); at >= 0 {
		return at
	}
	return len(text)
}
