package sources

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/source"
)

const handWritten = `{
	"zeta": 1.10,
	"skills": {
		"db": {
			"note": "caf\u00e9 <b>",
			"upstream_type": "github_raw",
			"baseline": {
				"mine": [
					12345678901234567890
				],
				"sha256": "old"
			}
		}
	},
	"schema_version": "1.3"
}
`

func fileWith(t *testing.T, text string) File {
	t.Helper()
	home := testenv.Tree(t, map[string]string{".claude/skill-sources.json": text})
	return File{Path: PathIn(home), Base: home, Home: home}
}

func TestAmendKeepsAllElse(t *testing.T) {
	want := strings.Replace(handWritten, "\t\t\t}\n", "\t\t\t},\n\t\t\t\"status\": \"up-to-date\"\n", 1)
	for _, save := range []func(string) string{
		func(text string) string { return text },
		func(text string) string { return string(source.UTF16LE.Encode(strings.ReplaceAll(text, "\n", "\r\n"))) },
	} {
		file := fileWith(t, save(handWritten))
		testenv.Must(t, file.Amend(safefile.Writer{}, map[string]Entry{"db": {Status: "up-to-date"}, "removed": {Status: "up-to-date"}}))
		if diff := cmp.Diff(save(want), testenv.Read(t, file.Path)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestRecordReplacesTheSourceAlone(t *testing.T) {
	file := fileWith(t, `{"skills":{"a":{"mine":1,"type_specific_metadata":{"ref":"v1","also":2}}}}`)
	testenv.Must(t, file.Record(safefile.Writer{}, "a", Entry{Channel: Zip}))
	got := strings.Join(strings.Fields(testenv.Read(t, file.Path)), "")
	if want := `{"skills":{"a":{"mine":1,"type_specific_metadata":{"also":2},"upstream_type":"zip"}}}`; got != want {
		t.Errorf("got %s", got)
	}
}

func TestConcurrentRecordsAllSurvive(t *testing.T) {
	file := fileWith(t, handWritten)
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			if err := file.Record(safefile.Writer{}, fmt.Sprint(i), Entry{Channel: Git}); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if entries, err := file.Read(); len(entries) != 9 {
		t.Errorf("%d entries, error %v", len(entries), err)
	}
}

func TestMalformedFilesAreNamedAndLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		`{"skills":{},}`:                       ":1:",
		`[]`:                                   `the key "skills"`,
		`{"skills":[]}`:                        "is a list",
		`{"schema_version":"2.0","skills":{}}`: "reads version 1",
		`{"skills":{"a":{},"a":{}}}`:           "repeated",
		"{\"skills\":{\"\xe9\":{}}}":           "UTF-8",
	} {
		file := fileWith(t, text)
		if _, err := file.Read(); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), file.Path) {
			t.Errorf("%s: error %v, want %q", text, err, want)
		}
		if file.Forget(safefile.Writer{}, "a") == nil || testenv.Read(t, file.Path) != text {
			t.Errorf("%s was edited", text)
		}
	}
}

func TestOneBadEntrySparesTheOthers(t *testing.T) {
	entries, err := fileWith(t, "{\"skills\":{\"b\":{\"upstream_type\":\"pip\"},\n\"a\":{\"upstream_url\":7}}}").Read()
	testenv.Must(t, err)
	if entries[0].Err == nil || !strings.Contains(entries[0].Err.Error(), ":2:21:") || entries[1].Channel != Pip {
		t.Errorf("got %+v", entries)
	}
}

func FuzzSourcesFile(f *testing.F) {
	f.Add([]byte(handWritten))
	f.Add([]byte(`{"skills":{"new":null,"b":{"baseline":3}}}`))
	f.Fuzz(func(t *testing.T, raw []byte) {
		before, err := decode(source.New("f", raw))
		if err != nil {
			return
		}
		edited, err := rewrite(source.New("f", raw), func(*value) {})
		testenv.Must(t, err)
		after, err := decode(source.New("f", edited))
		testenv.Must(t, err)
		sameFailure := cmp.Comparer(func(a, b error) bool { return (a == nil) == (b == nil) })
		if diff := cmp.Diff(before, after, sameFailure); diff != "" {
			t.Error(diff)
		}
	})
}
