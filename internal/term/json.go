package term

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// WriteJSON writes value as indented JSON that is as safe to print as [Clean]
// text, yet decodes to the same strings.
func WriteJSON[T any](w io.Writer, value T) error {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	_, err := w.Write(escapeJSON(encoded.Bytes()))
	return err
}

// escapeJSON escapes what encoding/json lets through. All of it can only stand
// inside a string.
func escapeJSON(encoded []byte) []byte {
	var out []byte
	copied := 0
	for i := 0; i < len(encoded); i++ {
		if encoded[i] < 0x7f && encoded[i] != '#' {
			continue
		}
		r, size := utf8.DecodeRune(encoded[i:])
		if isHidden(r) || r == '#' && opensCommand(' ', string(encoded[i:min(i+len("##vso["), len(encoded))])) {
			out = append(out, encoded[copied:i]...)
			for _, unit := range utf16.AppendRune(nil, r) {
				out = fmt.Appendf(out, `\u%04x`, unit)
			}
			copied = i + size
		}
		i += size - 1
	}
	if out == nil {
		return encoded
	}
	return append(out, encoded[copied:]...)
}
