package references

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "link-broken",
		Family:   family,
		Severity: diag.Warning,
		Fix:      rules.UnsafeFix,
		Summary:  "A link leads to a file that does not exist.",
		Why: "The agent follows the link, finds nothing, and goes on without the instructions. Links are checked in SKILL.md and in the " +
			"Markdown that it leads to. They may start from the file, the skill's folder, `{baseDir}`, `${CLAUDE_SKILL_DIR}`, " +
			"`${CLAUDE_PLUGIN_ROOT}` or, with a leading `/`, the repository's root. Code and placeholders are not links. A link in a " +
			"template or an example, one to a file that the agent is told to save or to use if it exists, one marked as yet to come, or one that looks like a page of a web site (reported once for each file), is only info. " +
			"So is a link to a folder, far out of the repository, deep into a project's folder, to a file that `.gitignore` or the project's build names, or to a file in a drawn tree of the output, and, in references, a picture, a page named without its `.md`, or a quotation's link out of the skill. Unless there is a fix, so are a reference's links that leave the skill or " +
			"lead into a folder that it lacks, the links of a page that only another reference leads to or that teaches the writing of skills, and twenty or more in one skill's " +
			"references, as in imported pages.",
		Help:   "correct the path, add the file, or remove the link",
		Source: specSource,
		Bad:    withRates("Apply [the rates](rates.md)."),
		Good:   withRates("Apply [the rates](references/rates.md)."),
		Checks: []rules.Check{rules.Skills.Each(checkLinks)},
	})
}

func checkLinks(p *rules.Pass, s *skill.Skill) {
	graph := fileref.Of(p, s)
	guesser := guesser{skill: s, graph: graph}
	var strays []diag.Diagnostic
	siteStrays := 0
	for _, page := range graph.Pages {
		var siteLinks []diag.Diagnostic
		laidOut := sync.OnceValue(func() map[string]bool { return namesInTrees(s, page) })
		for _, group := range grouped(page, page.Links, func(use fileref.Use) bool { return isBrokenLink(page, use) }) {
			use := group[0]
			meant := guesser.meant(use)
			d := group.diagnostic(page, "the link to "+group.quoted(page)+" leads to no file")
			if to := pathTo(s.Dir, page, use, meant.file); meant.file != "" && meant.file != page.File.Path && to != "" {
				d.Message += "; did you mean " + words.Quote(to) + "?"
				if meant.sure && !page.IsTemplate() {
					d.Fix = group.rewrite(to)
				}
			}
			if meant.file == "" && isOfWebSite(graph, page, use) {
				siteLinks = append(siteLinks, d)
				continue
			}
			if mayBeMeant(s, graph, page, group, meant) || meant.file == "" && !strings.Contains(path.Clean(use.Path), "/") && laidOut()[path.Base(use.Path)] ||
				d.Fix == nil && isOftenDead(p, s, graph, page, use) {
				d.Severity = diag.Info
			}
			if page.Depth > 0 && d.Fix == nil {
				strays = append(strays, d)
			} else {
				p.Report(d)
			}
		}
		reportSiteLinks(p, siteLinks)
		if page.Depth > 0 {
			siteStrays += len(siteLinks)
		}
	}
	reportStrays(p, strays, len(strays)+siteStrays)
}

// mayBeMeant reports whether the link may be right as it is, even where a file is near enough for a fix.
func mayBeMeant(s *skill.Skill, graph *fileref.Graph, page *fileref.Page, group occurrences, meant guess) bool {
	use := group[0]
	return page.Depth > 0 && (isSiteAddressOf(use, meant.file) || isQuotedFromElsewhere(page, use)) || isMention(page, use, meant.file) || isDoubtfulLink(s, graph, page, use, meant) ||
		slices.ContainsFunc(group, func(use fileref.Use) bool { return isOutput(page, use) }) || meant.file == "" && leavesRepository(graph, use)
}

// isOftenDead recognises the links that are worth a warning only when there is a fix.
func isOftenDead(p *rules.Pass, s *skill.Skill, graph *fileref.Graph, page *fileref.Page, use fileref.Use) bool {
	return isWeakLink(page, use) || citesSourceCode(graph, use) || comesLater(p, s, use) || page.Depth > 0 && isAboutSkills(s, page)
}

