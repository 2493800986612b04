package textscan

// skipToPair returns a number of bytes that can be skipped: before it, no a in
// text has b gap bytes later. It stops at such a pair, or near the end.
//
//go:noescape
func skipToPair(text string, a, b byte, gap int) int
