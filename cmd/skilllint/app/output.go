package app

import (
	"fmt"
	"io"

	"github.com/skilllint/skilllint/internal/term"
)

func (c *call) json() bool { return c.format == "json" }

func (c *call) isText() bool { return c.format == "text" || c.format == "lines" }

// jsonUnlessTerminal is c.json for a command whose result is data: a person at
// a terminal who chose no format gets text.
func (c *call) jsonUnlessTerminal() bool {
	return c.json() && (c.choseFormat() || !term.IsTerminal(c.Out))
}

func (c *call) choseFormat() bool { return c.flags.IsSet("format") || c.flags.Bool("json") }

// note writes one safe line to standard error.
func (c *call) note(format string, args ...any) {
	fmt.Fprintln(c.Err, term.Clean(c.shorten(fmt.Sprintf(format, args...))))
}

func (c *call) warnOf(warnings []string) {
	for _, warning := range warnings {
		c.note("warning: %s", warning)
	}
}

// printResult writes a result as JSON or as text, whichever was asked for.
func printResult[T interface{ Text(term.Style) string }](c *call, result T) error {
	if c.json() {
		return term.WriteJSON(c.Out, result)
	}
	_, err := io.WriteString(c.Out, result.Text(c.style))
	return err
}

// planOut is where a plan or a diff goes: it must not break into data.
func (c *call) planOut() io.Writer {
	if c.isText() {
		return c.Out
	}
	return c.Err
}

// confirm asks before a write, and says so when the answer is no.
func (c *call) confirm(question string) (bool, error) {
	agreed, err := c.asker.Confirm(term.Clean(question))
	if !agreed && err == nil {
		c.note("nothing was written")
	}
	return agreed, err
}
