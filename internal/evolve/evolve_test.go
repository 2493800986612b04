package evolve

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/skill"
)

// project is a folder with memory/ and the skill db, among others.
type project struct {
	t   *testing.T
	dir string
}

func newProject(t *testing.T, files ...map[string]string) project {
	t.Helper()
	all := skillFiles("db: Writes SQL migrations.")
	for _, more := range files {
		maps.Copy(all, more)
	}
	return project{t, testenv.Tree(t, all)}
}

// skillFiles takes "name: description", where more keys may follow.
func skillFiles(skills ...string) map[string]string {
	files := map[string]string{}
	for _, entry := range skills {
		name, rest, _ := strings.Cut(entry, ": ")
		files["skills/"+name+"/SKILL.md"] = "---\nname: " + name + "\ndescription: " + rest + "\n---\n"
	}
	return files
}

// noteFiles numbers notes from 1. Each is "key: value; key: value | text", and
// gets a text of its own if it has none.
func noteFiles(folder string, notes ...string) map[string]string {
	files := map[string]string{}
	for i, note := range notes {
		meta, text, found := strings.Cut(note, " | ")
		if !found {
			text = fmt.Sprintf("%s %d.", folder, i+1)
		}
		files[fmt.Sprintf("memory/%s/%03d.md", folder, i+1)] = "# Title\n`" + strings.ReplaceAll(meta, "; ", "`\n`") + "`\n\n" + text + "\n"
	}
	return files
}

func (p project) memory() *Memory { return ReadMemory([]string{p.dir + "/memory"}, p.dir) }

func (p project) skills() []*skill.Skill {
	skills, _, err := LoadSkills(p.t.Context(), installed.Query{Paths: []string{p.dir + "/skills"}})
	testenv.Must(p.t, err)
	return skills
}

func (p project) scan(minimum int) *Scan { return Map(p.memory(), p.skills(), nil).Scan(minimum) }

func (p project) checklist(exclusions ...Exclusion) *Checklist {
	skills := p.skills()
	db, err := FindSkill(skills, "db", p.dir)
	testenv.Must(p.t, err)
	list, err := Map(p.memory(), skills, nil).Checklist(db, 1, exclusions)
	testenv.Must(p.t, err)
	return list
}

func expect[T any](t *testing.T, subject string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", subject, diff)
	}
}

func each[T any](items []T, word func(T) string) []string {
	var words []string
	for _, item := range items {
		words = append(words, word(item))
	}
	return words
}
