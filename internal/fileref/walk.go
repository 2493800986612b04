package fileref

import (
	"cmp"
	"path"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/skilllint/skilllint/internal/fences"
	"github.com/skilllint/skilllint/internal/textscan"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// Use is a reference with the place that it leads to.
type Use struct {
	Ref
	Target Target
}

// Page is the SKILL.md, or a Markdown file of the skill that it leads to.
type Page struct {
	// Name is the path from the skill's folder.
	Name string
	File *source.File
	// Depth is 0 for the SKILL.md, 1 for what that refers to, and so on.
	Depth int
	// Parent is the page that first refers to this one, at Via.
	Parent *Page
	Via    source.Span
	// Links are the page's links. Names are the files that it names outside link
	// destinations, and that exist or could be the skill's. Both are in file order.
	Links, Names []Use
	// Skipped is set when a part with links is too complex to parse.
	Skipped *markdown.Overload

	skill  *skill.Skill
	pieces *markdown.Pieces
	fences *fences.Pairing
}

// Markdown parses the page, once.
func (p *Page) Markdown() *markdown.Doc {
	if p.Depth == 0 {
		return p.skill.Body()
	}
	// The file has been read, and reading is the only step that can fail.
	doc, _ := p.skill.BundledMarkdown(p.Name)
	return doc
}

// Around parses only the blocks around offset, which is far cheaper.
func (p *Page) Around(offset int) *markdown.Doc {
	if p.pieces == nil {
		body := p.skill.BodySpan()
		if p.Depth > 0 {
			body = frontmatter.Below(p.File)
		}
		p.pieces = markdown.InPieces(p.File, body)
	}
	return p.pieces.At(offset)
}

// Fences pairs the page's fences, once.
func (p *Page) Fences() *fences.Pairing {
	if p.fences == nil {
		from := 0
		if p.Depth == 0 {
			from = p.skill.BodySpan().Start
		}
		pairing := fences.Pair(p.File, from)
		p.fences = &pairing
	}
	return p.fences
}

// IsLink reports whether one of the page's Links is one by the parser, and not
// only by its shape.
func (p *Page) IsLink(use Use) bool {
	doc := p.Around(use.Span.Start)
	at := sort.Search(len(doc.Links), func(i int) bool { return doc.Links[i].Span.End > use.Span.Start })
	return at < len(doc.Links) && doc.Links[at].Span.Start <= use.Span.Start || doc.InHTML(use.Span.Start) && !strings.HasSuffix(p.File.Text[:use.Span.Start], "](")
}

// IsTemplate reports whether the page is material for the agent's output, whose
// paths and gaps belong to the place where it will be copied.
func (p *Page) IsTemplate() bool { return p.Depth > 0 && IsTemplate(p.Name) }

// Graph is what a skill's text refers to.
type Graph struct {
	*Resolver
	// Pages starts with the SKILL.md, and goes on breadth first.
	Pages  []*Page
	byName map[string]*Page
	// firstNamed maps a file name to the first bundled file that has it, and
	// firstFolded does so in lower case.
	firstNamed, firstFolded map[string]string
	// folders holds the lower-case name of every folder in the skill.
	folders map[string]bool
	// faultsOnly lets [Page.Links] hold sound links that stand in code.
	faultsOnly bool
}

// Walk follows links and named files from the SKILL.md through the skill's
// Markdown. outside may be shared between skills, or nil.
func Walk(s *skill.Skill, outside *Folders) *Graph { return newGraph(s, outside, false) }

func newGraph(s *skill.Skill, outside *Folders, faultsOnly bool) *Graph {
	main := &Page{Name: path.Base(s.File.Path), File: s.File, skill: s}
	g := &Graph{Resolver: NewResolver(s, outside), Pages: []*Page{main}, byName: map[string]*Page{main.Name: main}, faultsOnly: faultsOnly}
	g.indexFiles()
	for next := 0; next < len(g.Pages); next++ {
		g.readLinks(g.Pages[next])
		g.readNames(g.Pages[next])
	}
	return g
}

// Page returns the page of that name, or nil when nothing leads to it.
func (g *Graph) Page(name string) *Page { return g.byName[name] }

// Namesake returns a bundled file that has the given file name, in any folder.
func (g *Graph) Namesake(base string) (string, bool) {
	name, found := g.firstNamed[base]
	return name, found
}

// HasFolder reports whether the skill has a folder of that name, at any depth.
func (g *Graph) HasFolder(name string) bool { return g.folders[strings.ToLower(name)] }

func (g *Graph) indexFiles() {
	files := g.skill.Files()
	if len(files) == 0 {
		return
	}
	g.firstNamed, g.firstFolded, g.folders = make(map[string]string, len(files)), make(map[string]string, len(files)), map[string]bool{}
	for _, file := range files {
		if base := path.Base(file.Name); file.Type.IsDir() {
			g.folders[strings.ToLower(base)] = true
		} else if _, taken := g.firstNamed[base]; !taken {
			g.firstNamed[base], g.firstFolded[strings.ToLower(base)] = file.Name, file.Name
		}
	}
}

func (g *Graph) readLinks(page *Page) {
	var read source.Span
	for _, offset := range linkMarks(page.File.Text) {
		if offset < read.End {
			continue
		}
		if use, sound := g.soundLink(page, offset); sound {
			page.Links = append(page.Links, use)
			continue
		}
		doc := page.Around(offset)
		if doc.Span == read {
			break
		}
		read, page.Skipped = doc.Span, cmp.Or(page.Skipped, doc.Skipped)
		for last := len(page.Links) - 1; last >= 0 && page.Links[last].Span.Start >= read.Start; last-- {
			page.Links = page.Links[:last]
		}
		for _, ref := range Links(doc) {
			page.Links = append(page.Links, Use{Ref: ref, Target: g.Resolve(page.File.Path, ref)})
		}
	}
	for _, use := range page.Links {
		g.follow(page, use)
	}
}

// soundLink takes "](path)" for a link without parsing, when the plain path
// leads to a bundled file. Were it in code, it would name the file all the same.
func (g *Graph) soundLink(page *Page, bracket int) (Use, bool) {
	text := page.File.Text
	if !g.faultsOnly || !strings.HasPrefix(text[bracket:], "](") {
		return Use{}, false
	}
	span := source.Span{Start: bracket + len("]("), End: bracket + len("](")}
	for span.End < len(text) && plainPathBytes[text[span.End]] {
		span.End++
	}
	if !strings.HasPrefix(text[span.End:], ")") || span.Len() == 0 {
		return Use{}, false
	}
	ref, local := linkAt(text, span)
	if !local {
		return Use{}, false
	}
	use := Use{Ref: ref, Target: g.Resolve(page.File.Path, ref)}
	return use, use.Target.State == Found && use.Target.Name != "" && ref.Base == Relative && !strings.Contains(ref.Path, "..")
}

var plainPathBytes = textscan.WordBytesAnd("/.-_#")

// scratchUses spares each page the growing of its own list.
var scratchUses = sync.Pool{New: func() any { return new([]Use) }}

func (g *Graph) readNames(page *Page) {
	links := page.Links
	names, _ := scratchUses.Get().(*[]Use)
	defer func() {
		page.Names = slices.Clone(*names)
		clear(*names)
		*names = (*names)[:0]
		scratchUses.Put(names)
	}()
	for ref := range Names(page.File, page.File.All()) {
		for len(links) > 0 && links[0].Span.End <= ref.Span.Start {
			links = links[1:]
		}
		if len(links) > 0 && links[0].Span.Start < ref.Span.End {
			continue
		}
		if target, relevant := g.resolveName(page, ref); relevant {
			use := Use{Ref: ref, Target: target}
			*names = append(*names, use)
			g.follow(page, use)
		}
	}
}

// resolveName turns away, without touching the disk, the many words such as
// "and/or" and "src/app.ts" that cannot be files of this skill.
func (g *Graph) resolveName(page *Page, ref Ref) (target Target, relevant bool) {
	_, installed := g.InstalledName(ref)
	folder, _, hasFolder := strings.Cut(strings.TrimPrefix(ref.Path, "./"), "/")
	switch {
	case ref.Path == "":
		return Target{}, false
	case installed || ref.Base == SkillDir || ref.Base == PluginRoot:
	case ref.Base != Relative:
		return Target{}, false
	case !hasFolder && page.Depth > 0 && g.firstFolded[strings.ToLower(folder)] == "":
		// A reference names the user's files all the time.
		return Target{}, false
	case !hasFolder:
		return g.resolveBareName(page, ref, folder), ref.Path != folder || !IsProjectFile(folder)
	case folder != ".." && !IsUsualFolder(folder) && !IsOccasionalFolder(folder) && !g.HasFolder(folder) && g.firstNamed[path.Base(ref.Path)] == "":
		return Target{}, false
	}
	return g.Resolve(page.File.Path, ref), true
}

// resolveBareName finds a file that is named without its folder, as an agent
// that has listed the skill does.
func (g *Graph) resolveBareName(page *Page, ref Ref, base string) Target {
	name, bundled := g.Namesake(base)
	if !bundled {
		if name, bundled = g.firstFolded[strings.ToLower(base)]; bundled {
			return Target{State: WrongCase, Path: g.skill.Dir + "/" + name, Name: name}
		}
		return Target{State: Missing, Path: g.skill.Dir + "/" + base, Name: base}
	}
	if target := g.Resolve(page.File.Path, ref); target.State == Found {
		return target
	}
	return g.Look(g.skill.Dir, name)
}

func (g *Graph) follow(from *Page, use Use) {
	name := use.Target.Name
	if !use.Target.Exists() || use.Target.IsDir || !IsMarkdown(name) || g.byName[name] != nil {
		return
	}
	// A nested skill is checked as itself, and an excluded file not at all.
	if bundled, listed := g.skill.Bundled(name); !listed || bundled.Nested {
		return
	}
	if file, err := g.skill.ReadBundled(name); err == nil {
		page := &Page{Name: name, File: file, Depth: from.Depth + 1, Parent: from, Via: use.Span, skill: g.skill}
		g.Pages, g.byName[name] = append(g.Pages, page), page
	}
}
