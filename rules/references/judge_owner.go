package references

import (
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/internal/words"
)

// isGivenToAnother reports whether the text places the file in another skill or repository.
func (j *judge) isGivenToAnother(m *mention) bool {
	return saysForeign(m.sentence()) || namesOtherSkill(m.sentence()) || endsInOwner(m.before) || j.followsOtherSkillFile(m) ||
		j.followsSkillName(m) || j.followsLoadedSkill(m) || m.followsOtherRoot() || m.isCaption() || j.isCopiedOut(m) ||
		j.isNeighbourOnceInstalled(m) || j.isInHeadingsSkill(m) || startsWithRepository().MatchString(m.after)
}

// isInHeadingsSkill reports whether the section's heading names a neighbouring skill, or plugin, that has the file.
func (j *judge) isInHeadingsSkill(m *mention) bool {
	heading, _ := m.page.Markdown().HeadingAbove(m.Span.Start)
	neighbours := path.Dir(j.skill.Dir)
	for word := range nameLikeWords(words.Shorten(heading.Text, 100)) {
		inPlugin := path.Join("../..", word, "skills", word, m.Path)
		if strings.Contains(word, "-") && (j.graph.Look(neighbours, word+"/"+m.Path).Exists() || j.graph.Look(neighbours, inPlugin).Exists()) {
			return true
		}
	}
	return false
}

// isNeighbourOnceInstalled recognises "../pdf/SKILL.md" where pdf is in another category, which installers drop.
func (j *judge) isNeighbourOnceInstalled(m *mention) bool {
	rest, climbs := strings.CutPrefix(m.Path, "../")
	name, file, _ := strings.Cut(rest, "/")
	return climbs && name != ".." && !fileref.IsUsualFolder(name) && file != "" && j.isInOtherCategory(name, file)
}

var startsWithRepository = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^`? in the [\\w.`-]+ repo") })

// endsInOwner recognises the other skill in "see /core:tdd references/a.md" and in
// "see `pdf` → `references/a.md`", and before a Chinese possessive.
func endsInOwner(before string) bool {
	if owner, _, isOwned := strings.Cut(before[max(0, strings.LastIndex(before, "` ")):], "的"); isOwned && textscan.InList(" ` `技能 ", strings.ReplaceAll(owner, " ", "")) {
		return true
	}
	before = strings.TrimSuffix(strings.TrimRight(before, " `(→"), "'s")
	start := strings.LastIndexAny(before, " (\n") + 1
	word := strings.Trim(before[start:], "`")
	isSeenIn := strings.HasSuffix(before[:start], "see ") && before[start:] != word && !strings.ContainsAny(word, "./")
	return isSeenIn || len(word) > 2 && strings.LastIndexByte(word, '/') == 0
}

// followsSkillName recognises the owner in "`sales-tax` — `references/a.md`": a hyphenated name, with no verb between.
func (j *judge) followsSkillName(m *mention) bool {
	name := endsInName().FindStringSubmatch(m.lineBefore[max(0, len(m.lineBefore)-120):])
	return name != nil && m.claim == skillOnly && m.place == inProse && name[1] != j.skill.Folder && !strings.Contains(m.Path, name[1]) &&
		(name[2] != "" || !textscan.HasAnyPrefix(name[1], "re-", "cross-", "double-"))
}

var endsInName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(?:^|[\\s`(（])([a-z0-9]+(?:-[a-z0-9]+)+)(`?) ?(?:[§的—→] ?)?`?$")
})

// followsLoadedSkill reports whether the step above has another skill loaded, whose files the path may then name.
func (j *judge) followsLoadedSkill(m *mention) bool {
	lineStart := m.Span.Start - len(m.lineBefore)
	above := strings.TrimRight(m.page.File.Text[max(0, lineStart-400):lineStart], "\r\n")
	loaded := loadsSkill().FindStringSubmatch(above[strings.LastIndexByte(above, '\n')+1:])
	return loaded != nil && m.place == inProse && loaded[1] != j.skill.Folder
}

var loadsSkill = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(?:\\b[Ll]oad (?:the )?|载入 ?|加载 ?)`([a-z0-9:-]+)` ?[(`]*(?:skill|技能)")
})

// followsOtherSkillFile reports whether the sentence has sent the reader to another SKILL.md,
// from whose folder the path then starts. In a stub, an earlier sentence will do.
func (j *judge) followsOtherSkillFile(m *mention) bool {
	if m.place != inProse || strings.HasPrefix(m.Path, "../") {
		return false
	}
	lead := m.before
	if folder, _, _ := strings.Cut(path.Clean(m.Path), "/"); !j.graph.HasFolder(folder) && j.isBrief() {
		lead = strings.ToLower(m.page.File.Text[max(0, m.Span.Start-400):m.Span.Start])
	}
	return strings.Contains(lead, "/skill.md")
}

// followsOtherRoot reports whether the sentence has named a repository, or a path
// from a variable of its own, from which this path then starts too.
func (m *mention) followsOtherRoot() bool {
	if m.place != inProse || m.verb.commands() {
		return false
	}
	for field := range strings.FieldsSeq(m.before) {
		root, _, isPath := strings.Cut(strings.TrimLeft(field, "`("), "/")
		isVariable := strings.HasPrefix(root, "$") && !textscan.ContainsAny(root, "claude_", "$skill_", "{skill_")
		if isPath && (isVariable || root == "github.com" || root == "~") {
			return true
		}
	}
	return false
}

// isCaption reports whether the path titles a listing, which is then the file.
func (m *mention) isCaption() bool {
	if m.place != inProse || m.verb.commands() || !textscan.HasAnyPrefix(m.lineBefore, "#", "**") {
		return false
	}
	text := m.page.File.Text
	rest := text[m.Span.End+len(m.lineAfter) : min(len(text), m.Span.End+len(m.lineAfter)+20)]
	return strings.HasPrefix(strings.TrimSpace(rest), "```") && !strings.HasPrefix(m.Path, "references/")
}

// isCopiedOut recognises the "scripts/a.py" that a project gets from the skill's
// "templates/scripts/a.py".
func (j *judge) isCopiedOut(m *mention) bool {
	name, _ := j.graph.Namesake(path.Base(m.Path))
	folder, found := strings.CutSuffix(name, path.Clean(m.Path))
	return found && fileref.IsTemplate(folder) && !fileref.IsTemplate(m.Path)
}

// namesOtherSkill recognises "in the pdf skill", "the `pdf` skill's" and "`pdf-skill`".
func namesOtherSkill(sentence string) bool {
	if strings.Contains(sentence, "-skill`") || strings.Contains(sentence, "技能的") && !textscan.ContainsAny(sentence, "本技能的", "此技能的", "该技能的", "这个技能的", "当前技能的") {
		return true
	}
	for at := range textscan.Each(sentence, " skill") {
		before := sentence[:at]
		word := before[strings.LastIndexAny(before, " \n")+1:]
		if word != "" && !textscan.InList(" this the a current same each every of ", word) {
			return true
		}
	}
	return false
}
