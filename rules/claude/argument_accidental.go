package claude

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "argument-accidental",
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.UnsafeFix,
		Summary:  "A price, or a `$1` in sample code, is replaced by one of the skill's arguments.",
		Why: "When the user or the model passes arguments, Claude Code replaces `$0`, `$1` and so on by their words, in code blocks too: " +
			"`WHERE id = $1` reaches the model as `WHERE id = report`. Only prices, cell references, awk fields, SQL parameters, regex groups and the " +
			"parameters of sample scripts are reported, once for each file. It is advice for `$10` and up (`$3` in a skill without `$ARGUMENTS`), for a command's references, for a skill that takes no " +
			"arguments and may be for another host, and, unless you chose the target, for the one price of a long skill, for SQL and cells in a skill that takes none, and for the forms that recent releases leave alone " +
			"(`$2.40`, `awk '{print $1}'`).",
		Help:   `escape it as \$1, or move the sample into a bundled file, since other hosts show the backslash`,
		Source: skillsDoc + ", and observed.",
		Bad:    example("", "Charge $2 per parcel.\n"),
		Good:   example("", "Charge \\$2 per parcel.\n"),
		Checks: checks(checkArguments),
	})
}

// longBody is the size past which a skill with a single price is not about prices.
const longBody = 2000

// accident is a placeholder that was meant as something else.
type accident struct {
	host.Argument
	// meantAs is a noun with its article.
	meantAs  string
	severity diag.Severity
}

func checkArguments(p *rules.Pass, s hostcheck.Subject) {
	arguments := host.ClaudeArguments(s.File.Text, s.BodySpan())
	if len(arguments) == 0 {
		return
	}
	takesSentence := strings.Contains(s.File.Text, "$ARGUMENTS")
	reader := argumentReader{
		doc: s.Body(), scripts: map[int]bool{},
		takesArguments: s.Get("argument-hint") != nil || s.Get("arguments") != nil || takesSentence,
		countsUp:       slices.ContainsFunc(arguments, func(a host.Argument) bool { return a.Index <= 1 && !a.Spared }),
	}
	isReference := s.IsCommand && path.Base(path.Dir(s.File.Path)) == "references"
	var found []accident
	for _, argument := range arguments {
		a := accident{Argument: argument, meantAs: reader.meaning(argument), severity: diag.Warning}
		// "$5" is replaced only by a sixth word, which few calls have.
		isRemote := a.Index > 9 || a.Index > 2 && !takesSentence && p.Targets.Origin() != host.Chosen
		// Nothing runs an illustration, and its skill is seldom given arguments.
		isIllustration := !reader.takesArguments && p.Targets.Origin() != host.Chosen && (a.meantAs == inSQL || a.meantAs == inCell)
		if isReference || isRemote || isIllustration || a.Spared && p.Targets.Origin() != host.Chosen || !reader.takesArguments && p.Targets.Origin() == host.Guessed {
			a.severity = diag.Info
		}
		if a.meantAs != "" {
			found = append(found, a)
		}
	}
	isAside := len(found) == 1 && found[0].meantAs == inPrice && s.BodySpan().Len() > longBody
	if isAside && p.Targets.Origin() != host.Chosen {
		found[0].severity = diag.Info
	}
	if len(found) > 0 {
		reportAccidents(p, s.File, found)
	}
}

func reportAccidents(p *rules.Pass, file *source.File, found []accident) {
	first := slices.MaxFunc(found, func(a, b accident) int { return cmp.Compare(a.severity, b.severity) })
	d := diag.Diagnostic{
		Span:    first.Span,
		Message: fmt.Sprintf("%s is part of %s", file.Slice(first.Span), first.meantAs),
		Fix:     &diag.Fix{Title: "escape the dollar sign"},
	}
	d.Message += words.MoreLikeIt("file", len(found))
	for _, a := range found {
		// After a backslash, one more would not escape it.
		if !strings.HasSuffix(file.Text[:a.Span.Start], `\`) {
			d.Fix.Edits = append(d.Fix.Edits, diag.Edit{Span: source.Span{Start: a.Span.Start, End: a.Span.Start}, Text: `\`})
		}
		if a != first && len(d.Related) < maxRelated {
			d.Related = append(d.Related, diag.Related{Span: a.Span, Message: "part of " + a.meantAs})
		}
	}
	if len(d.Fix.Edits) == 0 {
		d.Fix = nil
	}
	does := "replaces it by a word of the skill's arguments"
	if first.Spared {
		does = host.Get(host.ClaudeCode).Version + " spares this form, but earlier releases replace it by a word of the skill's arguments"
	}
	report(p, first.severity, does, d)
}
