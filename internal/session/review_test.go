package session

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/enrich"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/skill"
)

func TestGateStatusIsTheFirstThatHolds(t *testing.T) {
	signal, artifacts := edited("/p/db/1.sql"), testenv.Tree(t, map[string]string{"plan.done.s": "", "db.done.another": ""})
	for name, test := range map[string]struct {
		gate  string
		lines []string
		want  Status
	}{
		"typed":                {"db", []string{signal, typed("/db")}, Executed},
		"called":               {"db", []string{called("Skill", `{"skill":"team:db"}`)}, Executed},
		"another name":         {"db", []string{signal, typed("/my-db")}, Triggered},
		"a call that failed":   {"db", []string{signal, called("Skill", `{"skill":"db"}`), failed("")}, Triggered},
		"plan mode":            {"plan", []string{called("ExitPlanMode", "{}")}, Executed},
		"plan mode for others": {"db", []string{called("EnterPlanMode", "{}")}, Miss},
		"a subagent's plan":    {"plan", []string{signal, with(inSidechain, called("EnterPlanMode", "{}"))}, ArtifactConfirmed},
	} {
		in := Input{Gates: gatesOf(t, `{"id":"`+test.gate+`","tier":"C","session_signals":[".sql"]}`), Artifacts: artifacts}
		report := review(t, in, test.lines...)
		expect(t, name, test.want, report.Gates[0].Detected)
		expect(t, name+" fails the run", test.want == Triggered, report.HasTriggered())
	}
}

func TestGateLabels(t *testing.T) {
	const lock = `"session_signals":["Lock"]`
	both := []string{edited("/p/LOCKS/a.go"), failed("a lock.")}
	for name, test := range map[string]struct {
		fields      string
		lines, want []string
	}{
		"both":           {lock, both, []string{"file:a.go", "error:Lock"}},
		"files":          {lock + `,"signal_match_targets":{"Lock":"file"}`, both, []string{"file:a.go"}},
		"errors":         {lock + `,"signal_match_targets":{"Lock":"error"}`, both, []string{"error:Lock"}},
		"words":          {lock + `,"signal_match_mode":{"Lock":"word"}`, append(both, edited("/p/x_lock"), edited("/p/locks/lock.c")), []string{"file:lock.c", "error:Lock"}},
		"three":          {lock, []string{edited("/lock/a"), edited("/lock/b/a"), edited("/lock/b"), edited("/lock/c"), edited("/lock/d")}, []string{"file:a", "file:b", "file:c"}},
		"300 characters": {lock, []string{failed(strings.Repeat("한", 296) + "lock")}, []string{"error:Lock"}},
		"301 characters": {lock, []string{failed(strings.Repeat("한", 297) + "lock")}, nil},
		"blocks":         {lock, []string{message("user", `[{"type":"tool_result","content":[{"type":"text","text":"lock"}],"is_error":true}]`)}, []string{"error:Lock"}},
		"no error":       {lock, []string{said("lock"), message("user", `[{"type":"tool_result","content":"lock"}]`)}, nil},
		"host's records": {lock, []string{edited("/home/.claude/projects/x/lock.md")}, nil},
		"subagent":       {`"structured_signals":["subagent_invoked"]`, []string{called("Task", "{}")}, []string{"structured:subagent_invoked"}},
		"nested agent":   {`"structured_signals":["subagent_invoked"]`, []string{with(inSidechain, called("Agent", "{}"))}, nil},
	} {
		report := review(t, Input{Gates: gatesOf(t, `{"id":"db",`+test.fields+`}`)}, test.lines...)
		expect(t, name, test.want, report.Gates[0].TriggeredBy)
	}
}

func TestALargeChangeMeetsEveryLimit(t *testing.T) {
	thresholds, warnings, err := ReadThresholds(jsonFile(t, `{"default_mode":"eager","signal_thresholds":{"large_change":{"min_loc":6},"tdd":{}}}`))
	testenv.Must(t, err)
	expect(t, "thresholds", Thresholds{MinLines: 6, MinFiles: 3, MinFolders: 2}, thresholds)
	expect(t, "warnings", 2, len(warnings))
	in := Input{Gates: gatesOf(t, `{"id":"db","structured_signals":["large_change"]}`), Thresholds: thresholds}
	for _, test := range []struct {
		files, text string
		want        Status
	}{
		{"/p/a/1 /p/a/2 /p/b/3", "1\n2", Triggered},
		{"/q/r/a/1 /q/r/a/2 /q/r/b/3", "1\n2\n", Triggered},
		{"/p/a/1 /p/a/2 /p/b/3", "1\n", Miss},
		{"/p/a/1 /p/a/1 /p/b/3", "1\n2", Miss},
		{"/p/a/1 /p/a/b/2 /p/a/c/3", "1\n2", Miss},
		{"/p/1 /p/2 /p/3", "1\n2", Miss},
	} {
		var lines []string
		for file := range strings.FieldsSeq(test.files) {
			lines = append(lines, called("MultiEdit", `{"file_path":"`+file+`","edits":[{"new_string":`+quoted(test.text)+`}]}`))
		}
		expect(t, fmt.Sprint(test), test.want, review(t, in, lines...).Gates[0].Detected)
	}
}

func TestGlobConfidence(t *testing.T) {
	for pattern, want := range map[string]enrich.Confidence{
		"**/*.ts": enrich.Low, "**.ts": enrich.Low, "db/migrations/*.sql": enrich.High, "/a/b": enrich.High,
		"**/*.d.ts": enrich.Medium, "**/Makefile": enrich.Medium, "src/**/*.ts": enrich.Medium, "src/*.ts": enrich.Medium, "*.ts": enrich.Medium,
	} {
		expect(t, pattern, want, globConfidence(pattern))
	}
}

