package references

import (
	"cmp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "home-path",
		Family:   family,
		Severity: diag.Warning,
		Summary:  "A path goes through one person's home folder.",
		Why: "It exists on the author's machine and nowhere else. Placeholders such as `/Users/you` and the accounts of containers and CI " +
			"are passed over. It is a warning when an instruction or a command reaches one of the skill's own files that way, or needs any file " +
			"there in a short skill. The rest is often meant, and is info. So is every such path in a plain folder of a repository that has no licence and no " +
			"plugin manifest, which is mostly a backup of its author's own setup.",
		Help:   "start the path from the skill's folder, from `~`, or from a variable",
		Source: adviceSource,
		Bad:    withBody("Read `/Users/mhartley/billing/rates.csv`."),
		Good:   withBody("Read `~/billing/rates.csv`."),
		Checks: []rules.Check{rules.Skills.Each(checkHomePaths)},
	})
}

// impersonalAccounts are placeholders, service accounts, and data folders under /home.
const impersonalAccounts = " user users username user1 name me you u x foo bar dev developer test tester example demo someone somebody jdoe johndoe " +
	"janedoe john.doe alice bob author admin administrator public shared default guest all root runner ubuntu debian ec2-user azureuser vagrant pi " +
	"vscode node app appuser nonroot agent claude codex oai sandbox sandbox_user coder codespace gitpod jovyan linuxbrew git deploy deployer ci " +
	"jenkins circleci travis build builder docker www www-data web site postgres mysql oracle hadoop airflow frappe kali opc daytona " +
	"work workspace project projects models model weights logs log tmp cache bin opt lib src code index page pages components " +
	"attacker victim operator service worker host container sagemaker-user "

func checkHomePaths(p *rules.Pass, s *skill.Skill) {
	graph := fileref.Of(p, s)
	isOffered := sync.OnceValue(func() bool { return s.Get("license") != nil || !hostcheck.IsPersonal(p, s.Dir) })
	for _, text := range fileref.Texts(p, s) {
		page := graph.Page(text.Name)
		if page == nil && (!places.IsScript(text.Name) || fileref.IsTestData(text.Name)) {
			continue
		}
		homes := homesIn(text.File.Text)
		isOneTask := len(homes) > 0 && text.File == s.File && isBrief(s.File.Text)
		worst := map[string]diag.Diagnostic{}
		for _, span := range homes {
			home := text.File.Slice(span)
			if worst[home].Severity == diag.Warning {
				continue
			}
			severity := diag.Info
			if page != nil && (isOneTask || leadsIntoSkill(s, text.File.Text, span)) && fileref.HasFileExtension(restOfPath(text.File.Text, span)) && isOffered() {
				severity = rateHomePath(page, span)
			}
			if severity > worst[home].Severity {
				worst[home] = diag.Diagnostic{File: text.File, Span: span, Severity: severity, Message: "the path " + home + " exists only on its author's machine"}
			}
		}
		for _, d := range worst {
			p.Report(d)
		}
	}
}

// restOfPath returns what follows a home folder, with forward slashes.
func restOfPath(text string, home source.Span) string {
	rest := strings.ReplaceAll(textscan.After(text, home.End), `\`, "/")
	if end := strings.IndexAny(rest, " `\"')"); end >= 0 {
		rest = rest[:end]
	}
	return strings.TrimRight(rest, ".,;:\r")
}

func leadsIntoSkill(s *skill.Skill, text string, home source.Span) bool {
	return strings.Contains(restOfPath(text, home)+"/", "/"+s.Folder+"/")
}

