package lsp

import (
	"context"
	"errors"
	"maps"
	"path"
	"slices"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/internal/baseline"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
)

var severities = [...]int{diag.Error: 1, diag.Warning: 2, diag.Info: 3}

func (s *server) lintAll(ctx context.Context) error {
	var failures []error
	for _, uri := range slices.Sorted(maps.Keys(s.buffers)) {
		failures = append(failures, s.lintInFull(ctx, s.buffers[uri]))
	}
	return errors.Join(failures...)
}

// lintInFull reads the config again and compares the document with its
// neighbours. That is too slow for each keystroke in a large workspace.
func (s *server) lintInFull(ctx context.Context, b *buffer) error {
	var setupErr, baselineErr error
	b.options, setupErr = s.setup(b.file.Path)
	if b.baseline = nil; b.options.Config.Baseline != "" {
		b.baseline, baselineErr = baseline.Read(source.Disk{}, b.options.Config.Baseline)
	}
	if stored, err := source.Read(source.Disk{}, b.file.Path, source.MaxBundledBytes); err == nil {
		b.encoding = stored.Encoding
	}
	full, err := s.lint(ctx, b, false)
	if err != nil {
		return err
	}
	alone, err := s.lint(ctx, b, true)
	if err != nil {
		return err
	}
	b.shared = slices.DeleteFunc(slices.Clone(full), func(finding diag.Finding) bool {
		_, found := slices.BinarySearchFunc(alone, finding, diag.Compare)
		return found
	})
	return errors.Join(s.complain(ctx, errors.Join(setupErr, baselineErr)), s.publish(ctx, b, full))
}

func (s *server) lintAlone(ctx context.Context, b *buffer) error {
	alone, err := s.lint(ctx, b, true)
	if err != nil {
		return err
	}
	return s.publish(ctx, b, append(alone, b.shared...))
}

func (s *server) optionsFor(b *buffer, alone bool) engine.Options {
	files := map[string][]byte{}
	for _, open := range s.buffers {
		files[open.file.Path] = open.encoding.Encode(open.file.Text)
	}
	options := b.options
	options.FS, options.SkipCollection = source.Overlay(source.Disk{}, files), alone
	return options
}

// lint returns the findings in the buffer's own file.
func (s *server) lint(ctx context.Context, b *buffer, alone bool) ([]diag.Finding, error) {
	if slices.Contains(config.FileNames, path.Base(b.file.Path)) {
		return configFindings(b), nil
	}
	if b.options.Config.Excludes(b.file.Path) {
		return nil, nil
	}
	options := s.optionsFor(b, alone)
	result, err := engine.Run(ctx, options)
	if err != nil {
		return nil, err
	}
	b.rules, b.targets = result.Rules, result.Targets
	findings := slices.DeleteFunc(result.Findings, func(f diag.Finding) bool { return f.File != b.file.Path })
	if b.baseline != nil {
		findings, _ = b.baseline.Filter(options.FS, findings, func(string, string) bool { return false })
	}
	return findings, nil
}

func configFindings(b *buffer) (findings []diag.Finding) {
	_, err := config.Parse(b.file, engine.KnownRules(b.options.Rules))
	for _, fault := range config.Faults(err) {
		findings = append(findings, diag.Finding{Rule: "config", Severity: diag.Error, Message: fault.Message, Location: diag.Locate(b.file, fault.Span, "/")})
	}
	slices.SortFunc(findings, diag.Compare)
	return findings
}

func (s *server) complain(ctx context.Context, err error) error {
	previous := s.complaint
	if s.complaint = ""; err != nil {
		s.complaint = "skilllint: " + term.CleanLines(err.Error())
	}
	if s.complaint == "" || s.complaint == previous {
		return nil
	}
	return s.conn.Notify(ctx, "window/showMessage", showMessageParams{Type: messageError, Message: s.complaint})
}

func (s *server) publish(ctx context.Context, b *buffer, findings []diag.Finding) error {
	b.findings = findings
	diagnostics := make([]diagnostic, len(findings))
	for i, finding := range findings {
		diagnostics[i] = b.diagnostic(finding)
	}
	return s.conn.Notify(ctx, "textDocument/publishDiagnostics", publishParams{URI: b.uri, Version: b.version, Diagnostics: diagnostics})
}

func (b *buffer) diagnostic(finding diag.Finding) diagnostic {
	d := diagnostic{
		Range: rangeOf(b.file, finding.Span), Severity: severities[finding.Severity],
		Code: finding.Rule, Source: "skilllint", Message: term.Clean(finding.Message),
	}
	for _, related := range finding.Related {
		line := position{Line: related.Line - 1}
		d.Related = append(d.Related, relatedInfo{Location: location{uriOf(related.File), textRange{line, line}}, Message: term.Clean(related.Message)})
	}
	return d
}