func TestCandidatesKeepTheMostConfidentGlob(t *testing.T) {
	skills := []*skill.Skill{skillWith("any", `["**/*.sql"]`), skillWith("db", `["**/*.sql", "db/up/*.sql"]`), skillWith("web", `["*.ts", "[a"]`)}
	report := review(t, Input{Skills: skills}, edited("/p/db/up/2.sql"), edited("/p/1.sql"), with(`"cwd":"/elsewhere"`, edited("/elsewhere/db/up/1.sql")))
	var got []string
	for _, c := range report.Candidates {
		got = append(got, fmt.Sprintln(c.Skill, c.Glob, c.Confidence, c.MatchedFiles, c.File))
	}
	expect(t, "candidates", []string{"db db/up/*.sql high 2 /p/db/up/2.sql\n", "any **/*.sql low 3 /p/db/up/2.sql\n"}, got)
	expect(t, "proposals", 0, len(report.Proposals))
}

func TestUnmatchedEditsGiveFiveProposals(t *testing.T) {
	var lines, got []string
	for _, file := range []string{"a", "x/a", "[id].tsx", "c", "d", "e", "f"} {
		lines = append(lines, edited("/p/"+file))
	}
	for _, p := range review(t, Input{}, lines...).Proposals {
		got = append(got, strings.Trim(string(p.Value), `"`))
		expect(t, "confidence", enrich.Low, p.Confidence)
	}
	expect(t, "globs", []string{"**/a", `**/\\[id\\].tsx`, "**/c", "**/d", "**/e"}, got)
	expect(t, "a proposed glob matches its file", 1, len(review(t, Input{Skills: []*skill.Skill{skillWith("web", `["`+got[1]+`"]`)}}, lines...).Candidates))
}

func TestSignalRecommendations(t *testing.T) {
	signals, err := ReadSignals(jsonFile(t, `{"mappings":[
		{"id":"locks","skill":"db","domain_globs":["*.sql"],"triggers":{"error_keywords":["Lock","wait"],"min_count":2}},
		{"id":"slow","skill":"db","triggers":{"error_keywords":["slow"]}},
		{"id":"lost","skill":"plan","triggers":{"correction_count_min":2}}]}`))
	testenv.Must(t, err)
	lock, correction := []string{failed("LOCK wait")}, []string{called("Bash", "{}"), said("no")}
	for _, test := range []struct {
		lines []string
		want  string
	}{
		{lock, ""},
		{slices.Repeat(lock, 2), "db error_signal locks low 2"},
		{append(slices.Repeat(lock, 3), edited("/p/a.sql")), "db error_signal locks medium 3"},
		{append(slices.Repeat(lock, 3), edited("/p/a.go")), ""},
		{slices.Repeat(lock, 4), "db error_signal locks medium 4"},
		{append(slices.Repeat(lock, 4), failed("slow")), "db error_signal locks high 5"},
		{correction, ""},
		{slices.Repeat(correction, 2), "plan correction_signal lost low 2"},
	} {
		got := ""
		for _, r := range review(t, Input{Signals: signals}, test.lines...).Recommendations {
			got += fmt.Sprint(r.Skill, " ", r.Source, " ", r.Signal, " ", r.Confidence, " ", r.EvidenceCount)
		}
		expect(t, "recommendations", test.want, got)
	}
	signals.Thresholds.High = 2
	expect(t, "the file's own threshold", enrich.High, signals.confidence(2))
}

func TestBadSignalFiles(t *testing.T) {
	for text, want := range map[string]string{
		`{"schema_version":"2.0"}`: "only 1.x", `{"mappings":[{}]}`: "names no skill", `{"mappings":[{"skill":"a","domain_globs":["[a"]}]}`: "invalid",
	} {
		if _, err := ReadSignals(jsonFile(t, text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestUnifiedView(t *testing.T) {
	signals, err := ReadSignals(jsonFile(t, `{"mappings":[{"skill":"signal","triggers":{"error_keywords":["x"]}}]}`))
	testenv.Must(t, err)
	const fires = `,"session_signals":["x"]}`
	in := Input{
		Gates:  gatesOf(t, `{"id":"untiered"`+fires, `{"id":"d","tier":"D"`+fires, `{"id":"missed","tier":"A"}`, `{"id":"a","tier":"A"}`),
		Skills: []*skill.Skill{skillWith("glob", "a.go"), skillWith("a", "a.go"), skillWith("lint", "a.go")}, Signals: signals,
	}
	lines := []string{failed("x"), edited("/p/a.go"), typed("/clear"), typed("/team:lint"), typed("/team:a")}
	report := review(t, in, lines...)
	var got []string
	for _, entry := range report.Unified {
		got = append(got, fmt.Sprintf("%d %s %s", entry.Rank, entry.Skill, entry.Source))
	}
	expect(t, "view", []string{"1 a hard_gate", "2 d hard_gate", "3 untiered hard_gate", "4 team:lint slash_command", "5 glob file_glob", "6 signal signal"}, got)
	expect(t, "tier A", Coverage{Total: 2, Detected: 1, Executed: 1, Miss: 1, Skills: []string{"missed", "a"}}, *report.Coverage["A"])
	for total := 7; total <= 11; total++ {
		lines = append(lines, typed(fmt.Sprint("c", total)))
		report = review(t, in, lines...)
		expect(t, "shown, total, truncated", fmt.Sprint(min(total, 10), total, total > 10), fmt.Sprint(len(report.Unified), report.TotalCandidates, report.Truncated))
	}
}
