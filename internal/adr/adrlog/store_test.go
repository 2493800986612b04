package adrlog

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/source"
)

const (
	oneRound = "---\nadr: 12\nreviews:\n  - round: 1\n    ts: 2026-09-01\n    issues:\n      - severity: HIGH\n        category: other\n        summary: |\n          Slow\n\n# a comment\nowner: me\n---\nBody"
	oneIssue = `{"adr": 12, "issues": [{"severity": "LOW", "category": "other", "summary": "a: 'b' #c"}], "hate": {"root": "two\nlines\n---\n", "n": [1, null, {}]}}`
)

var logForms = []string{
	oneRound,
	strings.ReplaceAll(oneRound, "\n", "\r\n"),
	strings.ReplaceAll(oneRound, "\n  ", "\n"),
	string(source.UTF16LE.Encode(oneRound)),
	"\uFEFF" + oneRound,
	"---\n{adr: 12, reviews: [{round: 1, ts: 2026-09-01, issues: [{severity: HIGH, category: other, summary: x, outcome: ''}]}]}\n---\n",
}

func storeWith(t *testing.T, log string) Store {
	t.Helper()
	files := map[string]string{}
	if log != "" {
		files["reviews/012.md"] = log
	}
	return Store{Dir: testenv.Tree(t, files), Now: time.Unix(0, 0)}
}

func (s Store) read(t *testing.T) *Log {
	t.Helper()
	return Parse(source.New("012.md", []byte(testenv.Read(t, PathOf(s.Dir, 12)))))
}

func decode(t testing.TB, input string) Entry {
	t.Helper()
	entry, _, err := Decode(source.New("stdin", []byte(input)))
	testenv.Must(t, err)
	return entry
}

func TestAppendAndResolveKeepEveryLine(t *testing.T) {
	for i, form := range logForms {
		s := storeWith(t, form)
		before, entry := s.read(t), decode(t, oneIssue)
		_, err := s.Append(entry)
		testenv.Must(t, err)
		_, err = s.Resolve(12, 1, "h1", Fixed, "abc: 1")
		testenv.Must(t, err)
		after := s.read(t)
		if faults := after.Faults(); faults != nil || len(after.Rounds) != 2 || after.File.Encoding != before.File.Encoding {
			t.Fatalf("form %d: %v\n%s", i, faults, after.File.Text)
		}
		if old, added := after.Rounds[0].Issues[0], after.Rounds[1].Issues[0]; old.Outcome != Fixed || old.AddressedIn != "abc: 1" || added.ID != "l1" ||
			added.Summary != "a: 'b' #c" || !sameValue(after.Rounds[1].node.Get("hate"), entry.judgements[0].Value) {
			t.Errorf("form %d:\n%s", i, after.File.Text)
		}
		rest := after.File.Text
		for line := range strings.Lines(before.File.Text) {
			if _, later, found := strings.Cut(rest, line); found {
				rest = later
			} else if !strings.HasPrefix(line, "{") {
				t.Errorf("form %d lost %q", i, line)
			}
		}
	}
}

