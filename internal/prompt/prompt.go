// Package prompt asks the user to confirm a change.
package prompt

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

// ErrNoTerminal means that a question was due and nobody could answer it.
var ErrNoTerminal = errors.New("nothing was written: there is no terminal to confirm on; pass --yes to go ahead")

// Asker asks questions. Its zero value can ask nobody.
type Asker struct {
	In io.Reader
	// Out receives the question; it is standard error.
	Out io.Writer
	// Terminal is whether In is a terminal.
	Terminal bool
	// Yes is the --yes flag: every confirmation is given without asking.
	Yes bool
	// Getenv reads the environment; it may be nil.
	Getenv func(name string) string
}

// CanAsk reports whether somebody is there to answer. pre-commit may leave a
// terminal attached, but it hides a hook's output until the hook has ended.
func (a Asker) CanAsk() bool {
	return a.Terminal && (a.Getenv == nil || a.Getenv("PRE_COMMIT") != "1")
}

// Confirm asks question with " [y/N] " appended. Only y or yes agrees. The
// error is [ErrNoTerminal] when there is neither --yes nor anybody to ask.
func (a Asker) Confirm(question string) (bool, error) {
	if a.Yes {
		return true, nil
	}
	answer, err := a.Ask(question + " [y/N]")
	return strings.EqualFold(answer, "y") || strings.EqualFold(answer, "yes"), err
}

// Ask returns one line of answer, trimmed; the end of input is an empty
// answer. Yes has no bearing on it.
func (a Asker) Ask(question string) (string, error) {
	if !a.CanAsk() {
		return "", ErrNoTerminal
	}
	if _, err := fmt.Fprint(a.Out, question, " "); err != nil {
		return "", fmt.Errorf("cannot ask: %w", err)
	}
	// Reading byte by byte leaves the answers to later questions unread.
	var line []byte
	for next := make([]byte, 1); ; line = append(line, next[0]) {
		_, err := io.ReadFull(a.In, next)
		switch {
		case errors.Is(err, io.EOF):
			_, _ = fmt.Fprintln(a.Out) // the terminal echoed no line ending
		case err != nil:
			return "", fmt.Errorf("cannot read the answer: %w", err)
		case next[0] != '\n':
			continue
		}
		return strings.TrimSpace(string(line)), nil
	}
}
