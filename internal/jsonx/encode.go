package jsonx

import (
	"bytes"
	"encoding/json"
)

// Encode writes a value made of strings, lists and maps, which cannot fail. It
// leaves "<", ">" and "&" as they are, since people read the result.
func Encode[T any](value T) json.RawMessage {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
	return bytes.TrimSpace(text.Bytes())
}
