package convert

import (
	"fmt"
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

const (
	agentsFile   = "AGENTS.md"
	overrideFile = "AGENTS.override.md"
)

// toPointer keeps a few lines in AGENTS.md that lead to the skill.
func (c *converter) toPointer() error {
	target := path.Join(c.root(), agentsFile)
	old, err := readOld(target, source.MaxBundledBytes)
	if err != nil {
		return err
	}
	file := source.New(target, old)
	if file.InvalidAt >= 0 && file.Encoding.IsUTF16() {
		return fmt.Errorf("%s: the text is not valid %s", target, file.Encoding)
	}
	begin, end := "<!-- skilllint:begin "+c.name+" -->", "<!-- skilllint:end "+c.name+" -->"
	text, err := putBetween(file, begin, end, strings.ReplaceAll(c.pointer(), "\n", file.Newline()))
	if err != nil {
		return err
	}
	data := file.Encoding.Encode(text)
	c.plan.Files = append(c.plan.Files, newFile(target, old, data, c.action(old, data, true)))
	for _, field := range c.keys.Entries() {
		c.warnIfRestricts(field)
	}
	c.checkChain(len(data))
	return nil
}

func (c *converter) pointer() string {
	location, inside := c.inProject(c.File.Path)
	if !inside {
		location = c.File.Path
		c.warn("the skill lies outside the project, so the pointer works only on this machine; install it first")
	}
	when := c.description
	if more := oneLine(c.keys.Get("when_to_use").Scalar()); more != "" {
		when += " " + more
	}
	// A comment in the description could pass for a mark, or hide what follows.
	when = strings.ReplaceAll(when, "<!--", "&lt;!--")
	return fmt.Sprintf("%s## Skill: %s\n\nWhen to use: %s\n\nBefore such a task, read `%s` and follow it.\n", c.marker(c.File), c.name, when, oneLine(location))
}

// putBetween replaces the lines between two marks, or appends them with the marks.
func putBetween(file *source.File, begin, end, lines string) (string, error) {
	var marks []source.Span
	doc := markdown.Parse(file, file.All())
	for span, line := range file.Lines(file.All()) {
		if line = strings.TrimRight(line, " \t"); (line == begin || line == end) && !doc.InCodeBlock(span.Start) {
			marks = append(marks, span)
		}
	}
	text, newline := file.Text, file.Newline()
	if len(marks) == 2 && strings.HasPrefix(file.Slice(marks[0]), begin) && strings.HasPrefix(file.Slice(marks[1]), end) {
		return text[:file.NextLine(marks[0].End)] + lines + text[marks[1].Start:], nil
	} else if len(marks) > 0 {
		return "", fmt.Errorf("%s:%d: expected %s and then %s, once each; mend the marks by hand", file.Path, file.LineOf(marks[0].Start), begin, end)
	}
	if last := len(doc.Fences) - 1; last >= 0 && !doc.Fences[last].Closed && !doc.Fences[last].Nested {
		return "", fmt.Errorf("%s:%d: the code block is never closed, and would swallow the pointer", file.Path, file.LineOf(doc.Fences[last].Span.Start))
	}
	for text != "" && !strings.HasSuffix(text, newline+newline) {
		text += newline
	}
	return text + begin + newline + lines + end + newline, nil
}

// checkChain warns where Codex would not get as far as the end of the file.
func (c *converter) checkChain(size int) {
	if folder.Exists(path.Join(c.root(), overrideFile)) {
		c.warn("Codex reads %s in place of the %s beside it, and will not see the pointer", overrideFile, agentsFile)
	}
	for dir := range places.UpTo(c.Project, path.Dir(c.root())) {
		for _, name := range []string{overrideFile, agentsFile} {
			if info, err := c.FS.Stat(path.Join(dir, name)); err == nil {
				size += int(info.Size())
				break
			}
		}
	}
	if limit := host.Get(host.Codex).Keys.RuleFiles.MaxChainBytes; size > limit {
		c.warn("the %s files down to here have %s bytes, and Codex stops reading at %d KiB", agentsFile, words.Number(size), limit>>10)
	}
}
