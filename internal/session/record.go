package session

import (
	"cmp"
	"strings"
)

// How much of each kind of string is kept.
const (
	maxPathBytes = 4096
	// A command's tag comes before its arguments, however long they are.
	maxPromptBytes = 64 << 10
	snippetChars   = 300
	snippetBytes   = 4 * snippetChars
	maxBlocks      = 10_000
)

// record is what matters in one line of a transcript.
type record struct {
	kind, uuid, sessionID, cwd, timestamp string
	isMeta, isSidechain                   bool
	// prompt is the content when that is a string.
	prompt string
	// text is the start of the text blocks.
	text string
	// blocks are the tool calls and the failed results.
	blocks []block
}

type block struct {
	kind string
	// id is that of the call, also in its result.
	id, tool, path, skill string
	linesWritten          int
	isError               bool
	// text is the start of a text block or of a result.
	text string
}

func (s *scanner) record() record {
	var r record
	s.object(func(key []byte) {
		switch string(key) {
		case "type":
			r.kind = s.text(maxWordBytes)
		case "uuid":
			r.uuid = s.text(maxWordBytes)
		case "sessionId":
			r.sessionID = s.text(maxWordBytes)
		case "timestamp":
			r.timestamp = s.text(maxWordBytes)
		case "cwd":
			r.cwd = s.text(maxPathBytes)
		case "isMeta", "isCompactSummary":
			r.isMeta = s.isTrue() || r.isMeta
		case "isSidechain":
			r.isSidechain = s.isTrue()
		case "message":
			s.object(func(key []byte) { s.messageField(&r, key) })
		default:
			s.skip()
		}
	})
	return r
}

func (s *scanner) messageField(r *record, key []byte) {
	switch {
	case string(key) != "content":
		s.skip()
	case s.peek() == '"':
		r.prompt = s.text(maxPromptBytes)
	default:
		s.array(func() {
			switch b := s.block(); {
			case b.kind == "text":
				r.text = joinText(r.text, b.text)
			case len(r.blocks) < maxBlocks && (b.kind == "tool_use" || b.kind == "tool_result" && b.isError):
				r.blocks = append(r.blocks, b)
			}
		})
	}
}

func joinText(start, more string) string {
	if start == "" || more == "" || len(start) >= snippetBytes {
		return cmp.Or(start, more)
	}
	return start + "\n" + more
}

func (s *scanner) block() block {
	var b block
	s.object(func(key []byte) {
		switch string(key) {
		case "type":
			b.kind = s.text(maxWordBytes)
		case "id", "tool_use_id":
			b.id = s.text(maxWordBytes)
		case "name":
			b.tool = s.text(maxWordBytes)
		case "is_error":
			b.isError = s.isTrue()
		case "input":
			s.input(&b)
		case "text", "content":
			if s.peek() == '[' {
				s.array(func() { b.text = joinText(b.text, s.block().text) })
			} else {
				b.text = s.text(snippetBytes)
			}
		default:
			s.skip()
		}
	})
	return b
}

func (s *scanner) input(b *block) {
	s.object(func(key []byte) {
		switch string(key) {
		case "file_path", "notebook_path":
			b.path = cmp.Or(s.text(maxPathBytes), b.path)
		case "path":
			b.path = cmp.Or(b.path, s.text(maxPathBytes))
		case "skill":
			b.skill = strings.TrimLeft(strings.TrimSpace(s.text(maxWordBytes)), "/")
		case "content", "new_string", "new_source":
			b.linesWritten += s.lineCount()
		case "edits":
			s.array(func() { s.input(b) })
		default:
			s.skip()
		}
	})
}
