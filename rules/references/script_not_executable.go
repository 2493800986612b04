package references

import (
	"path"
	"runtime"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	const script = "#!/bin/sh\necho 19\n"
	body := withBody("Run `./scripts/tax.sh` for the rate.")
	rules.Register(&rules.Rule{
		ID:       "script-not-executable",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "A script is run by its path but lacks permission to execute.",
		Why: "The command ends with \"Permission denied\". A script given to an interpreter, as in `bash scripts/tax.sh`, needs no " +
			"permission, and a sentence that only abbreviates such a command is info. The rule is silent on Windows, which has no such bit, and when the text says to `chmod` the script.",
		Help:   "run chmod +x on it (git update-index --chmod=+x on Windows), or name its interpreter in the command",
		Source: "POSIX, \"Command Search and Execution\".",
		Bad:    body.WithFile(rules.ExampleFile{Path: "skills/demo/scripts/tax.sh", Text: script, NotExecutable: true}),
		Good:   body.With("skills/demo/scripts/tax.sh", script),
		Checks: []rules.Check{rules.Skills.Each(checkExecutable)},
	})
}

// directRun is the first place where the text runs a bundled file by its path.
type directRun struct {
	page *fileref.Page
	use  fileref.Use
}

var directRuns = rules.NewFact(func(_ *rules.Context, graph *fileref.Graph) map[string]directRun {
	runs := map[string]directRun{}
	for _, page := range graph.Pages {
		for _, use := range page.Names {
			if _, seen := runs[use.Target.Name]; !seen && mayBeProgram(page, use) && isRunDirectly(page, use) {
				runs[use.Target.Name] = directRun{page, use}
			}
		}
	}
	return runs
})

func mayBeProgram(page *fileref.Page, use fileref.Use) bool {
	extension := path.Ext(use.Target.Name)
	if use.Target.State != fileref.Found || use.Target.IsDir || use.Target.Name == "" || use.Backslashes || page.IsTemplate() {
		return false
	}
	// A template is run after it has been copied elsewhere.
	return (extension == "" || places.IsScript(use.Path) && extension != ".ps1") && !fileref.IsTemplate(use.Target.Name) &&
		(use.Base != fileref.Relative || strings.Contains(use.Path, "/"))
}

func isRunDirectly(page *fileref.Page, use fileref.Use) bool {
	// The line alone dismisses most mentions, which spares the page a parse.
	if lead := strings.TrimRight(textscan.Before(page.File.Text, use.Span.Start), `" `); !isAssignments(lead) && !strings.ContainsAny(lead[len(lead)-1:], "`$&(|o") &&
		!strings.HasSuffix(strings.ToLower(lead), "run") {
		return false
	}
	around := settingOf(page, use.Span)
	explicit := strings.HasPrefix(use.Path, "./") || use.Base != fileref.Relative
	rest := strings.TrimPrefix(around.lineAfter, `"`)
	if around.place == inProse {
		said := around.cue()
		if !strings.Contains(around.lineBefore, "`") {
			// A code span that began on the line above has the program there.
			isWrapped := strings.Count(lineAbove(page.File.Text, use.Span.Start), "`")%2 == 1
			return explicit && said.runs() && !isWrapped
		}
		isInjected := strings.HasSuffix(around.lineBefore, "!`")
		isAlone := strings.HasPrefix(use.Path, "./") && places.IsScript(use.Path) && said.kind != cueRead && !around.isLinkLabel()
		// With no verb, or in a list of files, "./config.js" is only a name.
		isAlone = isAlone && (said.tells() && !around.isListed() && (page.Depth == 0 || said.kind == cueRun) || strings.HasSuffix(use.Path, "sh"))
		// "The Python script" names a language, and "source" needs no permission.
		isCommand := isAlone || strings.HasPrefix(rest, " ") || said.kind == cueRun && said.distance <= 1 && said.word != "source" && !isInterpreter(said.word)
		return around.opensCommand() && (isInjected || explicit && isCommand)
	}
	fence, _ := page.Around(use.Span.Start).FenceAt(use.Span.Start)
	isShell := fence.Info != "" && fence.Info != "text"
	isListing := strings.TrimSpace(rest) == "" && !strings.HasSuffix(use.Path, "sh") && strings.TrimSpace(around.lineBefore) == ""
	return around.place == inCommands && around.opensCommand() && !isTreeOrContinuation(page, use.Span.Start) && (isShell || explicit && !isListing)
}

func checkExecutable(p *rules.Pass, s *skill.Skill) {
	if runtime.GOOS == "windows" {
		return
	}
	graph := fileref.Of(p, s)
	granted := sync.OnceValue(func() string { return chmodLines(fileref.Texts(p, s)) })
	for name, run := range directRuns.Of(p.Context, graph) {
		info, err := p.FS.Stat(run.use.Target.Path)
		if err != nil || info.Mode()&0o111 != 0 || textscan.ContainsAny(granted(), path.Base(name), "*") {
			continue
		}
		d := diag.Diagnostic{File: run.page.File, Span: run.use.Span, Message: words.Quote(name) + " is run by its path but is not executable"}
		if run.isShorthand(p, graph.Pages[0]) {
			d.Severity = diag.Info
		}
		p.Report(d)
	}
}

// isShorthand reports whether prose only names a script whose whole command, on the
// same page or in SKILL.md, has an interpreter.
func (r directRun) isShorthand(p *rules.Pass, main *fileref.Page) bool {
	around := settingOf(r.page, r.use.Span)
	if around.place != inProse || r.page == main && strings.HasPrefix(around.lineAfter, " ") {
		return false
	}
	return interpreted.Of(p.Context, r.page)[r.use.Target.Name] || interpreted.Of(p.Context, main)[r.use.Target.Name]
}

// interpreted holds the bundled files that a page gives to an interpreter.
var interpreted = rules.NewFact(func(_ *rules.Context, page *fileref.Page) map[string]bool {
	scripts := map[string]bool{}
	for _, use := range page.Names {
		lead := strings.TrimRight(textscan.Before(page.File.Text, use.Span.Start), `" `)
		if isInterpreter(lead[strings.LastIndexAny(lead, " `")+1:]) {
			scripts[use.Target.Name] = true
		}
	}
	return scripts
})

func isInterpreter(word string) bool {
	return textscan.InList(" python python3 node bash sh bun ruby ", word)
}

// chmodLines also reads what no link leads to, since a README is where setup is told.
func chmodLines(texts []fileref.Text) string {
	var lines strings.Builder
	for _, text := range texts {
		if !fileref.IsMarkdown(text.Name) {
			continue
		}
		for at := range textscan.Each(text.File.Text, "chmod ") {
			if lines.Len() < 1<<16 {
				command, _, _ := strings.Cut(textscan.After(text.File.Text, at), "`")
				lines.WriteString(command)
			}
		}
	}
	return lines.String()
}
