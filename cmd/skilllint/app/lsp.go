package app

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/internal/lsp"
)

func init() {
	register(command{
		name: "lsp", group: groupTools, summary: "run the language server, for editors",
		about: "Speaks the Language Server Protocol on standard input and output: diagnostics as you type, quick fixes,\n" +
			"fix-all, hover and completion of keys. Exit status: 0 after a shutdown request, else 1.",
		examples: []string{"skilllint lsp", "skilllint lsp --target claude-code"},
		flags: func() []cli.Flag {
			return []cli.Flag{targetFlag(), configFlag(), projectFlag(), boolFlag("stdio", "has no effect; some editors pass it")}
		},
		run: runLSP,
	})
}

func runLSP(ctx context.Context, c *call) error {
	if len(c.args) > 0 {
		return errors.New("lsp takes no arguments")
	}
	err := lsp.Serve(ctx, c.In, c.Out, buildVersion(), func(file string) (engine.Options, error) {
		options, err := c.engineOptions([]string{file})
		options.Config, options.Now = cmp.Or(options.Config, &config.Config{}), time.Time{}
		return options, err
	})
	if errors.Is(err, lsp.ErrNoShutdown) {
		return exitFindings
	}
	return err
}
