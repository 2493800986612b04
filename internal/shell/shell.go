// Package shell is the adapter for the shell parser.
package shell

import (
	"errors"
	"io"
	"path"
	"runtime"
	"strings"
	"unicode/utf8"

	"mvdan.cc/sh/v3/syntax"
)

// Interpreter returns the program that a script's first line names, such as
// "bash" or "python3", or "" without a shebang.
func Interpreter(text string) string {
	if !strings.HasPrefix(text, "#!") {
		return ""
	}
	line, _, _ := strings.Cut(text[2:min(len(text), 256)], "\n")
	for word := range strings.FieldsSeq(line) {
		if program := path.Base(word); program != "env" && word[0] != '-' && !strings.Contains(word, "=") {
			return program
		}
	}
	return ""
}

// IsScript reports whether a file is for sh or bash. zsh, ksh and fish have
// syntax of their own, which is not judged.
func IsScript(name, text string) bool {
	switch Interpreter(text) {
	case "sh", "bash", "dash", "ash":
		return true
	case "":
		return strings.HasSuffix(name, ".sh") || strings.HasSuffix(name, ".bash")
	}
	return false
}

// SyntaxError is the first place where a script does not parse.
type SyntaxError struct {
	Offset  int
	Message string
}

// Check parses a script as bash, which is also what sh often is. It returns nil
// for a sound script, and for one that only bash itself could judge.
func Check(text string) *SyntaxError {
	parser := syntax.NewParser(syntax.Variant(syntax.LangBash))
	end := 0
	for statement, err := range parser.StmtsSeq(depthGuard{strings.NewReader(asValidUTF8(text))}) {
		if err != nil {
			return judge(text, end, err)
		}
		if isExit(statement) {
			// The shell reads no further: a payload or notes may follow.
			return nil
		}
		end = int(statement.End().Offset())
	}
	return nil
}

// asValidUTF8 keeps every offset. A shell takes any bytes, and the parser does not.
func asValidUTF8(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	mended := []byte(text)
	for at, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[at:], "\ufffd") {
			mended[at] = '_'
		}
	}
	return string(mended)
}

func isExit(statement *syntax.Stmt) bool {
	call, ok := statement.Cmd.(*syntax.CallExpr)
	return ok && len(call.Args) > 0 && (call.Args[0].Lit() == "exit" || call.Args[0].Lit() == "exec" && len(call.Args) > 1)
}

func judge(text string, statementStart int, err error) *SyntaxError {
	parseErr, ok := errors.AsType[syntax.ParseError](err)
	if !ok {
		return nil
	}
	offset := min(int(parseErr.Pos.Offset()), len(text))
	if isLeftToRunTime(text[min(statementStart, offset):], offset-min(statementStart, offset), parseErr.Text) {
		return nil
	}
	return &SyntaxError{Offset: offset, Message: parseErr.Text}
}

// isLeftToRunTime reports whether an error lies where the parser is stricter than
// bash, which reads arithmetic, subscripts, expansions and backquotes only when
// it reaches them, and then knows more.
func isLeftToRunTime(text string, offset int, message string) bool {
	if strings.Contains(message, "reached EOF") && !strings.Contains(message, "((") {
		return false
	}
	if strings.Contains(message, "arithmetic") || strings.Contains(message, "parameter") || strings.Contains(message, "invalid var name") {
		return true
	}
	start := strings.LastIndexByte(text[:offset], '\n') + 1
	upTo := text[start:min(len(text), offset+3)]
	before := text[start:offset]
	return strings.Contains(upTo, "((") || strings.Contains(upTo, "$[") || strings.Count(before, "`")%2 == 1 ||
		strings.LastIndex(upTo, "${") > strings.LastIndexByte(before, '}') || strings.Contains(before, "let ")
}

// maxFrames is reached only by scripts nested hundreds of levels deep.
const maxFrames = 4000

var errTooDeep = errors.New("nested too deeply")

// depthGuard ends the input before the recursive parser can exhaust the stack,
// which no recover survives. The parser reads a kilobyte at a time.
type depthGuard struct{ io.Reader }

func (d depthGuard) Read(buffer []byte) (int, error) {
	var frame [1]uintptr
	if runtime.Callers(maxFrames, frame[:]) > 0 {
		return 0, errTooDeep
	}
	return d.Reader.Read(buffer)
}
