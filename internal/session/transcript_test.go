package session

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/source"
)

func TestEdits(t *testing.T) {
	lines := []string{
		edited("/p/a"), called("Write", `{"path":"b"}`), called("MultiEdit", `{"file_path":"~/c"}`), called("NotebookEdit", `{"notebook_path":"/p/d"}`),
		edited(`C:\p\e`), edited("/p/a"), called("Read", `{"file_path":"/p/read"}`), called("Edit", `{"file_path":7}`),
	}
	report := review(t, Input{}, lines...)
	expect(t, "files", []string{"/home/c", "/p/a", "/p/b", "/p/d", "C:/p/e"}, report.EditedFiles)
	expect(t, "stats", Stats{TotalLines: 8, ToolUses: 8, EditsFound: 6}, report.Stats)
	report = review(t, Input{MaxEdits: 2}, lines...)
	expect(t, "the newest", []string{"/p/a", "C:/p/e"}, report.EditedFiles)
	expect(t, "warnings", []string{"matched only the newest 2 of 6 edits; see --max-edits"}, report.Warnings)
}

func TestCommands(t *testing.T) {
	tag := quoted("<command-name>/mentioned</command-name>")
	report := review(t, Input{},
		typed("/b"), typed("plug:a.1-x"), typed("/b"), called("Skill", `{"skill":"/model"}`), called("Skill", `{"skill":"unknown"}`), failed("no such skill"),
		with(`"isMeta":true`, typed("/meta")), typed("two words"), message("assistant", tag), said("<bash-stdout>"+tag),
		message("user", `[{"type":"text","text":`+tag+`},{"type":"tool_result","content":`+tag+`}]`))
	expect(t, "commands", []string{"b", "plug:a.1-x", "model"}, report.Commands)
}

func TestCorrections(t *testing.T) {
	call, result := edited("/p/a"), message("user", `[{"type":"tool_result","content":"no"}]`)
	for name, test := range map[string]struct {
		lines []string
		want  int
	}{
		"after the result":    {[]string{call, result, said("No, redo it")}, 1},
		"in a text block":     {[]string{call, message("user", `[{"type":"text","text":"wrong"}]`)}, 1},
		"after an interrupt":  {[]string{call, said("[Request interrupted by user]"), said("a mistake")}, 1},
		"Korean":              {[]string{call, said("그게 아니야")}, 1},
		"49 characters":       {[]string{call, said("no " + strings.Repeat("é", 46))}, 1},
		"50 characters":       {[]string{call, said("no " + strings.Repeat("é", 47))}, 0},
		"inside a word":       {[]string{call, said("now the notes")}, 0},
		"after a plain reply": {[]string{call, message("assistant", `[{"type":"text","text":"ok?"}]`), said("no")}, 0},
		"only the first":      {[]string{call, said("no"), said("no")}, 1},
		"not by the user":     {[]string{call, with(`"isMeta":true`, said("no")), with(inSidechain, said("no"))}, 0},
	} {
		expect(t, name, test.want, review(t, Input{}, test.lines...).Stats.Corrections)
	}
}

func TestWhatIsNotUnderstoodIsCounted(t *testing.T) {
	repeated := with(`"uuid":"u"`, edited("/p/a"))
	report := review(t, Input{},
		`{"type":"user","message":{"content":"cut of`, "", "[]", "text", `{} {}`, strings.Repeat("[", 5000), `{"type":"summary"}`,
		`{"type":"user","message":[7]}`, repeated, repeated, strings.Replace(edited("/p/?"), "?", "\xff", 1),
		called("Write", `{"content":"`+strings.Repeat("x", 1<<20)+`","file_path":"/p/\ud83d\ude00"}`))
	expect(t, "stats", Stats{TotalLines: 11, ToolUses: 3, EditsFound: 3, ParseErrors: 5, OtherRecords: 1, RepeatedRecords: 1}, report.Stats)
	expect(t, "files", []string{"/p/a", "/p/\ufffd", "/p/😀"}, report.EditedFiles)
	expect(t, "warnings of an empty file", 1, len(review(t, Input{}).Warnings))
}

