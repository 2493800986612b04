package references

import (
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/shell"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	body := withBody("Run `./scripts/tax.sh` for the rate.")
	rules.Register(&rules.Rule{
		ID:       "script-crlf",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "A script's `#!` line ends in CRLF, or follows a byte order mark.",
		Why: "Linux and macOS take the carriage return for part of the interpreter's name and fail with \"bad interpreter\", and they do not " +
			"see a `#!` behind a byte order mark. Python and Node read such a file when it is given to them, so the finding is info " +
			"for a script in those languages, or in `examples/`, that the skill does not run by its path.",
		Help:   "save the script as UTF-8 with LF endings, and pin that in .gitattributes: *.sh text eol=lf",
		Source: "execve(2), \"Interpreter scripts\".",
		Bad:    body.With("skills/demo/scripts/tax.sh", "#!/bin/sh\r\necho 19\r\n"),
		Good:   body.With("skills/demo/scripts/tax.sh", "#!/bin/sh\necho 19\n"),
		Checks: []rules.Check{rules.Skills.Each(checkShebang)},
	})
}

func checkShebang(p *rules.Pass, s *skill.Skill) {
	for _, text := range fileref.Texts(p, s) {
		interpreter := shell.Interpreter(text.File.Text)
		if interpreter == "" || interpreter == "pwsh" || fileref.IsTestData(path.Dir(text.Name)) {
			continue
		}
		d := diag.Diagnostic{File: text.File}
		switch {
		case text.File.Newline() == "\r\n":
			d.Message = "the #! line ends in CRLF, so Linux and macOS do not find " + words.Quote(interpreter)
		case text.File.Encoding != source.UTF8:
			d.Message = "the script is stored as " + text.File.Encoding.String() + ", so Linux and macOS do not see its #! line"
		default:
			continue
		}
		d.Span = text.File.LineSpan(1)
		if _, isRun := directRuns.Of(p.Context, fileref.Of(p, s))[text.Name]; !isRun && (!strings.HasSuffix(interpreter, "sh") || strings.Contains("/"+text.Name, "/examples/")) {
			d.Severity = diag.Info
		}
		p.Report(d)
	}
}
