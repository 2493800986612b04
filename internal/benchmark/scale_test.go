//go:build maintainer && linux

package benchmark

import (
	"fmt"
	"os"
	"regexp"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/internal/words"
)

// BenchmarkScale lints 10,000 and then 100,000 copies of the corpus's skills
// that are a lone SKILL.md, each under its own name. One in twenty declares a glob.
func BenchmarkScale(b *testing.B) {
	corpus, names := flatten(b)
	var texts []string
	for _, name := range names {
		if files, _ := os.ReadDir(corpus + "/skills/" + name); len(files) == 1 {
			texts = append(texts, testenv.Read(b, corpus, "skills", name, "SKILL.md"))
		}
	}
	program := build(b)
	for _, layout := range []struct {
		name, root string
		perFolder  int
	}{
		{"folders-of-100", "skills", 100}, {"one-folder", "skills", 100_000},
		{"claude-root", ".claude/skills", 100_000}, {"agents-root", ".agents/skills", 100_000},
	} {
		b.Run(layout.name, func(b *testing.B) {
			var contenders []*contender
			for _, count := range []int{10_000, 100_000} {
				skills := words.Count(count, "skill")
				contenders = append(contenders, &contender{name: skills, dir: multiply(b, texts, layout.root, count, layout.perFolder), evidence: "Checked " + skills, args: []string{program}})
			}
			race(b, 3, contenders...)
		})
	}
}

func multiply(b *testing.B, texts []string, root string, count, perFolder int) string {
	nameLine, project := regexp.MustCompile(`(?m)^name:.*$`), testenv.Tree(b, nil)
	for n := range count {
		text, header := texts[n%len(texts)], fmt.Sprintf("name: skill-%d", n)
		if n%20 == 0 {
			header += fmt.Sprintf("\npaths: [%q]", globFor(n/20))
		}
		if at := nameLine.FindStringIndex(text); at != nil {
			text = text[:at[0]] + header + text[at[1]:]
		}
		testenv.Write(b, project, map[string]string{fmt.Sprintf("team-%d/%s/skill-%d/SKILL.md", n/perFolder, root, n): text})
	}
	return project
}

// globFor mixes globs that are anchored at the start, at the end, and at neither.
func globFor(n int) string {
	return fmt.Sprintf([]string{"packages/p%d/**/*.ts", "**/*.ext%d", "**/module%d/**", "src/*/part%d-*.{js,ts}"}[n%4], n)
}
