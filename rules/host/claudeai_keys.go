package host

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
)

const (
	claudeAIMaxFiles = 200
	claudeAIMaxBytes = 30 << 20
)

var claudeAIKeys = Keys{
	Known:  specKeys.Known,
	Closed: true,
	names:  nameRules{badCharacter: Rejected, badHyphen: Rejected, otherFolder: Rejected},
	object: objectForClaudeAI,
}

func objectForClaudeAI(s *skill.Skill) []Objection {
	found := refusals{s: s, evidence: Documented}
	for _, word := range []string{"anthropic", "claude"} {
		if name := s.Get("name").Scalar(); strings.Contains(strings.ToLower(name), word) {
			found.atKey(NameReserved, "name", "the name %s holds the reserved word %q", words.Quote(name), word)
			break
		}
	}
	description := s.Description()
	if tag := firstTag(description); tag != "" {
		found.atKey(Markup, "description", "the description holds %s, which reads as an XML tag", words.Quote(tag))
	} else if at := strings.IndexAny(description, "<>"); at >= 0 {
		found.atKey(Markup, "description", "the description holds %q, and the skill packager allows no angle bracket", description[at:at+1])
	}
	files := slices.DeleteFunc(sizedFiles(s), func(file sizedFile) bool { return isLeftOutOfPackage(file.name) })
	for _, file := range files {
		if path.Base(file.name) == SkillFile {
			found.atFile(SecondSkill, file.name, "the skill %s holds a second %s, in %s", words.Quote(s.Folder), SkillFile, path.Dir(file.name))
		}
	}
	if count := len(files) + 1; count > claudeAIMaxFiles {
		found.atKey(Bundle, "", "the skill has %s files; the limit is %d", words.Number(count), claudeAIMaxFiles)
	}
	found.limitTotal(files, claudeAIMaxBytes)
	return found.list
}

// firstTag returns the first part of text that is shaped like <tag ...>.
func firstTag(text string) string {
	open := -1
	for at := range len(text) {
		switch text[at] {
		case '<':
			open = -1
			if r, _ := utf8.DecodeRuneInString(text[at+1:]); r == '/' || unicode.IsLetter(r) {
				open = at
			}
		case '>':
			if open >= 0 {
				return text[open : at+1]
			}
		}
	}
	return ""
}

func isLeftOutOfPackage(name string) bool {
	return strings.HasPrefix(name, "evals/") || strings.Contains("/"+name, "/__pycache__/") ||
		path.Ext(name) == ".pyc" || path.Base(name) == ".DS_Store"
}

type sizedFile struct {
	name string
	size int64
}

// sizedFiles returns the regular files that an upload of s would hold besides
// its main file.
func sizedFiles(s *skill.Skill) []sizedFile {
	var files []sizedFile
	for _, file := range s.Files() {
		if file.Type&fs.ModeDir != 0 {
			continue
		}
		if info, err := s.FS.Stat(s.Dir + "/" + file.Name); err == nil && info.Mode().IsRegular() {
			files = append(files, sizedFile{file.Name, info.Size()})
		}
	}
	return files
}

// refusals collects the reasons for which an upload is refused.
type refusals struct {
	s        *skill.Skill
	evidence Evidence
	list     []Objection
}

func (r *refusals) atKey(topic Topic, key, format string, args ...any) {
	r.list = append(r.list, Objection{Topic: topic, Verdict: Rejected, Reason: fmt.Sprintf(format, args...), Evidence: r.evidence, Span: r.s.SpanOf(key)})
}

func (r *refusals) atFile(topic Topic, file, format string, args ...any) {
	r.list = append(r.list, Objection{Topic: topic, Verdict: Rejected, Reason: fmt.Sprintf(format, args...), Evidence: r.evidence, Bundled: file})
}

func (r *refusals) limitTotal(files []sizedFile, limit int64) {
	total := r.s.File.Size
	for _, file := range files {
		total += file.size
	}
	if total > limit {
		r.atKey(Bundle, "", "the skill's files have %s bytes in all; the limit is %d MiB", words.Number(int(total)), limit>>20)
	}
}
