package source

import (
	"iter"
	"path/filepath"
	"strings"
)

// Abs returns path as this package wants it: absolute, clean and separated by
// "/". A relative path starts from base.
func Abs(base, path string) string {
	if !filepath.IsAbs(path) {
		return filepath.ToSlash(filepath.Join(base, path))
	}
	return filepath.ToSlash(filepath.Clean(path))
}

// Rel returns path as seen from base, separated by "/", or path itself when no
// relative path leads there.
func Rel(base, path string) string {
	if rest, ok := cutDir(base, path); ok {
		return rest
	}
	relative, err := filepath.Rel(base, path)
	if err != nil {
		return path
	}
	return filepath.ToSlash(relative)
}

// Within reports whether path is dir or lies below it. Both must be clean.
func Within(dir, path string) bool {
	_, below := cutDir(dir, path)
	return below || dir == path
}

func cutDir(dir, path string) (rest string, ok bool) {
	rest, ok = strings.CutPrefix(path, strings.TrimSuffix(dir, "/"))
	if !ok || len(rest) < 2 || rest[0] != '/' {
		return "", false
	}
	return rest[1:], true
}

// Upward yields dir and then each of its parents, ending with the top of the
// file system.
func Upward(dir string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for current := dir; yield(current); {
			parent := filepath.ToSlash(filepath.Dir(current))
			if parent == current {
				return
			}
			current = parent
		}
	}
}

// IsVendored reports whether a folder of this name is never searched: it holds
// version control's files or other people's packages.
func IsVendored(name string) bool { return name == ".git" || name == "node_modules" }
