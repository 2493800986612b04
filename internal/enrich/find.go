package enrich

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// Finder finds the skill that a person or a proposal names.
type Finder struct {
	Query     installed.Query
	inventory *installed.Inventory
	// inProject is loaded when a name is not installed.
	inProject []*skill.Skill
}

// Find takes a path, the name of an installed skill, or else the name of one
// anywhere in the project. A name that fits several is an error.
func (f *Finder) Find(ctx context.Context, typed, asPath string) (*skill.Skill, error) {
	if s, err := readAt(asPath); err == nil || strings.ContainsAny(typed, `/\`) || typed == "." {
		return s, err
	}
	return f.named(ctx, typed)
}

func readAt(file string) (*skill.Skill, error) {
	if info, err := (source.Disk{}).Stat(file); err == nil && info.IsDir() {
		file = path.Join(file, skill.FileName)
	} else if err == nil && !strings.EqualFold(path.Base(file), skill.FileName) {
		return nil, &fs.PathError{Op: "read", Path: file, Err: fmt.Errorf("not a %s", skill.FileName)}
	}
	return loader.ReadSkill(source.Disk{}, file)
}

func (f *Finder) named(ctx context.Context, name string) (_ *skill.Skill, err error) {
	if f.inventory == nil {
		if f.inventory, err = installed.Load(ctx, f.Query); err != nil {
			return nil, err
		}
	}
	found := installed.Parsed(f.inventory.Named(name))
	if len(found) == 0 {
		if f.inProject == nil {
			if f.inProject, _, err = loader.Skills(ctx, loader.Query{Paths: []string{f.Query.Project}}); err != nil {
				return nil, err
			}
		}
		found = slices.DeleteFunc(slices.Clone(f.inProject), func(s *skill.Skill) bool { return !isCalled(s, name) })
	}
	switch len(found) {
	case 0:
		_, err := f.inventory.Find(name)
		return nil, err
	case 1:
		return found[0], nil
	}
	var paths []string
	for _, s := range found {
		paths = append(paths, f.inventory.Short(s.File.Path))
	}
	return nil, fmt.Errorf("%q is ambiguous; give the path of one: %s", name, words.Or(paths))
}

func isCalled(s *skill.Skill, name string) bool {
	return strings.EqualFold(s.Name(), name) || strings.EqualFold(s.Folder, name)
}

// Batch is the proposals for one SKILL.md.
type Batch struct {
	File      string
	Proposals []Proposal
}

// Group sorts proposals by the skill that they are for. With only, they must
// all be for that skill, or for none.
func (f *Finder) Group(ctx context.Context, proposals []Proposal, only *skill.Skill) ([]Batch, error) {
	var batches []Batch
	byFolder, subjects := map[string]int{}, map[[2]string]*skill.Skill{}
	for i, proposal := range proposals {
		key := [2]string{proposal.Skill, proposal.SkillPath}
		if subjects[key] == nil {
			var err error
			if subjects[key], err = f.subjectOf(ctx, proposal, only); err != nil {
				return nil, fmt.Errorf("proposal %d: %w", i+1, err)
			}
		}
		s := subjects[key]
		at, seen := byFolder[s.RealDir]
		if !seen {
			at, byFolder[s.RealDir] = len(batches), len(batches)
			batches = append(batches, Batch{File: s.File.Path})
		}
		batches[at].Proposals = append(batches[at].Proposals, proposal)
	}
	return batches, nil
}

func (f *Finder) subjectOf(ctx context.Context, p Proposal, only *skill.Skill) (*skill.Skill, error) {
	switch {
	case only != nil && (p.Skill == "" || isCalled(only, p.Skill)):
		return only, nil
	case only != nil:
		return nil, fmt.Errorf("it is for %s, not %s", words.Quote(p.Skill), words.Quote(only.Name()))
	case p.Skill == "":
		return nil, fmt.Errorf("%s names no skill; fill in \"skill\", or name one on the command line", p.Title())
	case p.SkillPath != "":
		if s, err := readAt(source.Abs(f.Query.WorkDir, p.SkillPath)); err == nil && isCalled(s, p.Skill) {
			return s, nil
		}
	}
	return f.Find(ctx, p.Skill, source.Abs(f.Query.WorkDir, p.Skill))
}
