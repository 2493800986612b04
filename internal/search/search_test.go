package search

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// parse makes a skill of "name|description|more frontmatter|body".
func parse(specs ...string) []*skill.Skill {
	skills := make([]*skill.Skill, len(specs))
	for i, spec := range specs {
		part := append(strings.Split(spec, "|"), "", "")
		text := fmt.Sprintf("---\nname: %s\ndescription: %s\n%s\n---\n%s", part[0], part[1], part[2], part[3])
		skills[i] = skill.Parse(source.New("/skills/"+part[0]+"/SKILL.md", []byte(text)), skill.Place{})
	}
	return skills
}

// find returns each hit as "name tier reasons".
func find(t *testing.T, skills []*skill.Skill, query string, synonyms Synonyms) []string {
	t.Helper()
	searcher, err := New(t.Context(), skills, []string{query}, synonyms)
	testenv.Must(t, err)
	var found []string
	for _, hit := range searcher.Rank(0) {
		r := searcher.Result(0, hit)
		found = append(found, fmt.Sprintf("%s %d %s", r.Name, r.Tier, strings.Join(r.Matched, " ")))
	}
	return found
}

func TestTiers(t *testing.T) {
	skills := parse("moon|Tidings.", "charts|Maps.||Shows the tide, tide, tide.", "sea|Waves.|metadata: {tags: [tidewater]}",
		"tides|Water.", "tide-table|Water.", "tide|Water.", "other|Nothing.")
	want := []string{"tide 0 name:tide", "tide-table 1 name:tide", "tides 2 name:tide", "sea 3 tags:tide", "charts 4 body:tide", "moon 5 description:tide"}
	if diff := cmp.Diff(want, find(t, skills, "the Tide", nil)); diff != "" {
		t.Error(diff)
	}
}

func TestAnInflectionIsNotBelowAStrayWord(t *testing.T) {
	skills := parse("guide|Help.||You may merge a PDF.", "pdf|For merging.")
	if diff := cmp.Diff([]string{"pdf 4 name:pdf description:merge", "guide 4 body:merge body:pdf"}, find(t, skills, "merge pdf", nil)); diff != "" {
		t.Error(diff)
	}
}

func TestPastedMaterialCountsLessThanTheIntent(t *testing.T) {
	skills := parse("a|Orders and payments.", "b|Reviews and more.")
	filler := strings.Repeat(" x", 20)
	for _, query := range []string{"review this ```orders payments```", "review" + filler + " orders payments" + filler} {
		if got := find(t, skills, query, nil); !strings.HasPrefix(got[0], "b ") {
			t.Errorf("%s: got %q", query, got)
		}
	}
}

func TestWhatMatches(t *testing.T) {
	skills := parse(
		"weather|오늘의 날씨를 알려줍니다.", "translate|文書を翻訳します。", "invoice|生成发票和PDF报告", "cafe|Café menus.",
		"merge|Merges a PDF. Do not use for scans.", "ocr|Reads scans.", "stats|Analysis of behavior.", "sql|Tunes a database.",
		"review|Checks a pull request.", "guide|What to do.",
		"hidden|Plain.||## Evals\n### Positive\n- zebra\n## Next\n```\n# Evals\n```\nyak\n"+strings.Repeat("x ", maxBodyBytes)+"walrus",
	)
	for query, want := range map[string]string{
		"날씨가": "weather", "\u1102\u1161\u11af\u110a\u1175": "weather", "翻訳して": "translate", "发票": "invoice", "票": "invoice",
		"cafe\u0301": "cafe", "ｓｑｌ": "sql", "merging PDFs": "merge invoice", "analyse": "stats", "behaviour": "stats",
		"db": "sql", "PR": "review", "scans": "ocr merge", "what": "guide", "bill": "invoice",
		"zebra": "", "yak": "hidden", "walrus": "",
	} {
		var names []string
		for _, hit := range find(t, skills, query, Synonyms{"invoice": {"bill"}}) {
			names = append(names, strings.Fields(hit)[0])
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: got %q, want %q", query, got, want)
		}
	}
}

func TestWhatASkillIsNotForDescribesTheOther(t *testing.T) {
	skills := parse("spec|Writes a spec.||## When NOT to use\n- Splitting work into tickets: use `stories`\n", "stories|Writes user stories.")
	want := []string{"stories 5 referral:split referral:work referral:tickets", "spec 5 not-for:split not-for:work not-for:tickets"}
	if diff := cmp.Diff(want, find(t, skills, "split this quarter's work into tickets", nil)); diff != "" {
		t.Error(diff)
	}
}

func TestPhrasesAndUsageSectionsOutweighStrayWords(t *testing.T) {
	for _, skills := range [][]*skill.Skill{
		parse("a|Notes, drafts and release.", "b|Drafts and release notes."),
		parse("a|Text.||## Steps\nrelease notes\n## When to use\nother words", "b|Text.||## Steps\nother words\n## When to use\nrelease notes"),
	} {
		if got := find(t, skills, "release notes", nil); !strings.HasPrefix(got[0], "b ") {
			t.Errorf("got %q", got)
		}
	}
}

func TestFuse(t *testing.T) {
	lexical := []Hit{{Skill: 0, Tier: InName}, {Skill: 1, Tier: Partial}, {Skill: 2, Tier: Partial}}
	var order []int
	for _, hit := range fuse(lexical, []float64{0.1, 0.1, 0.7, 0.8, 0.3}) {
		order = append(order, hit.Skill)
	}
	if want := []int{0, 2, 3, 1}; !slices.Equal(order, want) {
		t.Errorf("got %v, want %v", order, want)
	}
}

func TestRivals(t *testing.T) {
	skills := parse("pdf-merge|Merges PDF files. Do not use for images.", "pdf-merge|A copy.", "pdf-join|Joins and merges PDF files.", "photos|Crops images.")
	rivals := Rivals(skills[0], skills, 3)
	if len(rivals) != 1 || rivals[0].Skill != skills[2] {
		t.Errorf("got %+v", rivals)
	}
}

func FuzzSearch(f *testing.F) {
	f.Add("merge PDFs 날씨", "---\nname: a\ndescription: b. Not for `c-d`.\ntags: [x]\n---\n# T\n**Use when:**\n```\n文書\n```\n## Evals\n")
	f.Fuzz(func(t *testing.T, query, text string) {
		s := skill.Parse(source.New("/s/a/SKILL.md", []byte(text)), skill.Place{})
		for _, hit := range find(t, []*skill.Skill{s}, query, nil) {
			if strings.HasSuffix(hit, " ") {
				t.Errorf("a hit with no reason: %q", hit)
			}
		}
	})
}

func BenchmarkCorpus(b *testing.B) {
	skills, _, err := loader.Skills(b.Context(), loader.Query{Paths: []string{testenv.Corpus(b)}, NoIgnore: true})
	testenv.Must(b, err)
	b.ReportAllocs()
	for b.Loop() {
		searcher, err := New(b.Context(), skills, []string{"help me write release notes for the version that we ship on Friday"}, nil)
		testenv.Must(b, err)
		searcher.Rank(0)
	}
}
