package loader

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/source"
)

var sound = testenv.Skill("a", "", "Text.\n")

func describe(t *testing.T, dir string, query Query) []string {
	t.Helper()
	for i, named := range query.Paths {
		query.Paths[i] = source.Abs(dir, named)
	}
	skills, failed, err := Skills(t.Context(), query)
	testenv.Must(t, err)
	var lines []string
	for _, s := range skills {
		lines = append(lines, strings.Join(s.Paths(), " = "))
	}
	for _, failure := range failed {
		lines = append(lines, failure.File.Path+": "+failure.Err.Error())
	}
	for i := range lines {
		lines[i] = strings.ReplaceAll(lines[i], dir+"/", "")
	}
	return lines
}

func TestDiscovery(t *testing.T) {
	for name, c := range map[string]struct {
		files       map[string]string
		paths, want []string
	}{
		"dot folders and nested skills, not node_modules": {
			map[string]string{".agents/skills/a/SKILL.md": sound, ".agents/skills/a/b/SKILL.md": sound, "node_modules/c/SKILL.md": sound},
			[]string{"."}, []string{".agents/skills/a/SKILL.md", ".agents/skills/a/b/SKILL.md"},
		},
		"a named path is never skipped": {
			map[string]string{"node_modules/c/SKILL.md": sound}, []string{"node_modules"}, []string{"node_modules/c/SKILL.md"},
		},
		"a linked folder counts once": {
			map[string]string{"z/a/SKILL.md": sound, ".agents/skills/a": "-> ../../z/a", ".claude/skills": "-> ../.agents/skills"},
			[]string{".", "z"}, []string{"z/a/SKILL.md = .agents/skills/a/SKILL.md = .claude/skills/a/SKILL.md"},
		},
		"loops and dangling links": {
			map[string]string{"s/a/SKILL.md": sound, "s/a/up": "-> ..", "s/top": "-> /", "s/x/y": "-> ../w", "s/w/v": "-> ../x", "s/self": "-> self", "s/gone": "-> nowhere"},
			[]string{"s"}, []string{"s/a/SKILL.md", "s/gone: " + ErrDanglingLink.Error(), "s/self: " + ErrDanglingLink.Error()},
		},
		"near misses, but not pages about skills": {
			map[string]string{"skills/a/skill.md": "# A\n", "b/SKILL.md.txt": sound, "docs/skill.md": "# On skills\n", "c/SKILL.md": sound, "c/references/skill.md": sound},
			[]string{"."}, []string{"b/SKILL.md.txt", "c/SKILL.md", "skills/a/skill.md"},
		},
		"a file or folder stands for its skill": {
			map[string]string{"a/SKILL.md": sound, "a/references/x.md": "", "b/SKILL.md": sound, "b/scripts/y.sh": "", "c/SKILL.md": sound},
			[]string{"a/references/x.md", "a/SKILL.md", "b/scripts"}, []string{"a/SKILL.md", "b/SKILL.md"},
		},
	} {
		if diff := cmp.Diff(c.want, describe(t, testenv.Tree(t, c.files), Query{Paths: c.paths})); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestGitIgnoresOnlyUntrackedFilesInARepository(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{".gitignore": "build/\ntracked/\n", "build/a/SKILL.md": sound, "tracked/SKILL.md": sound})
	both := []string{"build/a/SKILL.md", "tracked/SKILL.md"}
	check := func(name string, query Query, want []string) {
		if diff := cmp.Diff(want, describe(t, dir, query)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
	check("outside a repository", Query{Paths: []string{"."}}, both)
	testenv.Git(t, dir, "init")
	testenv.Git(t, dir, "add", "--force", "tracked")
	check("inside one", Query{Paths: []string{"."}}, both[1:])
	check("named", Query{Paths: []string{"build"}}, both[:1])
	check("named with its parent", Query{Paths: []string{".", "build/a"}}, both)
	check("as hosts see it", Query{Paths: []string{"."}, NoIgnore: true}, both)
}

func TestAMissingPathIsAnError(t *testing.T) {
	if _, err := Find(t.Context(), Query{Paths: []string{t.TempDir() + "/none"}}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestAFileThatVanishesIsUnreadable(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"a/SKILL.md": sound})
	found, err := Find(t.Context(), Query{Paths: []string{dir}, Kinds: []*Kind{SkillKind}})
	testenv.Must(t, err)
	found.Entries[0].Path += ".gone"
	if failure, ok := found.Load(found.Entries[0]).(*Unreadable); !ok || !errors.Is(failure.Err, fs.ErrNotExist) {
		t.Errorf("got %v", failure)
	}
}
