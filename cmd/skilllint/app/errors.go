package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
)

// printError gives each of several joined errors a line.
func printError(w io.Writer, err error, word func(error) string) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok && strings.Count(err.Error(), "\n") >= len(joined.Unwrap())-1 {
		for _, part := range joined.Unwrap() {
			printError(w, part, word)
		}
		return
	}
	fmt.Fprintln(w, "skilllint:", term.Clean(word(err)))
}

// describe words an error for the user. One of the file system becomes
// "path: cause", and a mistyped argument gets a suggestion.
func (c *call) describe(err error) string {
	pathErr, ok := errors.AsType[*fs.PathError](err)
	if !ok || pathErr.Error() != err.Error() {
		return c.shorten(err.Error())
	}
	file := c.abs(pathErr.Path)
	message := c.display(file) + ": " + pathErr.Err.Error()
	if errors.Is(err, fs.ErrNotExist) && slices.Contains(c.paths(), file) {
		message += didYouMean(c.rel(file), c.neighbours(file), fmt.Sprintf("see \"%s --help\"", c.flags.FullName()))
	}
	return message
}

// neighbours lists what may have been meant by a path that does not exist.
func (c *call) neighbours(missing string) (near []string) {
	typed := c.rel(missing)
	siblings, _ := os.ReadDir(path.Dir(missing))
	for _, sibling := range siblings {
		near = append(near, path.Join(path.Dir(typed), sibling.Name()))
	}
	// A mistyped command is taken for a path to lint.
	if c.flags.Name == "lint" && !strings.Contains(typed, "/") {
		for _, known := range commands {
			near = append(near, known.name)
		}
		near = append(near, "--version")
	}
	return near
}

// takes is the error for missing or surplus arguments.
func (c *call) takes(what string) error {
	return fmt.Errorf("%s takes %s, as in: %s", strings.Join(c.flags.Path()[1:], " "), what, c.example)
}

// didYouMean ends a message with the nearest known word, or else with a hint.
func didYouMean(word string, known []string, hint string) string {
	if near, ok := suggest.Nearest(word, known); ok {
		return fmt.Sprintf("; did you mean %q?", near)
	}
	return "; " + hint
}

var notANumber = regexp.MustCompile(`^invalid value (".*") for flag -+([a-z-]+): strconv\.ParseInt`)

func usageError(_ context.Context, c *cli.Command, err error, _ bool) error {
	if match := notANumber.FindStringSubmatch(err.Error()); match != nil {
		return fmt.Errorf("--%s is %s; it must be a whole number", match[2], match[1])
	}
	name, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	if !unknown {
		return fmt.Errorf("%w; see \"%s --help\"", err, c.FullName())
	}
	var known []string
	for _, flag := range c.Flags {
		known = append(known, "--"+flag.Names()[0])
	}
	name = "--" + strings.TrimLeft(name, "-")
	return fmt.Errorf("unknown flag %s%s", name, didYouMean(name, known, fmt.Sprintf("see \"%s --help\"", c.FullName())))
}

func (c command) needSubcommand(parsed *cli.Command) error {
	var names []string
	for _, sub := range c.subcommands {
		names = append(names, sub.name)
	}
	if typed := parsed.Args().First(); typed != "" {
		return fmt.Errorf("unknown command %q%s", typed, didYouMean(typed, names, "use "+words.Or(names)))
	}
	return fmt.Errorf("%s takes the command %s; see \"%s --help\"", c.name, words.Or(names), parsed.FullName())
}

// wordParserError rewords what the flag library says of "help X".
func wordParserError(err error) string {
	if topic, ok := strings.CutPrefix(err.Error(), "No help topic for '"); ok {
		topic, _, _ = strings.Cut(topic, "'")
		return fmt.Sprintf("unknown command %q; see \"skilllint --help\"", topic)
	}
	return err.Error()
}
