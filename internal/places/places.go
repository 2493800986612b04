// Package places looks around a path, within a project.
package places

import (
	"iter"
	"slices"

	"github.com/skilllint/skilllint/loader/source"
)

// UpTo yields dir and the folders above it as far as root, or nothing if dir lies outside root.
func UpTo(root, dir string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for above := range source.Upward(dir) {
			if !source.Within(root, above) || !yield(above) {
				return
			}
		}
	}
}

// Has reports whether dir holds one of the names. A link that leads nowhere counts.
func Has(fsys source.FS, dir string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		_, err := fsys.Lstat(dir + "/" + name)
		return err == nil
	})
}

// IsPackage reports whether dir is the top of a program or a library.
func IsPackage(fsys source.FS, dir string) bool {
	return Has(fsys, dir, "package.json", "pyproject.toml", "Cargo.toml")
}

// TextOf returns the text of a document in dir, or "" if it cannot be read.
func TextOf(fsys source.FS, dir, name string) string {
	file, err := source.Read(fsys, dir+"/"+name, source.MaxDocumentBytes)
	if err != nil {
		return ""
	}
	return file.Text
}
