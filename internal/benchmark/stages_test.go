package benchmark

import (
	"io"
	"testing"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/reporters"
	"github.com/skilllint/skilllint/rules"
	_ "github.com/skilllint/skilllint/rules/all"
)

// BenchmarkStages reports time and allocations for each stage, on one worker.
func BenchmarkStages(b *testing.B) {
	project, _ := flatten(b)
	query := loader.Query{Paths: []string{project}, Kinds: []*loader.Kind{loader.SkillKind}, Jobs: 1}
	options := engine.Options{Rules: rules.All(), Paths: query.Paths, WorkDir: project, Jobs: 1}
	skills, _, err := loader.Skills(b.Context(), query)
	testenv.Must(b, err)
	result, err := engine.Run(b.Context(), options)
	testenv.Must(b, err)

	stage := func(name string, run func() error) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				testenv.Must(b, run())
			}
		})
	}
	stage("discover", func() error {
		_, err := loader.Find(b.Context(), query)
		return err
	})
	stage("read", func() (err error) {
		for i := 0; i < len(skills) && err == nil; i++ {
			_, err = source.Read(source.Disk{}, skills[i].File.Path, source.MaxDocumentBytes)
		}
		return err
	})
	stage("frontmatter", func() error {
		for _, s := range skills {
			frontmatter.Parse(s.File)
		}
		return nil
	})
	stage("markdown", func() error {
		for _, s := range skills {
			markdown.Parse(s.File, s.BodySpan())
		}
		return nil
	})
	stage("whole-run", func() error {
		_, err := engine.Run(b.Context(), options)
		return err
	})
	report := &reporters.Report{Findings: result.Findings, Rules: result.Rules, Root: project}
	stage("report-text", func() error { return reporters.Text(io.Discard, report) })
	stage("report-json", func() error { return reporters.JSON(io.Discard, report) })
	stage("report-sarif", func() error { return reporters.SARIF(io.Discard, report) })
}
