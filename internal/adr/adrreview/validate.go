package adrreview

import (
	"context"
	"fmt"
	"strings"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
)

// Validation is the verdict on one review log: FAIL with any error, else PASS.
type Validation struct {
	Path     string           `json:"path"`
	Verdict  adrcheck.Verdict `json:"verdict"`
	Findings []diag.Finding   `json:"findings"`
}

// Validate checks review logs.
func Validate(ctx context.Context, options engine.Options, files []string) ([]Validation, *engine.Result, error) {
	result, err := runRules(ctx, options, adrcheck.Logs.Kind, files, "")
	if err != nil {
		return nil, nil, err
	}
	validations, findingsOf := []Validation{}, byDocument(result.Findings)
	for _, file := range files {
		v := Validation{Path: source.Rel(options.WorkDir, file), Verdict: adrcheck.Pass, Findings: append([]diag.Finding{}, findingsOf[file]...)}
		if diag.Count(v.Findings, diag.Error) > 0 {
			v.Verdict = adrcheck.Fail
		}
		validations = append(validations, v)
	}
	return validations, result, nil
}

// Text returns the verdict's line, and under it one for each finding.
func (v Validation) Text(style term.Style) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s %s\n", paint(style, string(v.Verdict)), term.Clean(v.Path))
	for _, f := range v.Findings {
		fmt.Fprintf(&out, "  %s\n", term.Clean(fmt.Sprintf("%s:%d:%d: %s: %s [%s]", f.Path, f.Line, f.Column, f.Severity, f.Message, f.Rule)))
	}
	return out.String()
}
