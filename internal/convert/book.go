package convert

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
)

// book is the pages of a skill that become rules.
type book struct {
	*converter
	format ruleFormat
	pages  []*fileref.Page
	// names maps the name of each page to that of its rule.
	names map[string]string
}

func (c *converter) newBook(format ruleFormat) *book {
	b := &book{converter: c, format: format, names: map[string]string{}}
	taken := map[string]bool{}
	for _, page := range fileref.Walk(c.Skill, nil).Pages {
		name := c.name
		if page.Depth > 0 {
			if !b.mayCopy(page.File.Path) {
				c.warn("%s is a link that leads out of the skill and the project; it was not converted", page.Name)
				continue
			}
			name = referenceName(c.name, page.Name, taken)
		}
		b.pages, b.names[page.Name], taken[name] = append(b.pages, page), name, true
	}
	return b
}

// mayCopy keeps a link in a skill from bringing a private file into the project.
func (b *book) mayCopy(file string) bool {
	resolved, err := b.FS.RealPath(file)
	_, inProject := b.inProject(resolved)
	return err == nil && (inProject || source.Within(b.RealDir, resolved))
}

// referenceName never ends in "-" and a number, since that names a part.
func referenceName(skillName, file string, taken map[string]bool) string {
	stem := strings.TrimSuffix(file, path.Ext(file))
	for attempt := 0; ; attempt++ {
		label := path.Base(stem)
		if attempt > 0 {
			label = strings.TrimPrefix(stem, "references/")
		}
		label = cmp.Or(folder.Slug(label), "file")
		if attempt > 1 {
			label += fmt.Sprintf("-no%d", len(taken)+attempt-2)
		} else if last := label[strings.LastIndexByte(label, '-')+1:]; strings.Trim(last, "0123456789") == "" {
			label += "-md"
		}
		if name := skillName + "-" + label; !taken[name] {
			return name
		}
	}
}

// body returns a page's text with its links rewritten, and then says where the
// files are that it only names.
func (b *book) body(page *fileref.Page) string {
	edits := b.linkEdits(page)
	start := 0
	if page.Depth == 0 {
		if start = b.Frontmatter.BodyStart; b.Trigger != nil && b.Trigger.Closed {
			edits = append(edits, frontmatter.Edit{Span: b.Trigger.Span})
		}
	}
	slices.SortStableFunc(edits, func(a, b frontmatter.Edit) int { return a.Span.Start - b.Span.Start })
	var text strings.Builder
	for _, edit := range edits {
		if edit.Span.Start >= start {
			text.WriteString(page.File.Text[start:edit.Span.Start] + edit.Text)
			start = edit.Span.End
		}
	}
	body := strings.Trim(toLF(text.String()+page.File.Text[start:]), "\n") + "\n"
	if index := b.index(page); index != "" {
		body = closeFence(body) + "\n" + index
	}
	return strings.TrimLeft(body, "\n")
}

// closeFence ends a code block that the text leaves open.
func closeFence(text string) string {
	seams := findSeams(text, size{unlimited, unlimited})
	return text + seams[len(seams)-1].close
}

// index leaves named files as they are written, since most stand in commands.
func (b *book) index(page *fileref.Page) string {
	var lines []string
	seen, namesOthers := map[string]bool{page.Name: true}, false
	for _, use := range page.Names {
		file := use.Target.Name
		if !use.Target.Exists() || file == "" || seen[file] || file == b.pages[0].Name {
			continue
		}
		if seen[file] = true; b.names[file] != "" {
			lines = append(lines, fmt.Sprintf("- `%s` is %s\n", oneLine(file), b.format.mention(b.names[file])))
		} else {
			namesOthers = true
		}
	}
	if dir, inside := b.inProject(b.Dir); inside && namesOthers {
		lines = append(lines, fmt.Sprintf("- The skill's own files are under `%s/`\n", oneLine(dir)))
	}
	if len(lines) == 0 {
		return ""
	}
	return "Files named above:\n\n" + strings.Join(lines, "")
}

// linkEdits turns "[label](file)" into "label (@rule)". The label is not
// touched, since it may hold an image with edits of its own.
func (b *book) linkEdits(page *fileref.Page) []frontmatter.Edit {
	if len(page.Links) == 0 {
		return nil
	}
	links := map[int]markdown.Link{}
	for _, link := range page.Markdown().Links {
		links[link.DestinationSpan.Start] = link
	}
	var edits []frontmatter.Edit
	for _, use := range page.Links {
		link, isMarkdown := links[use.Span.Start]
		if use.Span.Len() == 0 {
			continue
		}
		switch mention := b.mention(page, use); {
		case mention == "":
		case isMarkdown:
			edits = append(edits, rewriteLink(page.File, link, use, mention)...)
		case use.Target.Exists():
			// An HTML attribute: the path must now start from the rule's folder.
			if file, inside := b.inProject(use.Target.Path); inside {
				edits = append(edits, frontmatter.Edit{Span: use.Span, Text: "../../" + file})
			}
		}
	}
	return edits
}

// mention returns what stands for a link's target, or "" to leave the link.
func (b *book) mention(page *fileref.Page, use fileref.Use) string {
	written := "`" + page.File.Slice(use.Span) + "`"
	if !use.Target.Exists() {
		// Anything else is a placeholder in an example, such as [title](URL).
		if first, _, _ := strings.Cut(path.Clean(use.Path), "/"); use.Target.State == fileref.Missing && fileref.IsUsualFolder(first) {
			b.warn("%s links to %s, which is missing", page.Name, use.Path)
			return written
		}
		return ""
	}
	if name := b.names[use.Target.Name]; name != "" {
		return b.format.mention(name)
	}
	file, inside := b.inProject(use.Target.Path)
	switch {
	case !inside:
		b.warn("%s links to %s, which lies outside the project and cannot be reached from a rule", page.Name, use.Path)
		return written
	case strings.ContainsAny(file, " \t\r\n"):
		return "`" + oneLine(file) + "`"
	}
	return "@" + file
}

func rewriteLink(file *source.File, link markdown.Link, use fileref.Use, mention string) []frontmatter.Edit {
	opening, closing := "[", "]("
	if link.Image {
		opening = "!["
	} else if link.Definition {
		closing = "]:"
	}
	labelStart := link.Span.Start + len(opening)
	length := strings.LastIndex(file.Text[labelStart:max(labelStart, link.DestinationSpan.Start)], closing)
	if length < 0 {
		return nil
	}
	label, labelEnd := file.Text[labelStart:labelStart+length], labelStart+length
	title := strings.TrimPrefix(file.Text[link.DestinationSpan.End:link.Span.End], ">")
	if !link.Definition {
		title = strings.TrimSuffix(title, ")")
	}
	if use.Anchor != "" {
		mention += ", section " + file.Slice(use.AnchorSpan)
	}
	mention = strings.TrimSpace(mention + " " + strings.TrimSpace(title))
	bare := strings.Trim(label, "`")
	if !link.Definition && (bare == "" || path.Clean(bare) == path.Clean(use.Path)) {
		return []frontmatter.Edit{{Span: link.Span, Text: mention}}
	}
	tail := frontmatter.Edit{Span: source.Span{Start: labelEnd, End: link.Span.End}, Text: " (" + mention + ")"}
	if link.Definition {
		// The brackets tie it to the "[label]" in the text.
		tail.Text = "] is " + mention
		return []frontmatter.Edit{tail}
	}
	return []frontmatter.Edit{{Span: source.Span{Start: link.Span.Start, End: labelStart}}, tail}
}
