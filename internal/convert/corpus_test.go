package convert

import (
	"errors"
	"fmt"
	"path"
	"strings"
	"sync/atomic"
	"testing"
	"unicode/utf8"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/internal/fileref"
	"github.com/skilllint/skilllint/internal/pool"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	_ "github.com/skilllint/skilllint/rules/all"
	"github.com/skilllint/skilllint/rules/host"
)

func TestTheCorpusConverts(t *testing.T) {
	corpus, out := testenv.Corpus(t), testenv.Tree(t, nil)
	skills, _, err := loader.Skills(t.Context(), loader.Query{Paths: []string{corpus}, NoIgnore: true})
	testenv.Must(t, err)
	var converted, files atomic.Int64
	testenv.Must(t, pool.Each(t.Context(), 0, len(skills), func(i int) {
		s := skills[i]
		repository, _, _ := strings.Cut(source.Rel(corpus, s.Dir), "/")
		outputs, pages := map[string][]byte{}, fileref.Walk(s, nil).Pages
		for _, to := range []string{Cursor, Windsurf} {
			plan, err := New(s, Options{To: to, Project: path.Join(corpus, repository), Out: out})
			if err != nil && strings.TrimSpace(host.Get(host.ClaudeCode).Read(s).Keys.Get("description").Scalar()) == "" {
				return
			}
			if err := errors.Join(err, withinLimits(plan), holdsAllText(s, pages, plan)); err != nil {
				t.Errorf("%s to %s: %v", s.File.Path, to, err)
			}
			for _, file := range plan.Files {
				outputs[file.Path] = file.data
			}
		}
		if err := lintsClean(t, out, outputs); err != nil {
			t.Errorf("%s: %v", s.File.Path, err)
		}
		converted.Add(1)
		files.Add(int64(len(outputs)))
	}))
	if t.Logf("%d of %d skills became %d rules", converted.Load(), len(skills), files.Load()); converted.Load() < 1500 {
		t.Error("too few skills were converted")
	}
}

func withinLimits(plan *Plan) error {
	for _, file := range plan.Files {
		lines, chars := strings.Count(string(file.data), "\n"), utf8.RuneCount(file.data)
		if plan.Target == Cursor && lines > 500 || plan.Target == Windsurf && chars > 12_000 {
			return fmt.Errorf("%s has %d lines and %d characters", file.Path, lines, chars)
		}
	}
	return nil
}

// holdsAllText looks for every line of the pages in the rules, in order.
func holdsAllText(s *skill.Skill, pages []*fileref.Page, plan *Plan) error {
	var all strings.Builder
	for _, file := range plan.Files {
		_, body, _ := strings.Cut(string(file.data), "Do not edit. -->\n")
		all.WriteString(body)
	}
	rest := all.String()
	for _, page := range pages {
		for piece := range strings.FieldsFuncSeq(lastingText(s, page), func(r rune) bool { return r == '\n' || r == '\r' }) {
			// Only a line that fills much of a rule may be cut.
			pieces := []string{piece}
			if len(piece) > 5000 {
				pieces = strings.Split(piece, "")
			}
			for _, piece := range pieces {
				var found bool
				if _, rest, found = strings.Cut(rest, piece); !found {
					return fmt.Errorf("%s: %q is lost", page.Name, piece)
				}
			}
		}
	}
	return nil
}

// lastingText has line breaks in place of the frontmatter, the trigger block,
// and the paths and punctuation of links to files.
func lastingText(s *skill.Skill, page *fileref.Page) string {
	text := []byte(page.File.Text)
	blank := func(span source.Span) { copy(text[span.Start:], strings.Repeat("\n", span.Len())) }
	if page.Depth == 0 {
		if blank(source.Span{End: s.Frontmatter.BodyStart}); s.Trigger != nil && s.Trigger.Closed {
			blank(s.Trigger.Span)
		}
	}
	paths := map[int]string{}
	for _, use := range page.Links {
		if blank(use.Span); use.Span.Len() > 0 {
			paths[use.Span.Start] = path.Clean(use.Path)
		}
	}
	for _, link := range page.Markdown().Links {
		file, isFile := paths[link.DestinationSpan.Start]
		if !isFile {
			continue
		}
		if label, _, _ := strings.Cut(page.File.Slice(link.Span), "]"); path.Clean(strings.Trim(label, "![`")) == file {
			blank(link.Span)
		}
		for i := link.Span.Start; i < link.Span.End; i++ {
			if strings.IndexByte("![]()<>#: ", text[i]) >= 0 {
				text[i] = '\n'
			}
		}
	}
	return string(text)
}

// lintsClean lints files that exist only in memory. Even an info is a failure.
func lintsClean(t *testing.T, root string, files map[string][]byte) error {
	result, err := engine.Run(t.Context(), engine.Options{
		Rules: rules.All(), Paths: []string{root}, Root: root, WorkDir: root, FS: source.Overlay(source.Disk{}, files),
		Config: &config.Config{}, NoIgnore: true, Jobs: 1,
	})
	if err != nil {
		return err
	}
	linted := 0
	for _, count := range result.Counts {
		linted += count
	}
	if linted != len(files) {
		err = fmt.Errorf("%d of %d files were linted", linted, len(files))
	}
	for _, finding := range result.Findings {
		err = errors.Join(err, fmt.Errorf("%s:%d: %s [%s]", finding.Path, finding.Line, finding.Message, finding.Rule))
	}
	return err
}
