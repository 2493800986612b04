package diag

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/skilllint/skilllint/loader/source"
)

// Fingerprints identifies each finding's fault within its file, by the rule, its
// severity, the faulty text and what the message quotes. Moving lines, changing line
// endings and rewording a message leave a fingerprint as it is, so baselines
// outlive releases. The findings should be sorted by path.
func Fingerprints(fsys source.FS, findings []Finding) []string {
	fingerprints := make([]string, len(findings))
	var file *source.File
	for i, f := range findings {
		if file == nil || file.Path != f.File {
			var err error
			if file, err = source.Read(fsys, f.File, source.MaxBundledBytes); err != nil {
				file = source.Empty(f.File)
			}
		}
		span := source.Span{Start: min(f.Span.Start, len(file.Text)), End: min(max(f.Span.Start, f.Span.End), len(file.Text))}
		if span.Len() == 0 {
			span = file.LineAt(span.Start)
		}
		parts := []string{f.Rule, f.Severity.String(), strings.Join(strings.Fields(file.Slice(span)), " "), firstQuoted(f.Message)}
		sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
		fingerprints[i] = hex.EncodeToString(sum[:8])
	}
	return fingerprints
}

// firstQuoted tells apart two faults at one place, such as two missing keys.
func firstQuoted(message string) string {
	_, rest, _ := strings.Cut(message, `"`)
	quoted, _, _ := strings.Cut(rest, `"`)
	return quoted
}
