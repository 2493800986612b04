package enrich

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/globs"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// Options says how to propose.
type Options struct {
	WorkDir string
	Now     time.Time
	// AddBlock also proposes what only a trigger block can hold, for a skill without one.
	AddBlock bool
}

type proposer struct {
	Options
	skill     *skill.Skill
	proposals []Proposal
	// globs are the skill's working globs, and those proposed so far.
	globs []*globs.Glob
}

// maxProposals is more than anybody reviews for one skill.
const maxProposals = 100

// Propose returns the changes that the skill's own text and files suggest.
func Propose(s *skill.Skill, options Options) []Proposal {
	p := &proposer{Options: options, skill: s, proposals: []Proposal{}}
	if Obstacle(s) != "" {
		return p.proposals
	}
	p.description()
	p.repairs()
	p.mentionedFiles()
	p.bundledFiles()
	if s.Trigger != nil || options.AddBlock {
		p.utterances()
	}
	return p.proposals[:min(len(p.proposals), maxProposals)]
}

// Obstacle says why nothing can be proposed for a skill, or is "".
func Obstacle(s *skill.Skill) string {
	switch {
	case !s.Parsed() && s.Frontmatter.State != frontmatter.Missing:
		return "the frontmatter cannot be parsed"
	case s.Trigger != nil && !s.Trigger.Root.Is(tree.Map):
		return "the trigger block cannot be parsed"
	}
	return ""
}

// SourceType guesses where a skill comes from. It is easily faked, so nothing depends on it.
func SourceType(s *skill.Skill) string {
	switch file := s.File.Path; {
	case s.Get("source").Scalar() == "anthropic" || strings.Contains(file, "anthropics/skills"):
		return "official"
	case strings.Contains(file, ".claude/skills") || strings.Contains(file, "claude-forge/skills"):
		return "local"
	}
	return "third_party"
}

func (p *proposer) add(kind Type, value string, confidence Confidence, reason string) *Proposal {
	proposal := NewProposal(kind, value, confidence, reason, p.Now)
	proposal.Skill, proposal.SkillPath = p.skill.Name(), source.Rel(p.WorkDir, p.skill.File.Path)
	proposal.CurrentValue = json.RawMessage(canonical(currentValue(p.skill, kind)))
	p.proposals = append(p.proposals, proposal)
	return &p.proposals[len(p.proposals)-1]
}

// cite names the line on which text stands within span, else the span's first.
func (p *proposer) cite(span source.Span, text string) string {
	offset := span.Start + max(strings.Index(p.skill.File.Slice(span), text), 0)
	return fmt.Sprintf("%s:%d", path.Base(p.skill.File.Path), p.skill.File.LineOf(offset))
}

func (p *proposer) description() {
	const limit = 1024
	if !isEmpty(p.skill.Get(descriptionKey)) {
		return
	}
	for _, span := range p.skill.Body().Paragraphs {
		text := strings.Join(strings.Fields(strings.ReplaceAll(p.skill.File.Slice(span), "\n>", "\n")), " ")
		if p.isListItem(span) {
			return // What follows a list is detail.
		}
		if text == "" || strings.ContainsAny(text[:1], "|<") || strings.HasPrefix(text, "![") || strings.HasPrefix(text, "[![") {
			continue
		}
		if short := words.Shorten(text, limit); short != text {
			if text = short; strings.Contains(short, ". ") {
				text = short[:strings.LastIndex(short, ". ")+1]
			}
		}
		p.add(UpdateDescription, text, Low, p.cite(span, "")+" is the first paragraph, and the description is blank; add when to use the skill")
		return
	}
}

// isListItem reports a marker or an indent before a paragraph.
func (p *proposer) isListItem(paragraph source.Span) bool {
	before := p.skill.File.Text[p.skill.File.LineAt(paragraph.Start).Start:paragraph.Start]
	return strings.Trim(before, "> ") != "" || strings.HasPrefix(before, "  ")
}

func (p *proposer) repairs() {
	for _, declared := range coverage.Patterns(p.skill) {
		pattern, place := declared.Text, p.cite(declared.Span, "")
		glob, defect := declared.Check()
		switch {
		case defect != nil && len(defect.Repairs) > 0:
			p.repair(pattern, defect.Repairs, fmt.Sprintf("%s: %s can never match: %s", place, words.Quote(pattern), defect.Reason))
		case defect != nil:
		case leadsNowhere(p.skill.FS, pattern):
			if name, found := p.onlyFileNamed(path.Base(pattern)); found {
				reason := fmt.Sprintf("%s: %s does not exist, and %s is the skill's only file of that name", place, pattern, name)
				p.repair(pattern, []string{globs.Quote(path.Join(p.skill.Dir, name))}, reason)
			}
		default:
			p.globs = append(p.globs, glob)
		}
	}
}

func (p *proposer) repair(old string, patterns []string, reason string) {
	proposal := p.add(FixPath, patterns[0], Medium, reason)
	proposal.Replaces = old
	if len(patterns) > 1 {
		proposal.Value, _ = json.Marshal(patterns) // Strings always encode.
	}
	for _, pattern := range patterns {
		if glob, err := globs.Parse(pattern); err == nil {
			p.globs = append(p.globs, glob)
		}
	}
}

// leadsNowhere reports an absolute glob whose file or base folder is missing.
func leadsNowhere(fsys source.FS, pattern string) bool {
	glob, err := globs.Parse(pattern)
	if err != nil || !strings.HasPrefix(pattern, "/") {
		return false
	}
	base, _ := glob.Base()
	_, err = fsys.Stat(base)
	return errors.Is(err, fs.ErrNotExist)
}

func (p *proposer) onlyFileNamed(base string) (name string, found bool) {
	names := slices.DeleteFunc(append(p.ownFiles(), path.Base(p.skill.File.Path)), func(name string) bool { return path.Base(name) != base })
	if len(names) != 1 {
		return "", false
	}
	return names[0], true
}

func (p *proposer) ownFiles() []string {
	var names []string
	for _, file := range p.skill.Files() {
		if !file.Type.IsDir() && !file.Nested {
			names = append(names, file.Name)
		}
	}
	return names
}

// addGlob proposes a pattern unless a glob of the skill covers such files.
func (p *proposer) addGlob(pattern string, confidence Confidence, reason string) {
	glob, defect := globs.Check(pattern)
	if defect != nil || len(p.proposals) >= maxProposals || slices.ContainsFunc(p.globs, func(other *globs.Glob) bool { return covers(other, glob) }) {
		return
	}
	p.globs = append(p.globs, glob)
	proposal := p.add(AddGlob, pattern, confidence, reason)
	if p.skill.Trigger == nil && !p.AddBlock && len(pathsOf(p.skill)) == 0 {
		proposal.Warning = "the skill has no trigger block, so the glob would go under paths; " + pathsWarning
	}
}

// covers takes "db/*.sql" to cover "**/*.sql": its author chose the folder.
func covers(declared, wanted *globs.Glob) bool {
	name := path.Base(declared.String())
	if byName, err := globs.Parse(name); err == nil && strings.Trim(name, "*.") != "" {
		return byName.Contains(wanted)
	}
	return declared.Contains(wanted)
}
