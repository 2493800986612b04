// Package tokens estimates how much of a model's context a text takes.
package tokens

// bytesPerToken counts UTF-8 bytes rather than characters, which would halve
// the estimate for Korean and Chinese. A real tokenizer is exact for one
// vendor only, and costs several times the rest of a lint run.
const bytesPerToken = 4

// Estimate returns the approximate number of tokens in text.
func Estimate(text string) int { return (len(text) + bytesPerToken - 1) / bytesPerToken }
