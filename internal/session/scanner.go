package session

import (
	"bytes"
	"io"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// scanner reads lines of JSON through a fixed buffer. The JSON libraries hold a
// whole string in memory, and one tool result can be as large as the file.
//
// After a syntax error every method returns at once, until nextLine.
type scanner struct {
	in io.Reader
	// rest is the unread part of buffer.
	buffer, rest []byte
	err          error
	bad          bool
	depth        int
	// kept is the start of the last string read, and breaks its number of line feeds.
	kept   []byte
	breaks int
}

const (
	maxDepth     = 1000
	maxWordBytes = 256
)

func newScanner(in io.Reader) *scanner { return &scanner{in: in, buffer: make([]byte, 256<<10)} }

// more reports whether there is input left, and reads some if need be.
func (s *scanner) more() bool {
	for len(s.rest) == 0 && s.err == nil {
		var n int
		n, s.err = s.in.Read(s.buffer)
		s.rest = s.buffer[:n]
	}
	return len(s.rest) > 0
}

// current returns the next byte. The end of the input reads as the end of a line.
func (s *scanner) current() byte {
	if s.bad || len(s.rest) == 0 && !s.more() {
		return '\n'
	}
	return s.rest[0]
}

// take consumes the next byte, which must not end the line.
func (s *scanner) take() byte {
	c := s.current()
	if c == '\n' {
		s.bad = true
	} else {
		s.rest = s.rest[1:]
	}
	return c
}

// peek is current after any blanks.
func (s *scanner) peek() byte {
	for {
		if c := s.current(); c != ' ' && c != '\t' && c != '\r' {
			return c
		}
		s.rest = s.rest[1:]
	}
}

func (s *scanner) accept(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.rest = s.rest[1:]
	return true
}

func (s *scanner) expect(c byte) { s.bad = !s.accept(c) }

// nextLine moves past the end of the line, and reports whether it was sound.
func (s *scanner) nextLine() (sound bool) {
	sound = s.peek() == '\n' && !s.bad
	s.bad = false
	for s.more() {
		var found bool
		if _, s.rest, found = bytes.Cut(s.rest, []byte{'\n'}); found {
			break
		}
	}
	return sound
}

func (s *scanner) sequence(end byte, element func()) {
	s.take()
	if s.depth++; s.depth > maxDepth {
		s.bad = true
	}
	if !s.accept(end) {
		for again := !s.bad; again; again = s.accept(',') {
			element()
		}
		s.expect(end)
	}
	s.depth--
}

// object calls field to consume the value of each key, which is valid until
// then. Like array, text and isTrue, it skips a value of another type.
func (s *scanner) object(field func(key []byte)) {
	if s.peek() != '{' {
		s.skip()
		return
	}
	s.sequence('}', func() {
		s.readString(maxWordBytes)
		s.expect(':')
		field(s.kept)
	})
}

func (s *scanner) array(element func()) {
	if s.peek() != '[' {
		s.skip()
		return
	}
	s.sequence(']', element)
}

// text returns a string's first bytes, up to about limit.
func (s *scanner) text(limit int) string {
	if s.peek() != '"' {
		s.skip()
		return ""
	}
	s.readString(limit)
	return strings.ToValidUTF8(string(s.kept), "\ufffd")
}

// lineCount returns the number of lines in a string.
func (s *scanner) lineCount() int {
	if s.peek() != '"' {
		s.skip()
		return 0
	}
	if endsOpen := s.readString(0); endsOpen {
		return s.breaks + 1
	}
	return s.breaks
}

func (s *scanner) isTrue() bool {
	first := s.peek()
	s.skip()
	return first == 't'
}

func (s *scanner) skip() {
	switch s.peek() {
	case '"':
		s.readString(0)
	case '{':
		s.object(func([]byte) { s.skip() })
	case '[':
		s.array(s.skip)
	default:
		s.skipLiteral()
	}
}

func (s *scanner) skipLiteral() {
	s.kept = s.kept[:0]
	for len(s.kept) < maxWordBytes && strings.IndexByte(",]} \t\r\n", s.current()) < 0 {
		s.kept = append(s.kept, s.take())
	}
	switch string(s.kept) {
	case "true", "false", "null":
	default:
		s.bad = s.bad || len(s.kept) == 0 || len(bytes.Trim(s.kept, "0123456789+-.eE")) > 0
	}
}

// readString keeps the start of a string, and reports whether text follows its
// last line feed.
func (s *scanner) readString(limit int) (endsOpen bool) {
	s.kept, s.breaks = s.kept[:0], 0
	var previous rune
	for s.expect('"'); !s.bad; {
		plain := plainLength(s.rest)
		if plain > 0 {
			s.kept = append(s.kept, s.rest[:max(0, min(plain, limit-len(s.kept)))]...)
			s.rest, endsOpen, previous = s.rest[plain:], true, 0
		}
		switch s.current() {
		case '"':
			s.take()
			return endsOpen
		case '\n':
			s.bad = true
		case '\\':
			s.take()
			r := s.readEscape()
			if endsOpen = r != '\n'; !endsOpen {
				s.breaks++
			}
			previous = s.keepRune(previous, r, limit)
		}
	}
	return false
}

func plainLength(text []byte) int {
	for i, c := range text {
		if c == '"' || c == '\\' || c == '\n' {
			return i
		}
	}
	return len(text)
}

// keepRune joins a surrogate pair. It returns r if that was kept as it is.
func (s *scanner) keepRune(previous, r rune, limit int) rune {
	if len(s.kept) >= limit {
		return 0
	}
	if pair := utf16.DecodeRune(previous, r); pair != utf8.RuneError {
		s.kept, r = s.kept[:len(s.kept)-len("\ufffd")], pair
	}
	s.kept = utf8.AppendRune(s.kept, r)
	return r
}

func (s *scanner) readEscape() rune {
	c := s.take()
	if at := strings.IndexByte(`nt"\/rbf`, c); at >= 0 {
		return rune("\n\t\"\\/\r\b\f"[at])
	}
	digits := [...]byte{s.take(), s.take(), s.take(), s.take()}
	code, err := strconv.ParseUint(string(digits[:]), 16, 16)
	s.bad = s.bad || c != 'u' || err != nil
	return rune(code)
}