// isQuotedFromElsewhere recognises a quotation's link out of the skill, which starts from where the quoted document lies.
func isQuotedFromElsewhere(page *fileref.Page, use fileref.Use) bool {
	return use.Target.Name == "" && strings.HasPrefix(strings.TrimSpace(textscan.Before(page.File.Text, use.Span.Start)), ">")
}

// isMention recognises "@./rates.md", which an agent reads as the file that it names.
func isMention(page *fileref.Page, use fileref.Use, file string) bool {
	name, isMarked := strings.CutPrefix(use.Path, "@")
	return isMarked && path.Join(path.Dir(page.File.Path), name) == file
}

// isWeakLink recognises the kinds of link that are often dead on purpose: folders are
// made at work, references cite their sources, and far pages are material to copy.
func isWeakLink(page *fileref.Page, use fileref.Use) bool {
	isFarFolder := strings.HasPrefix(use.Path, "../../") && path.Ext(use.Path) == ""
	return strings.HasSuffix(use.Path, "/") || isFarFolder || page.Depth > 1 || page.Depth == 1 && use.Target.Name == ""
}

// citesSourceCode recognises a link deep into the code base that the skill works on.
func citesSourceCode(graph *fileref.Graph, use fileref.Use) bool {
	first, rest, _ := strings.Cut(path.Clean(use.Path), "/")
	return use.Base == fileref.Relative && first != ".." && strings.Contains(rest, "/") && !fileref.IsUsualFolder(first) && !graph.HasFolder(first)
}

// leavesRepository recognises a link to what lies beside the author's own clone.
// One that climbs only two folders is more often left from a former "skills/NAME".
func leavesRepository(graph *fileref.Graph, use fileref.Use) bool {
	above := graph.Above()
	return strings.HasPrefix(use.Path, "../../../") && len(above) > 0 && !source.Within(above[0], use.Target.Path) && graph.Look(above[0], ".git").Exists()
}

// namesInTrees returns the entries of the folder trees that a page draws of its
// output. A tree of the skill itself is a promise, and is left out.
func namesInTrees(s *skill.Skill, page *fileref.Page) map[string]bool {
	names := map[string]bool{}
	for block := range strings.SplitSeq(page.File.Text, "```") {
		if textscan.ContainsAny(block, skill.FileName, s.Folder+"/") {
			continue
		}
		for line := range strings.Lines(block) {
			if _, entry, drawn := strings.Cut(line, "── "); drawn {
				name, _, _ := strings.Cut(strings.TrimSpace(entry), " ")
				names[name] = true
			}
		}
	}
	return names
}

// minImportedStrays is more than an author leaves behind in pages of their own.
const minImportedStrays = 20

// reportStrays reports the links of a skill's references that have no remedy. A high total, which counts
// those reported elsewhere too, means that the pages were imported from a larger whole, and are not edited.
func reportStrays(p *rules.Pass, strays []diag.Diagnostic, total int) {
	for _, d := range strays {
		if total >= minImportedStrays {
			d.Severity = diag.Info
		}
		p.Report(d)
	}
}

func isBrokenLink(page *fileref.Page, use fileref.Use) bool {
	if use.Target.Exists() {
		return false
	}
	written := page.File.Slice(use.Span)
	if use.Target.State == fileref.Unchecked && !isOnDrive(written) {
		return false
	}
	if len(homesIn(written)) > 0 || isForgePage(use.Path) || isOnAgentsMachine(use) {
		return false
	}
	// A lone word, as in [text](url), stands for an address yet to be filled in.
	isWord := !strings.ContainsAny(use.Path, "/.") && use.Base == fileref.Relative
	return !isWord && !strings.ContainsAny(use.Path, "{}<>*$|[]…\"'`,") && !textscan.ContainsAny(use.Path, "...", "path/to")
}

func isOnDrive(name string) bool { return len(name) > 2 && name[1] == ':' }

// isOnAgentsMachine recognises "/mnt/skills/...", which starts from no repository.
func isOnAgentsMachine(use fileref.Use) bool {
	first, _, _ := strings.Cut(use.Path, "/")
	return use.Base == fileref.ProjectRoot && textscan.InList(" mnt tmp etc usr var opt home ", first)
}

