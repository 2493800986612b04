package convert

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"strings"

	"github.com/skilllint/skilllint/internal/globs"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

const maxHeadingInDescription = 60

// toRules makes a rule of the SKILL.md and of each Markdown file it leads to.
func (c *converter) toRules(format ruleFormat) error {
	main, err := c.activation()
	if err != nil {
		return err
	}
	book := c.newBook(format)
	for _, page := range book.pages {
		when := main
		if page.Depth > 0 {
			when = activation{
				manual:      main.manual || format.manualReferences,
				description: fmt.Sprintf("The file %s of the %s skill. Use when a rule mentions %s.", oneLine(page.Name), c.name, format.mention(book.names[page.Name])),
			}
		}
		rule := rule{format: format, name: book.names[page.Name], when: when, marker: c.marker(page.File)}
		texts, err := rule.render(book.body(page))
		if err != nil {
			return err
		}
		for i, text := range texts {
			if err := c.addText(path.Join(c.root(), format.dir, partName(rule.name, i)+format.extension), text); err != nil {
				return err
			}
		}
	}
	c.listLosses(format, main, book)
	c.removeStale(format)
	return nil
}

func (c *converter) activation() (activation, error) {
	when := activation{description: c.description}
	if when.manual, _ = host.Flag(c.keys.Get("disable-model-invocation")); when.manual && len(c.Globs) == 0 {
		return when, nil
	}
	when.manual = false
	lists := c.Globs
	if len(lists) == 0 {
		lists = []string{c.keys.Get("paths").Scalar()}
		for _, item := range c.keys.Get("paths").Elements() {
			lists = append(lists, item.Scalar())
		}
	}
	for _, list := range lists {
		for _, pattern := range globs.Split(list) {
			expanded, err := globs.Expand(oneLine(pattern.Text))
			if err != nil {
				return when, unfit("the glob %s: %v", words.Quote(pattern.Text), err)
			}
			for _, glob := range expanded {
				// In a skill such a pattern matches at any depth; in a rule, only at the root.
				if len(c.Globs) == 0 && !strings.Contains(glob, "/") && !strings.HasPrefix(glob, "**") {
					glob = "**/" + glob
				}
				when.globs = append(when.globs, glob)
			}
		}
	}
	return when, nil
}

func (c *converter) listLosses(format ruleFormat, main activation, book *book) {
	var kept []string
	if !main.manual || c.To == Windsurf {
		kept = append(kept, "description")
	}
	if len(c.Globs) == 0 {
		if kept = append(kept, "disable-model-invocation"); !main.manual {
			kept = append(kept, "paths")
		}
	}
	c.dropKeysBut(kept...)
	if c.Trigger != nil && c.Trigger.Closed {
		c.plan.Dropped = append(c.plan.Dropped, "the trigger block")
	}
	for _, file := range c.Files() {
		if !file.Type.IsDir() && book.names[file.Name] == "" {
			c.plan.Dropped = append(c.plan.Dropped, "file "+file.Name)
		}
	}
	if body := c.File.Slice(c.BodySpan()); strings.Contains(body, "$ARGUMENTS") || strings.Contains(body, "${CLAUDE_") {
		c.warn("$ARGUMENTS and ${CLAUDE_...} are not replaced in a rule")
	}
	if format.caveat != "" {
		c.warn("%s", format.caveat)
	}
}

// removeStale plans the removal of rules that an earlier conversion made.
func (c *converter) removeStale(format ruleFormat) {
	dir := path.Join(c.root(), format.dir)
	planned := map[string]bool{}
	for _, file := range c.plan.Files {
		planned[file.Path] = true
	}
	entries, _ := os.ReadDir(dir) // the folder need not exist yet
	for _, entry := range entries {
		file := path.Join(dir, entry.Name())
		if planned[file] || !strings.HasPrefix(entry.Name(), c.name+"-") || path.Ext(file) != format.extension {
			continue
		}
		if old, _ := readOld(file, source.MaxBundledBytes); c.owns(old) {
			c.plan.Files = append(c.plan.Files, File{Path: file, Action: Remove})
		}
	}
}

// rule is one page on its way to becoming one or more files.
type rule struct {
	format       ruleFormat
	name, marker string
	when         activation
}

func partName(name string, index int) string {
	if index == 0 {
		return name
	}
	return fmt.Sprintf("%s-%d", name, index+1)
}

// render splits with less and less room until the final texts fit, since a
// part's header depends on how the text was split.
func (r rule) render(body string) ([]string, error) {
	if whole := r.file(r.when, body); sizeOf(whole).within(r.format.limit) {
		return []string{whole}, nil
	}
	for room := r.format.limit.minus(sizeOf(r.part([]part{{}, {}}, 0))); leastRoom.within(room); {
		parts := split(body, room)
		texts, excess := make([]string, len(parts)), size{}
		for i := range parts {
			texts[i] = r.part(parts, i)
			over := sizeOf(texts[i]).minus(r.format.limit)
			excess = size{max(excess.lines, over.lines), max(excess.chars, over.chars)}
		}
		if excess == (size{}) {
			return texts, nil
		}
		if room = room.minus(excess); excess.chars > 0 {
			room.chars -= maxHeadingInDescription
		}
	}
	return nil, unfit("the description and globs leave no room for text within %s characters", words.Number(r.format.limit.chars))
}

func (r rule) part(parts []part, index int) string {
	when, body := r.when, parts[index].String()
	heading := words.Shorten(cmp.Or(oneLine(parts[index].heading), r.name), maxHeadingInDescription)
	when.description += fmt.Sprintf(" (part %d of %d: %s)", index+1, len(parts), heading)
	if index+1 < len(parts) {
		if !strings.HasSuffix(body, "\n\n") {
			body += "\n"
		}
		body += "Continued in " + r.format.mention(partName(r.name, index+1)) + "\n"
	}
	return r.file(when, body)
}

func (r rule) file(when activation, body string) string {
	return "---\n" + r.format.header(when) + "---\n" + r.marker + "\n" + body
}
