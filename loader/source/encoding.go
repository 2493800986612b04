package source

import (
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Encoding is the way a file's text is stored.
type Encoding int

// The encodings that are recognised. Anything else is read as UTF-8.
const (
	UTF8 Encoding = iota
	UTF8BOM
	UTF16LE
	UTF16BE
	UTF16LENoBOM
	UTF16BENoBOM
)

var byteOrderMarks = [...]string{UTF8BOM: "\xef\xbb\xbf", UTF16LE: "\xff\xfe", UTF16BE: "\xfe\xff", UTF16BENoBOM: ""}

// IsUTF16 reports whether e is any form of UTF-16.
func (e Encoding) IsUTF16() bool { return e >= UTF16LE }

func (e Encoding) String() string {
	switch {
	case e.IsUTF16():
		return "UTF-16"
	case e == UTF8BOM:
		return "UTF-8 with a byte order mark"
	default:
		return "UTF-8"
	}
}

// Encode returns text as a file of this encoding stores it.
func (e Encoding) Encode(text string) []byte {
	raw := []byte(byteOrderMarks[e])
	if !e.IsUTF16() {
		return append(raw, text...)
	}
	for _, unit := range utf16.Encode([]rune(text)) {
		raw = e.order().AppendUint16(raw, unit)
	}
	return raw
}

type byteOrder interface {
	binary.ByteOrder
	binary.AppendByteOrder
}

func (e Encoding) order() byteOrder {
	if e == UTF16BE || e == UTF16BENoBOM {
		return binary.BigEndian
	}
	return binary.LittleEndian
}

func detectEncoding(raw string) Encoding {
	for _, encoding := range [...]Encoding{UTF8BOM, UTF16LE, UTF16BE} {
		if strings.HasPrefix(raw, byteOrderMarks[encoding]) {
			return encoding
		}
	}
	// Our files open with ASCII, which in UTF-16 alternates with zero bytes.
	switch {
	case len(raw) < 4 || len(raw)%2 != 0:
		return UTF8
	case raw[0] != 0 && raw[1] == 0 && raw[2] != 0 && raw[3] == 0:
		return UTF16LENoBOM
	case raw[0] == 0 && raw[1] != 0 && raw[2] == 0 && raw[3] != 0:
		return UTF16BENoBOM
	default:
		return UTF8
	}
}

func (e Encoding) decode(raw string) (text string, invalidAt int) {
	text = raw[len(byteOrderMarks[e]):]
	if e.IsUTF16() {
		return decodeUTF16([]byte(text), e.order())
	}
	if utf8.ValidString(text) {
		return text, -1
	}
	for offset := 0; ; {
		r, size := utf8.DecodeRuneInString(text[offset:])
		if r == utf8.RuneError && size == 1 {
			return text, offset
		}
		offset += size
	}
}

func decodeUTF16(raw []byte, order byteOrder) (text string, invalidAt int) {
	var out strings.Builder
	invalidAt = -1
	for len(raw) > 0 {
		r, size := nextUTF16(raw, order)
		if r < 0 {
			r = utf8.RuneError
			if invalidAt < 0 {
				invalidAt = out.Len()
			}
		}
		out.WriteRune(r)
		raw = raw[size:]
	}
	return out.String(), invalidAt
}

// nextUTF16 returns -1 for an unpaired surrogate or an odd last byte.
func nextUTF16(raw []byte, order byteOrder) (r rune, size int) {
	if len(raw) < 2 {
		return -1, 1
	}
	r = rune(order.Uint16(raw))
	if !utf16.IsSurrogate(r) {
		return r, 2
	}
	if len(raw) >= 4 {
		if pair := utf16.DecodeRune(r, rune(order.Uint16(raw[2:]))); pair != utf8.RuneError {
			return pair, 4
		}
	}
	return -1, 2
}