func TestConcurrentRoundsAreAllKept(t *testing.T) {
	const writers = 8
	s, entry := storeWith(t, ""), decode(t, oneIssue)
	var group sync.WaitGroup
	for range writers {
		group.Go(func() {
			if _, err := s.Append(entry); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if rounds := s.read(t).Rounds; len(rounds) != writers || rounds[writers-1].Number != writers {
		t.Errorf("%+v", rounds)
	}
}

func TestFailedWriteLeavesTheLogWhole(t *testing.T) {
	full := errors.New("disk full")
	for step := safefile.Create; step <= safefile.Rename; step++ {
		s := storeWith(t, oneRound)
		s.Writer.Fail = func(at safefile.Step, _ string) error {
			if at == step {
				return full
			}
			return nil
		}
		_, err := s.Append(decode(t, oneIssue))
		if left, _ := os.ReadDir(s.Dir + "/reviews"); !errors.Is(err, full) || s.read(t).File.Text != oneRound || len(left) != 1 {
			t.Errorf("step %d: %v, leaving %v", step, err, left)
		}
	}
}

func TestMalformedLogsAreLeftAlone(t *testing.T) {
	for _, text := range []string{"Notes", "---\nadr: 12\n", "---\nadr: 12\n---\n", "---\nreviews: 3\n---\n", "---\nreviews: [\n---\n"} {
		s := storeWith(t, text)
		first, err := s.Append(decode(t, oneIssue))
		testenv.Must(t, err)
		second, err := s.Append(decode(t, oneIssue))
		testenv.Must(t, err)
		if first.Malformed == "" || first.Round != 1 || first.Path == second.Path || s.read(t).File.Text != text {
			t.Errorf("%q: %s, then %s", text, first.Path, second.Path)
		}
	}
}

func TestAnEditThroughAnAliasIsRefused(t *testing.T) {
	const text = "---\nadr: 12\nreviews:\n- {round: 1, issues: &same [{id: h1}]}\n- {round: 2, issues: *same}\n---\n"
	s := storeWith(t, text)
	if _, err := s.Resolve(12, 1, "h1", Fixed, ""); err == nil || s.read(t).File.Text != text {
		t.Errorf("%v\n%s", err, s.read(t).File.Text)
	}
}

func TestOwnRoundsKeepTheLogClosed(t *testing.T) {
	s := storeWith(t, "")
	save := func(record, conclusion string, summaries ...string) {
		entry := Entry{ADR: 12, Round: Round{Record: record, Conclusion: conclusion}}
		for i, summary := range summaries {
			entry.Issues = append(entry.Issues, Issue{ID: DefaultID("LOW", i), Severity: "LOW", Category: "other", Summary: summary})
		}
		_, err := s.AppendOwn(entry, slices.DeleteFunc([]string{"a.md", "b.md"}, func(name string) bool { return name == record }))
		testenv.Must(t, err)
	}
	save("a.md", Revise, "goes", "stays; on line 3")
	save("a.md", Approvable, "stays; on line 4")
	save("b.md", Approvable)
	_, err := s.Append(decode(t, oneIssue))
	testenv.Must(t, err)
	save("b.md", Approvable)
	var got []string
	for _, round := range s.read(t).Rounds {
		line := round.Conclusion + ":"
		for _, issue := range round.Issues {
			line += " " + issue.Outcome
		}
		got = append(got, line)
	}
	if want := []string{"revise: fixed deferred", "approvable: deferred", "approvable:", ": pending", ":"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDecodeNamesTheFault(t *testing.T) {
	const issue = `{"adr": 1, "issues": [{"severity": "LOW", "category": "other", "summary": "x"%s}]}`
	for input, want := range map[string]string{
		`[]`: "must be an object", `{"issues": []}`: `no "adr"`, `{"adr": 1.5, "issues": []}`: "whole number", `{"adr": 1}`: `no "issues"`,
		`{"adr": 1, "issues": [], "ts": "May"}`: "must be a time", `{"adr": 1, "issues": [], "hate": "x"}`: "an object", "{\"adr\": \"\xff\"}": "not UTF-8",
		fmt.Sprintf(issue, `, "outcome": "done"`):                       "pending, fixed, deferred or rejected",
		strings.Replace(fmt.Sprintf(issue, ""), `"x"`, `"x\ny"`, 1):     "one line",
		strings.Replace(fmt.Sprintf(issue, ""), `"other"`, `"typo"`, 1): "evidence-missing",
	} {
		if _, _, err := Decode(source.New("stdin", []byte(input))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", input, err, want)
		}
	}
	if entry := decode(t, `{"adr": "076", "issues": []}`); entry.ADR != 76 {
		t.Errorf("076 is %d", entry.ADR)
	}
}

// Whatever is accepted as a round makes a valid log.
func FuzzDecode(f *testing.F) {
	f.Add(oneIssue)
	f.Add(`{"adr": "076", "title": "- x", "ts": "2026-09-01 10:00+09", "bodyMd": "---\r\n", "issues": [], "prism": {"": [[1e3], "~"]}}`)
	f.Fuzz(func(t *testing.T, input string) {
		entry, _, err := Decode(source.New("stdin", []byte(input)))
		if err != nil {
			return
		}
		entry = entry.withDefaults(time.Unix(0, 0))
		e := &editor{Log: newLog("012.md", entry)}
		e.appendRound(entry)
		raw, err := e.bytes()
		if err != nil && !strings.Contains(err.Error(), "too large") {
			t.Fatal(err)
		}
		if faults := Parse(source.New("012.md", raw)).Faults(); err == nil && faults != nil {
			t.Errorf("%v\n%s", faults, raw)
		}
	})
}

// A round is added to any log, or refused; the body only ever grows.
func FuzzAppend(f *testing.F) {
	for _, form := range logForms {
		f.Add(form)
	}
	entry := decode(f, oneIssue).withDefaults(time.Unix(0, 0))
	f.Fuzz(func(t *testing.T, text string) {
		log := Parse(source.New("012.md", []byte(text)))
		log.Faults()
		log.Unclosed()
		log.Misfiling()
		if _, malformed := log.malformation(); malformed {
			return
		}
		e := &editor{Log: log}
		for _, round := range log.Rounds {
			e.settle(round, nil, true, 1)
		}
		e.appendRound(entry)
		if raw, err := e.bytes(); err == nil {
			after := Parse(source.New("012.md", raw))
			if len(after.Rounds) != len(log.Rounds)+1 || !strings.HasPrefix(after.File.Text[after.Header.BodyStart:], log.File.Text[log.Header.BodyStart:]) {
				t.Errorf("%q", raw)
			}
		}
	})
}
