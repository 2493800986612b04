//go:build unix

package update

import (
	"fmt"
	"testing"
	"time"

	"github.com/skilllint/skilllint/internal/sources"
	"github.com/skilllint/skilllint/internal/testenv"
)

// standIn makes a script the only program on PATH, so that no registry is asked.
// It fails the run if it is called with anything but the keys of replies.
func standIn(t *testing.T, program string, replies map[string]string) {
	t.Helper()
	script := "#!/bin/sh\ncase \"$*\" in\n"
	for args, reply := range replies {
		script += fmt.Sprintf("'%s') %s;;\n", args, reply)
	}
	t.Setenv("PATH", testenv.Tree(t, map[string]string{program: script + "*) echo unexpected >&2; exit 9;;\nesac\n"}))
}

const (
	npmNewer = `echo '{"deck-skill":{"current":"1.0.0","latest":"2.0.0"}}'; exit 1`
	npmSound = `echo '{"metadata":{"vulnerabilities":{"total":0}}}'`
)

func withNPM(t *testing.T, outdated, audit string) *machine {
	t.Helper()
	standIn(t, "npm", map[string]string{"outdated --json": outdated, "audit --json": audit})
	entry := sources.Entry{Channel: sources.NPM, Details: sources.Details{NPMPackage: "deck-skill", InstallDir: "~/my tools"}}
	return newMachine(t, entry, map[string]string{"home/my tools/node_modules/deck-skill/SKILL.md": first})
}

func TestNPM(t *testing.T) {
	for part, c := range map[string]struct {
		outdated, audit string
		status          Status
		exit            int
	}{
		`"run_command":null`: {`test -d node_modules && echo '{}'`, npmSound, UpToDate, 0},
		`"advisory":0`:       {`echo '{"other":{"current":"1","latest":"2"}}'; exit 1`, npmSound, UpToDate, 0},
		"my tools' && npm install deck-skill@latest": {npmNewer, npmSound, Available, 1},
		"deck-skill 1 -> 2":                          {`echo '{"deck-skill":[{"current":"1","latest":"2"}]}'; exit 1`, npmSound, Available, 1},
		"npm audit fix":                              {`echo '{}'`, `echo '{"metadata":{"vulnerabilities":{"low":1,"total":1}}}'; exit 1`, Vulnerable, 1},
		"2.0.0; 3 vulnerabilities":                   {npmNewer, `echo '{"metadata":{"vulnerabilities":{"low":1,"high":2}}}'; exit 1`, Vulnerable, 1},
		"npm outdated failed: offline":               {`echo '{"error":{"summary":"offline"}}'; exit 1`, npmSound, FetchError, 2},
		"npm audit failed: no lockfile":              {`echo '{}'`, `echo '{"error":{}}'; echo no lockfile >&2; exit 1`, FetchError, 2},
		"did not print the expected JSON":            {`echo hello`, npmSound, FetchError, 2},
	} {
		m := withNPM(t, c.outdated, c.audit)
		before := testenv.Contents(t, m.dir+"/home/my tools")
		m.expect(m.apply(), c.status, c.exit, part, `"applied":false`)
		m.expectFiles("home/my tools", before)
	}
}

func TestNPMGivesNoCommandThatWouldLoseATriggerBlock(t *testing.T) {
	m := withNPM(t, npmNewer, npmSound)
	m.write("home/my tools/node_modules/deck-skill/SKILL.md", withBlock(first))
	m.expect(m.apply(), Available, 1, `"blocked":true`, "would lose the trigger block", `"run_command":null`)
}

func TestAToolThatHangsOrIsMissingIsAFetchError(t *testing.T) {
	m := withNPM(t, "exec /bin/sleep 60", npmSound)
	m.timeout = 50 * time.Millisecond
	m.expect(m.check(), FetchError, 2, "npm outdated timed out")
	t.Setenv("PATH", t.TempDir())
	m.expect(m.check(), FetchError, 2, "npm is not installed")
}

func TestPip(t *testing.T) {
	const newer = `echo '[{"name":"Plot_Kit","version":"2.0","latest_version":"2.1"}]'`
	for part, c := range map[string]struct {
		program, reply string
		status         Status
		exit           int
	}{
		`"run_command":null`:                    {"pip", `echo '[{"name":"plot"}]'`, UpToDate, 0},
		`"pip install --upgrade 'plot-kit>=2'"`: {"pip", newer, Available, 1},
		`"pip3 install`:                         {"pip3", newer, Available, 1},
		"pip list failed: offline":              {"pip", `echo '[]'; echo offline >&2; exit 1`, FetchError, 2},
		"pip is not installed":                  {"other", newer, FetchError, 2},
	} {
		standIn(t, c.program, map[string]string{"list --outdated --format=json": c.reply})
		m := newMachine(t, sources.Entry{Channel: sources.Pip, Details: sources.Details{PipPackages: []string{"plot-kit>=2", "current"}}}, nil)
		m.expect(m.apply(), c.status, c.exit, part)
	}
}
