package update

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/sources"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/rules"
	_ "github.com/skilllint/skilllint/rules/all"
)

const (
	sourcesFile = "home/.claude/skill-sources.json"
	skillDir    = "home/.claude/skills/tides"
	skillFile   = skillDir + "/SKILL.md"
	block       = "<!--trigger_conditions\nfile_path_globs: [\"charts/**\"]\n-->"
)

var (
	first  = testenv.Skill("tides", "", "\nOne.\n")
	second = testenv.Skill("tides", "", "\nTwo.\nThree.\n")
	edited = first + "Mine.\n"
)

func withBlock(text string) string {
	return strings.Replace(text, "\n---\n", "\n---\n\n"+block+"\n", 1)
}

func hooked(text string) string {
	return strings.Replace(text, "Handles tides work. Use when asked about tides.", `"(hook)"`, 1)
}

func newUpdater(dir string) *Updater {
	query := installed.Query{Home: dir + "/home", Project: dir + "/project", WorkDir: dir + "/project", Getenv: func(string) string { return "" }}
	return &Updater{Query: query, Rules: rules.All(), Now: time.Unix(1e9, 0)}
}

// machine is a folder with a home folder and a project, and one listed skill.
type machine struct {
	*Updater
	t   *testing.T
	dir string
}

func newMachine(t *testing.T, entry sources.Entry, files map[string]string) *machine {
	t.Helper()
	dir := testenv.Tree(t, map[string]string{"project/README.md": "", sourcesFile: string(sources.Encode(map[string]sources.Entry{"tides": entry}))})
	testenv.Write(t, dir, files)
	return &machine{Updater: newUpdater(dir), t: t, dir: dir}
}

// following has a local SKILL.md that follows url. The baseline may be "".
func following(t *testing.T, url, baseline, local string) *machine {
	t.Helper()
	entry := sources.Entry{Channel: sources.GitHubRaw, URL: url, LocalPath: "~/.claude/skills/tides/SKILL.md"}
	if baseline != "" {
		// These two keys are all that another program's baseline is sure to have.
		hash := sources.FileVersion("/tides/SKILL.md", []byte(baseline)).Hash()
		entry.Baseline = sources.Baseline{Upstream: hash, Local: hash}
	}
	return newMachine(t, entry, map[string]string{skillFile: local})
}

var (
	oldFolder = map[string]string{"SKILL.md": first, "references/old.md": "old\n", "run.sh": "#!/bin/sh\n"}
	newFolder = map[string]string{"SKILL.md": second, "references/new.md": "new\n", "run.sh": "#!/bin/sh\ntrue\n"}
)

const copyDir = "home/copies/tides"

// behindFolder has oldFolder installed, with a copy, from what is now newFolder.
func behindFolder(t *testing.T) *machine {
	t.Helper()
	content, err := folder.Read(testenv.Tree(t, oldFolder))
	testenv.Must(t, err)
	version, err := sources.FolderVersion("/tides", content)
	testenv.Must(t, err)
	m := newMachine(t, sources.Entry{
		Channel: sources.Folder, URL: "~/upstream", LocalPath: "~/.claude/skills/tides/SKILL.md",
		Details: sources.Details{Copies: []string{"~/copies/tides"}}, Baseline: sources.NewBaseline(version, version, "", "", time.Time{}),
	}, nil)
	testenv.Write(t, m.dir+"/"+skillDir, oldFolder)
	testenv.Write(t, m.dir+"/"+copyDir, oldFolder)
	testenv.Write(t, m.dir+"/home/upstream", newFolder)
	return m
}

func (m *machine) write(name, text string) { testenv.Write(m.t, m.dir, map[string]string{name: text}) }

func (m *machine) check() *Report {
	m.t.Helper()
	report, err := m.Check(m.t.Context(), nil)
	testenv.Must(m.t, err)
	return report
}

// apply runs each of meanwhile between the check and the writing.
func (m *machine) apply(meanwhile ...func()) *Report {
	m.t.Helper()
	m.Applying = true
	defer func() { m.Applying = false }()
	report := m.check()
	for _, do := range meanwhile {
		do()
	}
	testenv.Must(m.t, m.Apply(m.t.Context(), report))
	return report
}

// expect checks the first result, and that its JSON holds each of parts.
func (m *machine) expect(report *Report, status Status, exit int, parts ...string) *Result {
	m.t.Helper()
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	testenv.Must(m.t, encoder.Encode(report.Shown(func(name string) string { return name })))
	if report.Results[0].Status != status || report.ExitCode() != exit {
		m.t.Fatalf("want %s and exit status %d, got %d: %s", status, exit, report.ExitCode(), &text)
	}
	for _, part := range parts {
		if !strings.Contains(text.String(), part) {
			m.t.Errorf("%q is not in %s", part, &text)
		}
	}
	return report.Results[0]
}

func (m *machine) expectFiles(dir string, want map[string]string) {
	m.t.Helper()
	if diff := cmp.Diff(want, testenv.Contents(m.t, m.dir+"/"+dir)); diff != "" {
		m.t.Errorf("%s (-want +got):\n%s", dir, diff)
	}
}

// expectSkill also checks that nothing lies beside the SKILL.md.
func (m *machine) expectSkill(want string) {
	m.t.Helper()
	m.expectFiles(skillDir, map[string]string{"SKILL.md": want})
}

func serve(t *testing.T, handler http.HandlerFunc) (url string) {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL + "/SKILL.md"
}

// publish serves a text until change gives it another.
func publish(t *testing.T, text string) (url string, change func(string)) {
	t.Helper()
	var mutex sync.Mutex
	url = serve(t, func(w http.ResponseWriter, _ *http.Request) {
		mutex.Lock()
		defer mutex.Unlock()
		_, _ = io.WriteString(w, text)
	})
	return url, func(next string) {
		mutex.Lock()
		defer mutex.Unlock()
		text = next
	}
}

func served(t *testing.T, text string) string {
	t.Helper()
	url, _ := publish(t, text)
	return url
}
