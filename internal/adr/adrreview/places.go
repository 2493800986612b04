package adrreview

import (
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/adr/adrcheck"
	"github.com/skilllint/skilllint/internal/adr/adrlog"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/decision"
	"github.com/skilllint/skilllint/loader/source"
)

// usualFolders are where projects keep their records, the longest names first
// among those that end alike.
var usualFolders = []string{
	"docs/adr", "doc/adr", "docs/adrs", "docs/decisions", "doc/decisions",
	"docs/architecture/adr", "docs/architecture/decisions", "doc/architecture/decisions", "adr", "decisions",
}

// Places finds records and logs from what the user typed.
type Places struct {
	WorkDir string
	// Folders are the project's folders of records.
	Folders []string
}

// FoldersIn returns the usual folders of records that exist in a project.
func FoldersIn(project string) []string {
	var folders, resolved []string
	for _, usual := range usualFolders {
		dir := path.Join(project, usual)
		if target, err := (source.Disk{}).RealPath(dir); err == nil && isFolder(dir) && !slices.Contains(resolved, target) {
			folders, resolved = append(folders, dir), append(resolved, target)
		}
	}
	return folders
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// RootOf returns the root of the code that a record speaks of, when that is not
// simply its repository's.
func RootOf(file string) string {
	if _, inRepository := loader.RepositoryRoot(source.Disk{}, path.Dir(file)); inRepository {
		return ""
	}
	for _, usual := range usualFolders {
		if project, found := strings.CutSuffix(decision.DirOf(file), "/"+usual); found && project != "" {
			return project
		}
	}
	return ""
}

func (p Places) requireFolders() error {
	if len(p.Folders) == 0 {
		return errors.New("there is no folder of decision records, such as docs/adr, doc/adr or docs/decisions; name one with --dir")
	}
	return nil
}

func (p Places) list(paths []string) string {
	var shown []string
	for _, name := range paths {
		shown = append(shown, source.Rel(p.WorkDir, name))
	}
	return words.Some(shown, 30)
}

// ParseNumber reads "12", "012" or "ADR-012".
func ParseNumber(text string) (int, bool) {
	return adrlog.ParseNumber(strings.TrimPrefix(strings.ToUpper(text), "ADR-"))
}

// Records returns the files that paths and numbers stand for; without any, all
// records of the project. What skip accepts is left out unless it is named.
func (p Places) Records(args []string, skip func(file string) bool) ([]string, error) {
	if len(args) == 0 {
		if err := p.requireFolders(); err != nil {
			return nil, err
		}
		return p.recordsIn(p.Folders, skip)
	}
	var files []string
	for _, arg := range args {
		found, err := p.named(arg, skip)
		if err != nil {
			return nil, err
		}
		files = append(files, found...)
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}

func (p Places) named(arg string, skip func(string) bool) ([]string, error) {
	if number, isNumber := ParseNumber(arg); isNumber {
		return p.numbered(number)
	}
	name := source.Abs(p.WorkDir, arg)
	if _, err := os.Stat(name); err != nil {
		return nil, err
	}
	if !isFolder(name) {
		if !strings.EqualFold(path.Ext(name), ".md") {
			return nil, fmt.Errorf("%s is no decision record: its name does not end in .md", arg)
		}
		return []string{name}, nil
	}
	if skip(name) {
		skip = func(string) bool { return false }
	}
	return p.recordsIn(foldersAt(name), skip)
}

// foldersAt lets a project, or its docs folder, stand for its folders of records.
func foldersAt(dir string) []string {
	if inside := FoldersIn(dir); len(inside) > 0 && !decision.IsRecordFolder(dir) {
		return inside
	}
	return []string{dir}
}

func (p Places) recordsIn(folders []string, skip func(string) bool) ([]string, error) {
	var files []string
	for _, dir := range folders {
		if _, err := os.ReadDir(dir); err != nil {
			return nil, err
		}
		files = append(files, adrcheck.RecordsIn(source.Disk{}, dir)...)
	}
	if files = slices.DeleteFunc(files, skip); len(files) == 0 {
		return nil, fmt.Errorf("no decision record in %s: a record is a numbered Markdown file, such as 012-queue.md, that the config does not exclude", p.list(folders))
	}
	return files, nil
}

func withNumber(number int, folders ...string) []string {
	var files []string
	for _, dir := range folders {
		for _, file := range adrcheck.RecordsIn(source.Disk{}, dir) {
			if own, _ := decision.NumberOf(file); own == number {
				files = append(files, file)
			}
		}
	}
	return files
}

func (p Places) numbered(number int) ([]string, error) {
	if err := p.requireFolders(); err != nil {
		return nil, err
	}
	switch files := withNumber(number, p.Folders...); len(files) {
	case 0:
		return nil, fmt.Errorf("no record in %s has the number %d", p.list(p.Folders), number)
	case 1:
		return files, nil
	default:
		return nil, fmt.Errorf("%d records have the number %d; name one of %s", len(files), number, p.list(files))
	}
}

// FolderOf returns the folder that has a number's log or record. Without either
// it is the first folder, or a new docs/adr in the project.
func (p Places) FolderOf(number int, project string) (string, error) {
	holders := slices.DeleteFunc(slices.Clone(p.Folders), func(dir string) bool {
		_, err := os.Lstat(adrlog.PathOf(dir, number))
		return err != nil && len(withNumber(number, dir)) == 0
	})
	if len(holders) > 1 {
		return "", fmt.Errorf("the number %d is used in %s; choose one with --dir", number, p.list(holders))
	}
	return slices.Concat(holders, p.Folders, []string{path.Join(project, usualFolders[0])})[0], nil
}

// Logs returns the review logs that paths stand for; without any, the project's.
func (p Places) Logs(paths []string) ([]string, error) {
	if len(paths) == 0 {
		if err := p.requireFolders(); err != nil {
			return nil, err
		}
		paths = p.Folders
	}
	var files []string
	for _, name := range paths {
		if _, err := os.Stat(name); err != nil {
			return nil, err
		}
		if !isFolder(name) {
			files = append(files, name)
			continue
		}
		for _, dir := range foldersAt(name) {
			found, err := logsIn(dir)
			if err != nil {
				return nil, err
			}
			files = append(files, found...)
		}
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}

// logsIn takes a folder of records, or its folder of logs.
func logsIn(dir string) ([]string, error) {
	if path.Base(dir) != adrlog.Folder {
		dir = path.Join(dir, adrlog.Folder)
	}
	entries, err := os.ReadDir(dir)
	if errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	var files []string
	for _, entry := range entries {
		if !entry.IsDir() && adrlog.HasLogName(entry.Name()) {
			files = append(files, path.Join(dir, entry.Name()))
		}
	}
	return files, err
}
