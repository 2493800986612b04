package folder

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/source"
)

const maxLinkHops = 40

var errLeaves = errors.New("leads out of the folder")

// checkLinks refuses a link that leaves the folder, by itself or through others.
func (c Content) checkLinks() error {
	links := c.links()
	for _, file := range c {
		if file.Kind != Link {
			continue
		}
		if _, err := links.follow(file.Name); err != nil {
			return fmt.Errorf("refused: the link %s (to %s) %w", words.Quote(file.Name), words.Quote(string(file.Data)), err)
		}
	}
	return nil
}

// linkTable maps the name of each link to its target. Names are in lower case,
// since the folder may come to lie on a file system that ignores case.
type linkTable map[string]string

func (c Content) links() linkTable {
	links := linkTable{}
	for _, file := range c {
		if file.Kind == Link {
			links[strings.ToLower(file.Name)] = string(file.Data)
		}
	}
	return links
}

// follow resolves name as the system would: ".." applies after a link, not before.
func (t linkTable) follow(name string) (string, error) {
	at, rest := ".", strings.Split(name, "/")
	for hops := 0; len(rest) > 0; {
		next := path.Join(at, rest[0])
		rest = rest[1:]
		target, isLink := t[strings.ToLower(next)]
		switch {
		case next == "..", isLink && (isRooted(target) || strings.Contains(target, `\`)):
			return "", errLeaves
		case !isLink:
			at = next
		case hops == maxLinkHops:
			return "", errors.New("is part of a loop")
		default:
			hops, rest = hops+1, append(strings.Split(target, "/"), rest...)
		}
	}
	return at, nil
}

// isRooted reports whether name is absolute on any system.
func isRooted(name string) bool {
	return strings.HasPrefix(name, "/") || len(name) > 1 && name[1] == ':'
}

// Flatten returns the regular files, with each link to one replaced by a copy,
// and the names of the other links.
func (c Content) Flatten() (files Content, left []string) {
	links := c.links()
	for _, file := range c {
		name, _ := links.follow(file.Name)
		if target, found := c.Get(name); found && target.isRegular() {
			files = append(files, File{Name: file.Name, Kind: target.Kind, Data: target.Data})
		} else if file.Kind == Link {
			left = append(left, file.Name)
		}
	}
	return files, left
}

// Resolve returns where an absolute path leads, or will lead once the missing
// folders are made. Unlike [filepath.EvalSymlinks], it follows dangling links.
func Resolve(name string) string {
	hops := 0
	var resolve func(string) string
	resolve = func(name string) string {
		if resolved, err := filepath.EvalSymlinks(name); err == nil {
			return filepath.ToSlash(resolved)
		}
		if path.Dir(name) == name {
			return name
		}
		dir := resolve(path.Dir(name))
		name = path.Join(dir, path.Base(name))
		if target, err := os.Readlink(name); err == nil && hops < maxLinkHops {
			hops++
			return resolve(source.Abs(dir, target))
		}
		return name
	}
	return resolve(filepath.ToSlash(name))
}

// ResolveParent is [Resolve] for all but the last element, which may be a link.
func ResolveParent(name string) string { return path.Join(Resolve(path.Dir(name)), path.Base(name)) }
