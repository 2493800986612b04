package app

import (
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/internal/words"
)

// The constructors keep every flag to its own command. In a usage text, a word
// in backticks names the value.

func boolFlag(name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, Local: true, HideDefault: true}
}

func stringFlag(name, usage string) cli.Flag {
	return &cli.StringFlag{Name: name, Usage: usage, Local: true}
}

func listFlag(name, usage string) cli.Flag {
	return repeatable{&cli.StringSliceFlag{Name: name, Usage: usage, Local: true}}
}

// repeatable is a list flag that help shows once, not as "--a X [ --a X ]".
type repeatable struct{ *cli.StringSliceFlag }

func (r repeatable) String() string {
	shown, rest, _ := strings.Cut(r.StringSliceFlag.String(), " [ ")
	_, usage, _ := strings.Cut(rest, " ]")
	return shown + usage
}

func intFlag(name string, fallback int, usage string) cli.Flag {
	return &cli.IntFlag{Name: name, Usage: usage, Value: fallback, Local: true, HideDefault: fallback == 0}
}

// These mean the same in every command; newCall reads them.

func formatFlags(formats []string) []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "format", Usage: "write `FORMAT`: " + words.Or(formats), Value: formats[0], Local: true},
		boolFlag("json", "short for --format json"),
	}
}

func targetFlag() cli.Flag {
	return listFlag("target", "only these `HOSTS`: spec, claude-code, codex, gemini, opencode, openclaw, copilot, cursor, windsurf, claude-ai, clawhub or all")
}

func configFlag() cli.Flag {
	return stringFlag("config", "read this config `FILE` instead of the nearest .skilllint.yml")
}

func homeFlag() cli.Flag { return stringFlag("home", "take `DIR` as the home folder") }

func projectFlag() cli.Flag {
	return stringFlag("project", "take `DIR` as the project's root (default: the repository's root, else the working folder)")
}

func excludeFlag() cli.Flag { return listFlag("exclude", "skip paths that match `GLOB`") }

func jobsFlag() cli.Flag {
	return intFlag("jobs", 0, "use at most `N` workers (default: one for each processor)")
}

func yesFlag() cli.Flag { return boolFlag("yes", "write without asking") }

func dryRunFlag() cli.Flag {
	return boolFlag("dry-run", "show what would be written, and write nothing")
}

// placeFlags are --home and --project, then more.
func placeFlags(more ...cli.Flag) []cli.Flag {
	return append([]cli.Flag{homeFlag(), projectFlag()}, more...)
}

// writeFlags are the flags of every command that writes.
func writeFlags() []cli.Flag { return []cli.Flag{yesFlag(), dryRunFlag()} }
