package references

import (
	"path"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "backslash-path",
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.UnsafeFix,
		Summary:  "A path to a bundled file is written with backslashes.",
		Why: "Only Windows reads a backslash as a separator, while `/` works everywhere. The rule looks at paths that lead to a real " +
			"file, so escapes such as `\\d` and `\\t` are never taken for one, and it leaves commands meant for Windows alone. " +
			"In a skill that is named for Windows, or a page with drives, `.exe` programs or only PowerShell, it is info.",
		Help:   "separate the folders with /",
		Source: adviceSource,
		Bad:    withRates("Read `references\\rates.md`."),
		Good:   withRates("Read `references/rates.md`."),
		Checks: []rules.Check{rules.Skills.Each(checkBackslashes)},
	})
}

func checkBackslashes(p *rules.Pass, s *skill.Skill) {
	for _, page := range fileref.Of(p, s).Pages {
		faulty := func(use fileref.Use) bool {
			if !use.Backslashes || use.Target.State != fileref.Found {
				return false
			}
			// A file's own path is a note of where it came from, which nobody follows.
			return use.Link || !use.Target.IsDir && use.Target.Path != page.File.Path && !isForWindows(page, use)
		}
		isOnWindows := sync.OnceValue(func() bool {
			return strings.HasSuffix(s.Folder, "-windows") || strings.HasPrefix(s.Folder, "windows-") || showsOnlyWindows(page.File.Text)
		})
		for _, group := range append(grouped(page, page.Links, faulty), grouped(page, page.Names, faulty)...) {
			d := group.diagnostic(page, "the path "+words.Shorten(page.File.Slice(group[0].Span), 80)+" has backslashes, so it works only on Windows")
			d.Fix = group.rewrite(group[0].Path)
			for i, use := range group {
				// The separator after a variable is part of the fault.
				if edit := &d.Fix.Edits[i]; use.PathStart > use.Span.Start {
					edit.Span.Start, edit.Text = use.PathStart-1, "/"+edit.Text
				}
			}
			if !group[0].Link && isOnWindows() {
				d.Severity = diag.Info
			}
			p.Report(d)
		}
	}
}

func isForWindows(page *fileref.Page, use fileref.Use) bool {
	if textscan.InList(" .ps1 .bat .cmd .exe ", path.Ext(use.Path)) || use.Base == fileref.Elsewhere {
		return true
	}
	around := settingOf(page, use.Span)
	text := page.File.Text
	nearby := strings.ToLower(text[max(0, use.Span.Start-300):use.Span.Start] + around.lineAfter)
	return around.place >= inWindowsCommands || around.isSample() || textscan.ContainsAny(nearby, "windows", "powershell", "backslash", ".exe", "❌", "✗")
}

func showsOnlyWindows(text string) bool {
	if textscan.ContainsAny(text, `C:\`, `D:\`, ".exe`", ".exe ", `.exe"`) {
		return !textscan.ContainsAny(text, "macOS", "Linux")
	}
	return textscan.ContainsAny(text, "```powershell", "```pwsh") && !textscan.ContainsAny(text, "```bash", "```sh")
}
