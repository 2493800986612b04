package update

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"

	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/sources"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// errOutside refuses what a project's file says about anything else.
var errOutside = errors.New("it lies outside the project that lists it; to trust that file, name it with --sources")

// localFile returns the path of an entry's SKILL.md.
func (u *Updater) localFile(entry listing) (string, error) {
	if entry.LocalPath == "" {
		inv, err := u.inventory()
		if err != nil {
			return "", err
		}
		for _, s := range inv.Named(entry.Name) {
			if entry.allows(s.File.Path) == nil {
				return s.File.Path, nil
			}
		}
		return "", errors.New("no installed skill has this name; set local_path")
	}
	file := entry.file.Abs(entry.LocalPath)
	if info, err := os.Stat(file); err == nil && info.IsDir() {
		file = path.Join(file, skill.FileName)
	}
	return file, nil
}

// allows refuses a path that the entry has no say over.
func (l listing) allows(name string) error {
	if l.confined && !source.Within(folder.Resolve(l.file.Base), folder.Resolve(name)) {
		return fmt.Errorf("%s: %w", name, errOutside)
	}
	return nil
}

// readLocals reads the skill, and then each copy that was made in place of a link.
func (u *Updater) readLocals(r *Result) (Status, error) {
	file, err := u.localFile(r.entry)
	if err != nil {
		return LocalMissing, err
	}
	r.Path = file
	files := []string{file}
	for _, dir := range r.entry.Details.Copies {
		files = append(files, path.Join(r.entry.file.Abs(dir), skill.FileName))
	}
	var seen []string
	for i, file := range files {
		dir := folder.Resolve(path.Dir(file))
		if err := cmp.Or(r.entry.allows(file), r.entry.allows(dir)); err != nil {
			return ConfigError, err
		} else if path.Base(file) != skill.FileName || r.entry.confined && r.entry.Channel.IsWholeFolder() && dir == folder.Resolve(r.entry.file.Base) {
			return ConfigError, fmt.Errorf("local_path must name the %s in a skill's own folder", skill.FileName)
		}
		if err := u.recover(r, dir); err != nil {
			return LocalMissing, err
		}
		if slices.Contains(seen, dir) || i > 0 && !folder.Exists(dir) {
			continue
		}
		version, err := readLocal(file, r.entry.Channel)
		if errors.Is(err, fs.ErrNotExist) && folder.Interrupted(dir) {
			err = errors.New("an interrupted run moved it aside; --apply puts it back")
		}
		if err != nil {
			return LocalMissing, fmt.Errorf("%s: %w", file, source.Cause(err))
		}
		seen, r.locals = append(seen, dir), append(r.locals, version)
	}
	return "", nil
}

func (u *Updater) recover(r *Result, dir string) error {
	if !u.Applying {
		return nil
	}
	notes, err := folder.Recover(dir, u.backups(r))
	r.Notes = append(r.Notes, notes...)
	return err
}

func (u *Updater) backups(r *Result) folder.Backups {
	return folder.BackupsIn(r.entry.file.Base, u.Now)
}

func readLocal(file string, channel sources.Channel) (sources.Version, error) {
	if !channel.IsWholeFolder() {
		raw, err := source.Disk{}.ReadFile(file, source.MaxDocumentBytes)
		return sources.FileVersion(file, raw), err
	}
	content, err := folder.Read(path.Dir(file))
	if err != nil {
		return sources.Version{}, err
	}
	return sources.FolderVersion(path.Dir(file), content)
}
