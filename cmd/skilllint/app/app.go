// Package app is the skilllint command line. A custom build imports its own
// rules beside rules/all, and calls [Main].
package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
)

// The exit codes that every command shares.
const (
	exitFindings    exitCode = 1
	exitCannotRun   exitCode = 2
	exitInterrupted exitCode = 130
)

// exitCode is the error with which a command that has said all it has to say
// ends with a status other than 0. Any other error is printed, and exits 2.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprintf("exit status %d", int(c)) }

// exitIf returns exit status 1 when a command found what it looks for.
func exitIf(found bool) error {
	if found {
		return exitFindings
	}
	return nil
}

// version is set when a release is built.
var version string

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "0.0.0-dev"
}

// Streams are the standard streams of a run.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// Main runs the process's command line and exits.
func Main() {
	tuneCollector()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal lets a write finish; a second one ends the process.
	context.AfterFunc(ctx, stop)
	os.Exit(Run(ctx, os.Args[1:], Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}

// Run runs a command line, without the program's name, and returns its exit
// status: 0 when clean, 1 with findings, 2 when it could not run.
func Run(ctx context.Context, args []string, streams Streams) int {
	root := newRoot(streams)
	err := root.Run(ctx, append([]string{root.Name}, commandFirst(root, args)...))
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil:
		fmt.Fprintln(streams.Err, "skilllint: interrupted")
		return int(exitInterrupted)
	default:
		printError(streams.Err, err, wordParserError)
		return int(exitCannotRun)
	}
}
