// Package fix applies edits to the text of a file: bytes in, bytes out.
package fix

import (
	"cmp"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
)

// Apply returns the stored bytes of file after the fixes, and the fixes that
// were used. One is left out when it touches the range of an earlier one, or
// when writing it would lose bytes that could not be decoded. Line breaks in
// new text become the file's own, and the encoding is kept unless a fix says.
func Apply(file *source.File, fixes []*diag.Fix) (raw []byte, used []*diag.Fix) {
	var edits []diag.Edit
	encoding := file.Encoding
	lossy := file.InvalidAt >= 0 && encoding.IsUTF16()
	for _, fix := range fixes {
		merged, ok := merge(edits, fix.Edits, len(file.Text))
		if !ok || lossy {
			continue
		}
		edits, used = merged, append(used, fix)
		if fix.ToUTF8 {
			encoding = source.UTF8
		}
	}
	var out strings.Builder
	from, newline := 0, file.Newline()
	for _, edit := range edits {
		out.WriteString(file.Text[from:edit.Span.Start])
		out.WriteString(WithNewline(edit.Text, newline))
		from = edit.Span.End
	}
	out.WriteString(file.Text[from:])
	return encoding.Encode(out.String()), used
}

// WithNewline returns text with each bare LF replaced by newline.
func WithNewline(text, newline string) string {
	if newline == "\n" {
		return text
	}
	return strings.NewReplacer("\r\n", "\r\n", "\n", newline).Replace(text)
}

// merge adds more to the sorted edits, or reports that they do not fit.
func merge(edits, more []diag.Edit, size int) ([]diag.Edit, bool) {
	byStart := func(a, b diag.Edit) int { return cmp.Compare(a.Span.Start, b.Span.Start) }
	more = slices.SortedStableFunc(slices.Values(more), byStart)
	for i, edit := range more {
		at, startsTogether := slices.BinarySearchFunc(edits, edit, byStart)
		switch span := edit.Span; {
		case span.Start < 0 || span.End < span.Start || span.End > size,
			i > 0 && more[i-1].Span.End > span.Start,
			startsTogether,
			at > 0 && edits[at-1].Span.End > span.Start,
			at < len(edits) && edits[at].Span.Start < span.End:
			return nil, false
		}
	}
	for _, edit := range slices.Backward(more) {
		at, _ := slices.BinarySearchFunc(edits, edit, byStart)
		edits = slices.Insert(edits, at, edit)
	}
	return edits, true
}
