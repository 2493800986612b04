package change

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"github.com/skilllint/skilllint/internal/git"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// Side is one version, as a person names it.
type Side struct {
	// Revision is "" for what is on disk.
	Revision string
	// Path is a file or a skill's folder. It is "" for a revision alone.
	Path string
}

// ParseSide reads a path, REVISION or REVISION:PATH. What exists on disk wins.
func ParseSide(ctx context.Context, typed, workDir string, abs func(string) string) (Side, error) {
	_, err := source.Disk{}.Stat(abs(typed))
	if err == nil {
		return Side{Path: abs(typed)}, nil
	}
	revision, file, _ := strings.Cut(typed, ":")
	if revision == "" || strings.HasPrefix(revision, "-") || errors.Is(err, fs.ErrPermission) {
		return Side{}, fmt.Errorf("%s: %w", typed, source.Cause(err))
	}
	side := Side{Revision: revision}
	if file != "" {
		side.Path = resolveInRevision(ctx, revision, file, workDir)
	}
	return side, nil
}

// resolveInRevision starts from the repository's root, as git does, unless the
// revision has the path only from the working folder.
func resolveInRevision(ctx context.Context, revision, file, workDir string) string {
	toRoot, err := git.Run(ctx, workDir, "rev-parse", "--show-cdup")
	if err == nil && !strings.HasPrefix(file, "./") && !strings.HasPrefix(file, "../") {
		if _, err := git.Run(ctx, workDir, "cat-file", "-e", revision+":"+file); err == nil {
			return source.Abs(workDir, strings.TrimSpace(string(toRoot))+file)
		}
	}
	return source.Abs(workDir, file)
}

// Read returns the version. Its errors name paths from workDir.
func (s Side) Read(ctx context.Context, workDir string) (*skill.Skill, error) {
	read := s.readDisk
	if s.Revision != "" {
		read = s.readRevision
	}
	file, err := read(ctx, workDir)
	if err != nil {
		return nil, err
	}
	return skill.Parse(file, skill.Place{}), nil
}

func (s Side) readDisk(_ context.Context, workDir string) (*source.File, error) {
	name := s.Path
	if info, err := (source.Disk{}).Stat(name); err == nil && info.IsDir() {
		name = path.Join(name, skill.FileName)
	}
	file, err := source.Read(source.Disk{}, name, source.MaxDocumentBytes)
	switch {
	case errors.Is(err, fs.ErrNotExist) && name != s.Path:
		return nil, fmt.Errorf("%s holds no %s; name one skill's folder or file", source.Rel(workDir, s.Path), skill.FileName)
	case err != nil:
		return nil, fmt.Errorf("%s: %w", source.Rel(workDir, name), source.Cause(err))
	}
	return file, nil
}

func (s Side) readRevision(ctx context.Context, workDir string) (*source.File, error) {
	dir, name := s.inRepository()
	ask := func(option string) (string, error) {
		output, err := git.Run(ctx, dir, "cat-file", option, s.Revision+":./"+source.Rel(dir, name))
		return string(output), err
	}
	if _, err := git.Run(ctx, dir, "rev-parse", "--verify", s.Revision+"^{tree}"); err != nil {
		return nil, fmt.Errorf("%s is no file or folder, and no git revision (%w)", s.Revision, err)
	}
	if kind, _ := ask("-t"); strings.TrimSpace(kind) == "tree" || name == dir {
		name = path.Join(name, skill.FileName)
	}
	sizeText, err := ask("-s")
	if err != nil {
		return nil, fmt.Errorf("revision %s has no %s; name one skill, as in %[1]s:skills/NAME", s.Revision, source.Rel(workDir, name))
	}
	if size, _ := strconv.ParseInt(strings.TrimSpace(sizeText), 10, 64); size > source.MaxDocumentBytes {
		return nil, fmt.Errorf("%s:%s: %w", s.Revision, source.Rel(workDir, name), &source.TooLargeError{Size: size, Limit: source.MaxDocumentBytes})
	}
	text, err := ask("blob")
	return source.New(name, []byte(text)), err
}

// inRepository returns the nearest folder that still exists, for git to run in,
// and the path with links resolved, since git stores a link and not its target.
func (s Side) inRepository() (dir, name string) {
	for existing := range source.Upward(s.Path) {
		resolved, err := source.Disk{}.RealPath(existing)
		if err != nil {
			continue
		}
		if info, err := (source.Disk{}).Stat(resolved); err == nil && !info.IsDir() {
			return path.Dir(resolved), resolved
		}
		return resolved, path.Join(resolved, source.Rel(existing, s.Path))
	}
	return path.Dir(s.Path), s.Path
}
