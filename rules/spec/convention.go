package spec

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/host"
)

const (
	// minSharing tells a convention from one skill and its copy.
	minSharing = 3
	// reach is how many folders on each side are looked at; a family sorts together.
	reach = 4
)

// followsConvention reports whether the skills next to this one depart from the specification
// as it does, with no harm on a host that we have run. Their author has then chosen a scheme of
// names. They are read from the disk, so that linting one file gives what linting its folder does.
func followsConvention(p *rules.Pass, s *skill.Skill, harm *hostcheck.Harm) bool {
	own := schemeOf(s.Name(), s.Folder)
	if own == noScheme || p.Targets.Origin() == host.Chosen || harm.IsObserved() {
		return false
	}
	parent := path.Dir(s.Dir)
	folders := entriesOf.Of(p.Context, parent)
	at, _ := slices.BinarySearchFunc(folders, s.Folder, func(e fs.DirEntry, name string) int { return strings.Compare(e.Name(), name) })
	sharing := 1
	for _, folder := range folders[max(0, at-reach):min(len(folders), at+reach+1)] {
		if folder.Name() != s.Folder && schemeAt.Of(p.Context, parent+"/"+folder.Name()) == own {
			sharing++
		}
	}
	return sharing >= minSharing
}

// scheme is a way in which a careful name may depart from the specification.
type scheme uint8

const (
	noScheme scheme = iota
	// namespaced is "kit:pdf" or "kit--pdf".
	namespaced
	// ownName is a well-formed name that is not the folder's.
	ownName
)

func schemeOf(name, folder string) scheme {
	switch plain := strings.ReplaceAll(strings.ReplaceAll(name, "--", "-"), ":", "-"); {
	case name == "" || host.Slug(plain) != plain:
		return noScheme
	case plain != name:
		return namespaced
	case name != folder:
		return ownName
	}
	return noScheme
}

// entriesOf is empty for a folder that cannot be read, which shows no convention.
var entriesOf = rules.NewRunFact(func(env *rules.Env, dir string) []fs.DirEntry {
	entries, _ := env.FS.ReadDir(dir)
	return entries
})

var schemeAt = rules.NewRunFact(func(env *rules.Env, dir string) scheme {
	file, err := source.Read(env.FS, dir+"/"+skill.FileName, source.MaxDocumentBytes)
	if err != nil {
		return noScheme
	}
	return schemeOf(frontmatter.Parse(file).Root.Get("name").Scalar(), path.Base(dir))
})
