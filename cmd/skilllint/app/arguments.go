package app

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v3"
)

// commandFirst moves the command's name before any flags, and supplies "lint"
// where there is none. A folder named like a command must be written ./search.
func commandFirst(root *cli.Command, args []string) []string {
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		arg := args[i]
		if i == 0 && slices.Contains([]string{"-h", "--help", "help", "-v", "--version", "completion", completionFlag}, arg) {
			return args
		}
		if root.Command(arg) != nil {
			return slices.Concat(args[i:i+1], args[:i], args[i+1:])
		}
		if !strings.HasPrefix(arg, "-") || arg == "-" {
			break
		}
		if takesValue(root, strings.TrimLeft(arg, "-")) {
			i++
		}
	}
	return append([]string{lintCommand.name}, args...)
}

const completionFlag = "--generate-shell-completion"

// takesValue asks the first command that has the flag, starting with lint.
func takesValue(root *cli.Command, name string) bool {
	for _, c := range append([]*cli.Command{root}, root.Commands...) {
		for _, flag := range c.Flags {
			if documented, ok := flag.(cli.DocGenerationFlag); ok && slices.Contains(flag.Names(), name) {
				return documented.TakesValue()
			}
		}
	}
	return false
}
