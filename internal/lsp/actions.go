package lsp

import (
	"context"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/engine/fix"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
)

const (
	kindQuickFix = "quickfix"
	kindFixAll   = "source.fixAll"
)

func (s *server) codeActions(ctx context.Context, b *buffer, p *params) ([]codeAction, error) {
	wanted := func(kind string) bool {
		return len(p.Context.Only) == 0 || slices.ContainsFunc(p.Context.Only, func(only string) bool {
			return strings.HasPrefix(kind+".skilllint.", only+".")
		})
	}
	actions, hasSafeFix := []codeAction{}, false
	// The whole line counts, since a cursor is rarely on the fault itself.
	lines := source.Span{Start: b.file.LineSpan(p.Range.Start.Line + 1).Start, End: b.file.LineSpan(p.Range.End.Line + 1).End}
	for _, finding := range b.findings {
		// A text edit cannot change how the editor stores the file.
		if finding.Fix == nil || len(finding.Fix.Edits) == 0 {
			continue
		}
		hasSafeFix = hasSafeFix || finding.Fix.Safe
		if wanted(kindQuickFix) && finding.Span.Start <= lines.End && lines.Start <= finding.Span.End {
			actions = append(actions, b.quickFix(finding))
		}
	}
	if !hasSafeFix || !wanted(kindFixAll) {
		return actions, nil
	}
	changes, _, err := engine.Fix(ctx, s.optionsFor(b, true), func(f diag.Finding) bool { return f.Fix.Safe && f.File == b.file.Path })
	for _, change := range changes {
		edit := difference(b.file.Text, source.New(change.Path, change.After).Text)
		actions = append(actions, codeAction{Title: "skilllint: apply all safe fixes", Kind: kindFixAll, Edit: b.edit(edit)})
	}
	return actions, err
}

func (b *buffer) quickFix(finding diag.Finding) codeAction {
	title := "skilllint: " + term.Clean(finding.Fix.Title)
	if !finding.Fix.Safe {
		title += " (check the result)"
	}
	return codeAction{
		Title: title, Kind: kindQuickFix, IsPreferred: finding.Fix.Safe,
		Diagnostics: []diagnostic{b.diagnostic(finding)}, Edit: b.edit(finding.Fix.Edits...),
	}
}

func (b *buffer) edit(edits ...diag.Edit) workspaceEdit {
	converted := make([]textEdit, len(edits))
	for i, edit := range edits {
		converted[i] = textEdit{Range: rangeOf(b.file, edit.Span), NewText: fix.WithNewline(edit.Text, b.file.Newline())}
	}
	return workspaceEdit{Changes: map[string][]textEdit{b.uri: converted}}
}