func TestEncodings(t *testing.T) {
	for _, encoding := range []source.Encoding{source.UTF8BOM, source.UTF16LE, source.UTF16BE, source.UTF16LENoBOM} {
		report := review(t, Input{}, string(encoding.Encode(edited("/p/한")+"\r\n"+typed("/a")+"\r\n")))
		expect(t, "found", []string{"/p/한", "a"}, append(report.EditedFiles, report.Commands...))
	}
}

func TestSubagentTranscriptsAreRead(t *testing.T) {
	at := func(second, file string) string { return with(`"timestamp":"`+second+`"`, edited(file)) + "\n" }
	dir := testenv.Tree(t, map[string]string{"s.jsonl": at("1", "/p/old") + at("3", "/p/new"), "s/subagents/agent-a.jsonl": at("2", "/p/sub")})
	report := review(t, Input{Transcript: Transcript{Path: dir + "/s.jsonl"}, MaxEdits: 2})
	expect(t, "files", []string{"/p/new", "/p/sub"}, report.EditedFiles)
}

func TestLocator(t *testing.T) {
	long := "/" + strings.Repeat("a", 210)
	projects := testenv.Tree(t, map[string]string{
		"-my-app-v2/only.jsonl": "", "-my-app-v2/notes.txt": "", "-my-app-v2-src/other.jsonl": "", "-kept_name/kept.jsonl": "",
		"-" + long[1:200] + "-1a2b/long.jsonl": "",
	})
	for want, locator := range map[Transcript]Locator{
		{"-my-app-v2/only.jsonl", Only}:                {Folders: []string{"/absent", "/my_app.v2"}, SessionID: "gone"},
		{"-my-app-v2/only.jsonl", Current}:             {Folders: []string{"/my_app.v2/src", "/my_app.v2"}, SessionID: "only"},
		{"-kept_name/kept.jsonl", Only}:                {Folders: []string{"/kept_name"}},
		{"-" + long[1:200] + "-1a2b/long.jsonl", Only}: {Folders: []string{long}},
	} {
		locator.Projects, want.Path = projects, projects+"/"+want.Path
		got, err := locator.Find()
		testenv.Must(t, err)
		expect(t, "transcript", want, got)
	}
}

func fixtureTranscript(t testing.TB) string {
	t.Helper()
	return testenv.Read(t, testenv.Module("fixtures", "improve", "project", "session.jsonl"))
}

// FuzzTranscript holds the scanner to encoding/json, and to itself however the
// input is cut into reads.
func FuzzTranscript(f *testing.F) {
	for line := range strings.Lines(fixtureTranscript(f)) {
		f.Add(line)
	}
	f.Add(`{"cwd":"\ud83d\ude00\ud83d\u00e9\n","a":[1e3,null,{}]}` + "\n[")
	f.Fuzz(func(t *testing.T, text string) {
		whole, trickled := newReviewer(Input{MaxEdits: 3}), newReviewer(Input{MaxEdits: 3})
		testenv.Must(t, whole.read(t.Context(), strings.NewReader(text), "s"))
		testenv.Must(t, trickled.read(t.Context(), iotest.OneByteReader(strings.NewReader(text)), "s"))
		expect(t, "report", whole.report(), trickled.report())

		line, _, _ := strings.Cut(text, "\n")
		var fields map[string]json.RawMessage
		if len(line) > maxWordBytes || !utf8.ValidString(line) || json.Unmarshal([]byte(line), &fields) != nil {
			return
		}
		var cwd string
		_ = json.Unmarshal(fields["cwd"], &cwd) // A value of another type reads as "".
		s := newScanner(strings.NewReader(line))
		expect(t, "cwd", cwd, s.record().cwd)
		expect(t, "soundness", true, s.nextLine())
	})
}

func BenchmarkRead(b *testing.B) {
	text := bytes.Repeat([]byte(fixtureTranscript(b)), 1000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		testenv.Must(b, newReviewer(Input{MaxEdits: 200}).read(b.Context(), bytes.NewReader(text), "s"))
	}
}
