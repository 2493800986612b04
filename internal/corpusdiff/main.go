//go:build maintainer

// Corpusdiff shows the findings that a change gains and loses on real
// repositories, or draws the sample by which precision is judged.
//
//	go run -tags maintainer ./internal/corpusdiff [-base REVISION] [-verbose] FOLDER
//	go run -tags maintainer ./internal/corpusdiff -sample FOLDER
//
// Run it in the module's root. FOLDER holds one repository in each subfolder. The
// exit status is 1 when the findings differ, and 2 when it could not run.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"

	"github.com/skilllint/skilllint/internal/term"
)

func main() {
	var job job
	flag.StringVar(&job.base, "base", "HEAD", "compare the working tree with this git `revision`")
	flag.BoolVar(&job.advice, "verbose", false, "include advice (info)")
	flag.BoolVar(&job.sample, "sample", false, "print a sample of the working tree's findings for each rule, and compare nothing")
	flag.Parse()
	differs, err := job.run(context.Background(), flag.Args())
	if err != nil {
		fmt.Fprintln(os.Stderr, "corpusdiff:", term.Clean(err.Error()))
		os.Exit(2)
	}
	if differs {
		os.Exit(1)
	}
}

type job struct {
	base           string
	advice, sample bool
}

func (j job) run(ctx context.Context, args []string) (differs bool, err error) {
	if len(args) != 1 {
		return false, errors.New("name one folder of repositories, after any flags")
	}
	scratch, err := os.MkdirTemp("", "corpusdiff")
	if err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	corpus := corpus{folder: args[0], scratch: scratch, advice: j.advice}
	after, err := corpus.lintWith(ctx, ".")
	if err != nil {
		return false, err
	}
	if j.sample {
		_, err = fmt.Print(sampleReport(after))
		return false, err
	}
	tree := scratch + "/base"
	if err := export(ctx, j.base, tree); err != nil {
		return false, err
	}
	before, err := corpus.lintWith(ctx, tree)
	if err != nil {
		return false, err
	}
	gained, lost := unmatched(after, before), unmatched(before, after)
	_, err = fmt.Print(diffReport(gained, lost))
	return len(gained)+len(lost) > 0, err
}
