package jsonx

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/titanous/json5"

	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// MaxFileBytes limits a JSON file.
const MaxFileBytes = 64 << 20

// Error is a fault at a place in a file.
type Error struct {
	File    *source.File
	Span    source.Span
	Message string
}

func (e *Error) Error() string {
	at := e.File.Position(e.Span.Start)
	return fmt.Sprintf("%s:%d:%d: %s", e.File.Path, at.Line, at.Column, e.Message)
}

// ReadFile decodes the JSON file at path into value. A fault in the text is an
// [*Error]; for a missing file, errors.Is(err, fs.ErrNotExist) holds.
func ReadFile[T any](fsys source.FS, path string, value *T) error {
	file, err := source.Read(fsys, path, MaxFileBytes)
	if err != nil {
		return fmt.Errorf("%s: %w", path, source.Cause(err))
	}
	return Decode(file, value)
}

// Decode decodes a file's JSON into value. Its error is an [*Error].
func Decode[T any](file *source.File, value *T) error {
	err := json.Unmarshal([]byte(file.Text), value)
	if err == nil {
		return nil
	}
	root, problems := Parse(file.Text)
	if root == nil {
		return &Error{File: file, Span: problems[0].Span, Message: problems[0].Message}
	}
	fault := &Error{File: file, Span: root.Span, Message: err.Error()}
	if typeErr, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		fault.Span, fault.Message = innermost(root, int(typeErr.Offset)-1).Span, mismatch(typeErr)
	}
	return fault
}

// Decode5 is [Decode] for JSON5. Only syntax faults have an exact place.
func Decode5[T any](file *source.File, value *T) error {
	plain, problem := FromJSON5(file.Text)
	if problem != nil {
		return &Error{File: file, Span: problem.Span, Message: problem.Message}
	}
	err := json.Unmarshal([]byte(plain), value)
	if typeErr, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return &Error{File: file, Message: mismatch(typeErr)}
	} else if err != nil {
		return &Error{File: file, Message: err.Error()}
	}
	return nil
}

// FromJSON5 rewrites a JSON5 text as JSON, or says why it is not JSON5.
func FromJSON5(text string) (string, *tree.Problem) {
	if json.Valid([]byte(text)) {
		return text, nil
	}
	// The library recurses without a limit. It would take this many brackets
	// to exhaust the stack, wherever they stand.
	const maxBrackets = 100_000
	if strings.Count(text, "[")+strings.Count(text, "{") > maxBrackets {
		return "", &tree.Problem{Cause: tree.OverLimit, Message: fmt.Sprintf("there are more lists and maps than the limit of %d", maxBrackets)}
	}
	value, err := unmarshal5(text)
	if syntaxErr, ok := errors.AsType[*json5.SyntaxError](err); ok {
		return "", describe5(text, syntaxErr)
	}
	var plain []byte
	if err == nil {
		plain, err = json.Marshal(value)
	}
	if err != nil {
		return "", &tree.Problem{Message: "the JSON5 cannot be read: " + err.Error()}
	}
	return string(plain), nil
}

func unmarshal5(text string) (value any, err error) {
	defer func() {
		if failure := recover(); failure != nil {
			err = fmt.Errorf("%v", failure)
		}
	}()
	// The line ending closes a comment on the last line.
	err = json5.Unmarshal([]byte(text+"\n"), &value)
	return value, err
}

// describe5 keeps the place but not the advice, much of which JSON5 relaxes.
func describe5(text string, err *json5.SyntaxError) *tree.Problem {
	problem := describe(text, int(err.Offset), err.Error())
	if problem.Span.Len() > 0 {
		problem.Message = fmt.Sprintf("%q is not valid JSON5 here", text[problem.Span.Start:problem.Span.End])
	}
	return &problem
}

func innermost(node *tree.Node, offset int) *tree.Node {
	for _, item := range node.Items {
		if item.Span.Contains(offset) {
			return innermost(item, offset)
		}
	}
	for _, field := range node.Fields {
		if field.Value.Span.Contains(offset) {
			return innermost(field.Value, offset)
		}
	}
	return node
}

func mismatch(err *json.UnmarshalTypeError) string {
	subject := "the value"
	if err.Field != "" {
		subject = fmt.Sprintf("%q", err.Field)
	}
	found, named := map[string]tree.Kind{
		"bool": tree.Bool, "number": tree.Number, "string": tree.String, "array": tree.List, "object": tree.Map,
	}[err.Value]
	if !named {
		return fmt.Sprintf("%s must be %s within range, not the %s", subject, wanted(err.Type), err.Value)
	}
	return fmt.Sprintf("%s must be %s, not %s", subject, wanted(err.Type), found)
}

func wanted(goType reflect.Type) string {
	switch goType.Kind() {
	case reflect.Bool:
		return tree.Bool.String()
	case reflect.String:
		return tree.String.String()
	case reflect.Slice, reflect.Array:
		return tree.List.String()
	case reflect.Map, reflect.Struct:
		return tree.Map.String()
	case reflect.Float32, reflect.Float64:
		return tree.Number.String()
	default:
		return "a whole number"
	}
}