func rateHomePath(page *fileref.Page, span source.Span) diag.Severity {
	around := settingOf(page, span)
	said := around.cue()
	// In `check 'see /Users/kim/a'` the path is a piece of text, and is not opened.
	isInPhrase := strings.Count(around.lineBefore, " '") > strings.Count(around.lineBefore, "' ") && strings.HasSuffix(around.lineBefore, " ") && around.place == inProse
	if isInPhrase || around.isSample() || said.kind == cueSample || isSamplePage(page) || fileref.IsCopied(page.Name, page.File) || textscan.ContainsAny(around.sentence(), "hardcod", "hard-cod", "absolute path", "❌", "→") {
		return diag.Info
	}
	if isProvenance(around) {
		return diag.Info
	}
	if around.place == inProse {
		isOrder := said.commands() && said.distance == 0 || strings.HasSuffix(around.lineBefore, "](")
		isAside := strings.HasSuffix(around.lineBefore, "(`") || strings.HasSuffix(around.lineBefore, `"`) || strings.ContainsAny(restOfPath(page.File.Text, span), "[<{*")
		isUsed := said.relies() || around.opensCommand() && leadsToScript(around.lineAfter)
		return when(isOrder || page.Depth == 0 && !isAside && isUsed, diag.Warning, diag.Info)
	}
	isEchoed := strings.Contains(around.lineBefore, `echo "`) && strings.Count(around.lineBefore, `"`)%2 == 1
	if isEchoed || strings.HasPrefix(strings.TrimSpace(around.lineBefore), "# ") {
		return diag.Info
	}
	fence, fenced := page.Around(span.Start).FenceAt(span.Start)
	// An example in a shell's language is still there to be run.
	if fenced && textscan.InList(" text markdown md ", cmp.Or(fence.Info, "text")) && !said.runs() && !around.opensCommand() &&
		strings.Contains(strings.ToLower(lineAbove(page.File.Text, fence.Open.Start)), "example") {
		return diag.Info
	}
	// A block with no language is as often a list of folders.
	isCommand := around.place != inSample && (fence.Info != "" && fence.Info != "text" || said.commands() || around.opensCommand() && leadsToScript(around.lineAfter+" "))
	isOpened := around.place == inSample && said.commands()
	return when(page.Depth == 0 && (isCommand || isOpened), diag.Warning, diag.Info)
}

func isProvenance(around setting) bool {
	return textscan.ContainsAny(around.before, "adapted ", "derived from", "copied from", "ported from", "originally")
}

// lineAbove returns the last line with text before the one that holds offset.
func lineAbove(text string, offset int) string {
	above := text[:offset-len(textscan.Before(text, offset))]
	return textscan.Before(text, len(strings.TrimRight(above, " \t\r\n")))
}

// leadsToScript reads the rest of a path that stands in a code span.
func leadsToScript(rest string) bool {
	end := strings.IndexAny(rest, " `")
	return end > 0 && places.IsScript(rest[:end])
}

// homesIn returns each "/Users/name", "/home/name" and "C:\Users\name" of a person.
func homesIn(text string) []source.Span {
	var homes []source.Span
	for _, folder := range [...]string{"Users", "/home"} {
		for at := range textscan.Each(text, folder) {
			start, rooted := rootBefore(text, at)
			rest := textscan.After(text, at+len(folder))
			name := strings.TrimLeft(rest, `/\`)
			if !rooted || len(name) == len(rest) {
				continue
			}
			length := strings.IndexFunc(name, func(r rune) bool {
				return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("._-", r)
			})
			if length > 0 && strings.IndexByte(`/\`, name[length]) >= 0 && isPersonal(name[:length]) && (folder == "Users" || name[0] > 'Z') {
				homes = append(homes, source.Span{Start: start, End: at + len(folder) + len(rest) - len(name) + length})
			}
		}
	}
	return homes
}

// rootBefore returns where the path starts, if the folder at offset is at its top.
func rootBefore(text string, offset int) (start int, rooted bool) {
	start = len(strings.TrimRight(text[max(0, offset-4):offset], `/\`)) + max(0, offset-4)
	if start == offset && text[offset] != '/' {
		return 0, false
	}
	before := text[max(0, start-8):start]
	if strings.HasSuffix(before, "file:") {
		return offset - strings.Count(text[offset:offset+1], "U"), true
	}
	if strings.HasSuffix(before, ":") && len(before) > 1 && text[offset] == 'U' && unicode.IsUpper(rune(before[len(before)-2])) {
		return start - 2, true
	}
	if strings.HasSuffix(before, "/mnt/c") {
		return start - len("/mnt/c"), true
	}
	last, _ := utf8.DecodeLastRuneInString(before)
	return start, before == "" || last > unicode.MaxASCII || strings.ContainsRune(" \t\r\n\"'`(=<[*|,", last)
}

func isPersonal(account string) bool {
	if textscan.IsCapitals(account) {
		return false // USERNAME
	}
	account = strings.ToLower(account)
	return len(account) > 1 && account[0] != '.' && !textscan.InList(impersonalAccounts, account) && strings.Trim(account, "0123456789") != "" &&
		!textscan.ContainsAny(account, "user", "name", "your", "xxx", "data", "conda", "example", "用户", "ユーザ", "사용자")
}
