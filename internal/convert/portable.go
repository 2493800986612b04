package convert

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

// toPortable copies the skill with only the specification's keys.
func (c *converter) toPortable() error {
	dir := cmp.Or(c.Out, path.Join(c.Project, "dist"))
	// An --out that is named like the skill is the copy itself, as the name must
	// equal the folder's.
	if c.Zip && path.Ext(dir) != ".zip" {
		dir = path.Join(dir, c.name+".zip")
	} else if !c.Zip && path.Base(dir) != c.name {
		dir = path.Join(dir, c.name)
	}
	if resolved := folder.Resolve(dir); source.Within(c.RealDir, resolved) || source.Within(resolved, c.RealDir) {
		return fmt.Errorf("%s overlaps the skill, which is never changed; name another folder with --out", dir)
	}
	content, err := folder.ReadToCopy(c.Dir)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Dir, err)
	}
	content = content.Without(func(f folder.File) bool { return f.Name == path.Base(c.File.Path) })
	body := toLF(c.File.Slice(c.BodySpan()))
	if strings.HasPrefix(body, markerStart) {
		_, body, _ = strings.Cut(body, "\n")
	}
	content = content.With(skill.FileName, []byte("---\n"+c.portableHeader()+"---\n"+c.marker(c.File)+body))
	if c.Zip {
		return c.planArchive(dir, content)
	}
	for _, objection := range c.uploadObjections(content) {
		c.warn("claude.ai would refuse the upload: %s", objection)
	}
	return c.planFolder(dir, content)
}

// uploadObjections judges the output in a folder that exists only in memory.
func (c *converter) uploadObjections(content folder.Content) []string {
	dir := path.Join(c.File.Path, c.name)
	files := map[string][]byte{}
	regular, _ := content.Flatten()
	for _, file := range regular {
		files[path.Join(dir, file.Name)] = file.Data
	}
	main := path.Join(dir, skill.FileName)
	packed := skill.Parse(source.New(main, files[main]), skill.Place{FS: source.Overlay(source.Disk{}, files)})
	var reasons []string
	upload := host.Get(host.ClaudeAI)
	if reading := upload.Read(packed); reading.Verdict == host.Rejected {
		return []string{reading.Reason}
	}
	for _, objection := range upload.Objections(packed) {
		if objection.Verdict == host.Rejected {
			reasons = append(reasons, objection.Reason)
		}
	}
	return reasons
}

func (c *converter) planArchive(file string, content folder.Content) error {
	content, links := content.Flatten()
	for _, link := range links {
		c.plan.Dropped = append(c.plan.Dropped, "link "+link)
	}
	content = content.Without(func(f folder.File) bool {
		left := strings.HasPrefix(f.Name, "evals/") || slices.ContainsFunc(strings.Split(f.Name, "/"), source.IsVendored)
		if left {
			c.plan.Dropped = append(c.plan.Dropped, "file "+f.Name)
		}
		return left
	})
	if objections := c.uploadObjections(content); len(objections) > 0 {
		return unfit("claude.ai would refuse the archive: %s", strings.Join(objections, "; "))
	}
	data, err := content.Zip(c.name)
	if err != nil {
		return err
	}
	old, err := readOld(file, folder.MaxBytes)
	if err != nil {
		return err
	}
	packed, _ := folder.Unzip(old) // what is no archive has no marker
	main, _ := packed.Get(path.Join(c.name, skill.FileName))
	c.plan.Files = append(c.plan.Files, File{Path: file, Action: c.action(old, data, c.owns(main.Data)), old: old, data: data})
	return nil
}

func (c *converter) planFolder(dir string, content folder.Content) error {
	var old folder.Content
	if folder.Exists(dir) {
		var err error
		if old, err = folder.Read(dir); err != nil {
			return err
		}
	}
	oldMain, _ := old.Get(skill.FileName)
	owned := len(old.Substance()) == 0 || c.owns(oldMain.Data)
	changes := folder.Compare(old, content)
	for _, file := range content.Substance() {
		action := Unchanged
		if _, added := slices.BinarySearch(changes.Added, file.Name); added {
			action = Create
		} else if _, modified := slices.BinarySearch(changes.Modified, file.Name); modified {
			action = Update
		}
		c.plan.Files = append(c.plan.Files, newFile(path.Join(dir, file.Name), nil, file.Data, action))
	}
	for _, name := range changes.Removed {
		c.plan.Files = append(c.plan.Files, File{Path: path.Join(dir, name), Action: Remove})
	}
	if !owned && !c.Force {
		c.plan.Files = []File{{Path: dir, Action: Conflict}}
	}
	c.plan.write = func() error {
		// A file that the source lacks may be stale, or somebody's own.
		swap := folder.Swap{Target: folder.Resolve(dir), Content: content, Backups: folder.BackupsIn(c.Project, c.Now), Keep: !owned || len(changes.Removed) > 0}
		backup, err := swap.Run()
		if backup != "" {
			c.warn("the old folder is kept at %s", backup)
		}
		return err
	}
	return nil
}
