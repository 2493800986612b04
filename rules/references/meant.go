package references

import (
	"path"
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/suggest"
	"github.com/skilllint/skilllint/loader/skill"
)

// These bound the search for suggestions, which compares names in pairs.
const (
	maxSuggestions = 200
	maxSiblings    = 1000
)

// guesser finds the file that a broken reference probably meant.
type guesser struct {
	skill *skill.Skill
	graph *fileref.Graph
	asked int
}

// guess is an absolute path, or empty. A sure guess may be applied as a fix.
type guess struct {
	file string
	sure bool
}

func (g *guesser) meant(use fileref.Use) guess {
	if g.asked++; g.asked > maxSuggestions {
		return guess{}
	}
	base := path.Base(use.Path)
	// A dangling link is its own namesake.
	if name, found := g.graph.Namesake(base); found && !fileref.IsProjectFile(base) && name != use.Target.Name {
		return guess{file: g.skill.Dir + "/" + name, sure: g.isOnly(name)}
	}
	if file := g.fromAbove(use.Path); file != "" {
		return guess{file: file, sure: !fileref.IsProjectFile(base) || strings.Contains(withoutClimb(use.Path), "/")}
	}
	return g.nearMiss(use.Target.Path)
}

func (g *guesser) isOnly(name string) bool {
	suffix := "/" + path.Base(name)
	for _, file := range g.skill.Files() {
		if file.Name != name && (strings.HasSuffix(file.Name, suffix) || file.Name == suffix[1:]) {
			return false
		}
	}
	return true
}

func withoutClimb(name string) string {
	name = path.Clean(name)
	for strings.HasPrefix(name, "../") {
		name = name[len("../"):]
	}
	return name
}

// fromAbove finds a path that starts from the wrong folder, nearest first.
func (g *guesser) fromAbove(name string) string {
	name = withoutClimb(name)
	if name == ".." || name == "." {
		return ""
	}
	if target := g.graph.Look(g.skill.Dir, name); target.Exists() {
		return target.Path
	}
	above := g.graph.Above()
	for i := len(above) - 1; i >= 0; i-- {
		if target := g.graph.Look(above[i], name); target.Exists() {
			return target.Path
		}
	}
	return ""
}

// nearMiss finds a file beside the expected one whose name differs by a slip or
// by its extension.
func (g *guesser) nearMiss(expected string) guess {
	dir, base := path.Dir(expected), path.Base(expected)
	entries := g.graph.Siblings(dir)
	if len(entries) > maxSiblings {
		return guess{}
	}
	var stems []string
	otherType := ""
	for _, entry := range entries {
		// "step-2" is no slip for "step-1", and a dangling link is no remedy.
		switch name := entry.Name(); {
		case name == base || digitsOf(name) != digitsOf(base):
		case path.Ext(name) == path.Ext(base):
			stems = append(stems, stemOf(name))
		case stemOf(name) == stemOf(base) && !entry.IsDir():
			otherType = name
		}
	}
	if stem, found := suggest.Nearest(stemOf(base), stems); found {
		_, rival := suggest.Nearest(stemOf(base), without(stems, stem))
		return guess{file: dir + "/" + stem + path.Ext(base), sure: !rival && len(stem) > 4}
	}
	if otherType != "" {
		return guess{file: dir + "/" + otherType, sure: path.Ext(base) == ""}
	}
	return guess{}
}

func stemOf(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func without(items []string, item string) []string {
	var rest []string
	for _, other := range items {
		if other != item {
			rest = append(rest, other)
		}
	}
	return rest
}

func digitsOf(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return r
		}
		return -1
	}, name)
}