// isForgePage recognises "../../issues", which GitHub resolves from a file's page.
func isForgePage(name string) bool {
	first, _, _ := strings.Cut(withoutClimb(name), "/")
	return strings.HasPrefix(name, "../") && textscan.InList(" issues pull pulls wiki releases actions discussions blob tree commit compare ", first)
}

// isOutput recognises "save the list to [list.md](list.md)".
func isOutput(page *fileref.Page, use fileref.Use) bool {
	before := strings.ToLower(textscan.Before(page.File.Text, use.Span.Start))
	before = strings.TrimRight(before[:max(0, strings.LastIndexByte(before, '['))], " *`:")
	isDestination := strings.HasSuffix(before, " to") || strings.HasSuffix(before, " as") || strings.HasSuffix(before, " into")
	said := setting{before: before}.cue()
	return isDestination && said.kind == cueMake && textscan.InList(" save saved write written output export ", said.word) && !strings.HasSuffix(before, "according to")
}

func isDoubtfulLink(s *skill.Skill, graph *fileref.Graph, page *fileref.Page, use fileref.Use, meant guess) bool {
	if fileref.IsTemplateSkill(s) || fileref.IsCopied(page.Name, page.File) || isHistory(page) || page.Fences().InSample(use.Span.Start) {
		return true
	}
	if meant.sure && source.Within(s.Dir, meant.file) && !page.IsTemplate() {
		return false
	}
	if page.Depth > 0 && (isImage(use.Path) || !meant.sure && isInUnknownFolder(s, use)) || page.IsTemplate() || fileref.IsTestData(page.Name) || isPlaceholder(use.Path) {
		return true
	}
	if around := settingOf(page, use.Span); around.isSample() || around.isConditional() || textscan.ContainsAny(around.after, "is optional", "if absent") ||
		endsInBlank().MatchString(around.lineAfter) || isAnnounced(strings.ToLower(around.lineAfter)) {
		return true
	}
	folder, _, _ := strings.Cut(withoutClimb(use.Path), "/")
	if (isSamplePage(page) || followsBlankHeadings(page, use)) && !fileref.IsUsualFolder(folder) || isOfFormerRepository(page, use) {
		return true
	}
	// The agent works in the project's root, where this path is right.
	project, inHostFolder := graph.WorkingFolder()
	return inHostFolder && meant.file == path.Join(project, use.Path)
}

// followsBlankHeadings recognises a form for the output, whose headings read "## [Name]".
func followsBlankHeadings(page *fileref.Page, use fileref.Use) bool {
	const reach, minBlanks = 2000, 3
	above := page.File.Text[max(0, use.Span.Start-reach):use.Span.Start]
	return strings.Count(above, "# [") >= minBlanks && len(blankHeading().FindAllStringIndex(above, minBlanks)) == minBlanks
}

var blankHeading = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^#+ \[[A-Za-z ]+\](\s|$)`) })

// endsInBlank matches the rest of an entry in a form, as in "[a](a.md) - [Description]".
var endsInBlank = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\) ?[-:—] \[[A-Za-z ]+\]\s*$`) })

// isInUnknownFolder reports whether a link leads into a folder that the skill lacks
// and that skills seldom have, as the links of a sample document do.
func isInUnknownFolder(s *skill.Skill, use fileref.Use) bool {
	folder := path.Dir(use.Target.Path)
	if use.Base != fileref.Relative || !source.Within(s.Dir, folder) || fileref.IsUsualFolder(path.Base(folder)) {
		return false
	}
	_, err := s.FS.Stat(folder)
	return err != nil
}

func isImage(name string) bool {
	return textscan.InList(" .png .jpg .jpeg .gif .svg .webp ", strings.ToLower(path.Ext(name)))
}

// isOfFormerRepository recognises the links to a README or a licence that come
// along when another project's document is copied into a skill.
func isOfFormerRepository(page *fileref.Page, use fileref.Use) bool {
	return page.Depth > 0 && textscan.HasAnyPrefix(strings.TrimPrefix(use.Path, "./"), "README", "LICENSE", "CONTRIBUTING", "CHANGELOG", "CODE_OF_CONDUCT")
}

// isSamplePage reports whether a page shows what the agent's output looks like.
func isSamplePage(page *fileref.Page) bool {
	return textscan.ContainsAny(strings.ToLower(page.Name), "example", "sample")
}
