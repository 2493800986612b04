package update

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/skilllint/skilllint/internal/sources"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/source"
)

func TestStatusFollowsTheThreeHashes(t *testing.T) {
	for name, c := range map[string]struct {
		baseline, local, upstream string
		status                    Status
		exit                      int
	}{
		"equal, no baseline":     {"", first, first, UpToDate, 0},
		"different, no baseline": {"", first, second, Available, 1},
		"upstream moved":         {first, first, second, Available, 1},
		"local edits":            {first, edited, first, BaselineUnconfirmed, 0},
		"both moved":             {first, edited, second, BaselineUnconfirmed, 1},
		"both moved alike":       {first, second, second, UpToDate, 0},
		"trigger block":          {first, withBlock(first), first, UpToDate, 0},
		"hook description":       {first, hooked(withBlock(first)), first, UpToDate, 0},
		"saved on Windows":       {first, string(source.UTF16LE.Encode(strings.ReplaceAll(first, "\n", "\r\n"))), first, UpToDate, 0},
	} {
		t.Run(name, func(t *testing.T) {
			m := following(t, served(t, c.upstream), c.baseline, c.local)
			before := testenv.Contents(t, m.dir)
			m.expect(m.check(), c.status, c.exit, `"mode":"check"`)
			m.expectFiles(".", before)
		})
	}
}

func TestAChangeToTheSourcesTriggerBlockIsMentioned(t *testing.T) {
	url, change := publish(t, withBlock(first))
	m := following(t, url, first, withBlock(first))
	m.expect(m.check(), UpToDate, 0, `"notes":[]`)
	change(strings.Replace(withBlock(first), "charts", "maps", 1))
	m.expect(m.check(), UpToDate, 0, "the source has another trigger block")
}

func TestEveryURLChannelFindsItsSkillByName(t *testing.T) {
	for _, channel := range []sources.Channel{sources.GitHubRaw, sources.AnthropicOfficial, sources.Microsoft, sources.Community} {
		m := newMachine(t, sources.Entry{Channel: channel, URL: served(t, second)}, map[string]string{skillFile: first})
		m.expect(m.check(), Available, 1, `"local_lines":6,"upstream_lines":7,"changed_lines":{"added":2,"removed":1}`, `"class":"minor"`)
	}
}

func TestEntriesThatAreNeverFetched(t *testing.T) {
	url := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the source was fetched") })
	for part, c := range map[string]struct {
		entry  sources.Entry
		status Status
		exit   int
	}{
		`"local_custom":1`:        {sources.Entry{Channel: sources.LocalCustom, URL: url}, LocalCustom, 0},
		"no upstream_url":         {sources.Entry{Channel: sources.Community}, NoURL, 2},
		"use git, folder, zip":    {sources.Entry{Channel: "svn", URL: url}, ConfigError, 2},
		"not an https:// address": {sources.Entry{Channel: sources.Community, URL: "SKILL.md"}, ConfigError, 2},
		"leads out of the source": {sources.Entry{Channel: sources.Zip, URL: url, Details: sources.Details{Subfolder: "../a"}}, ConfigError, 2},
		"must name the SKILL.md":  {sources.Entry{Channel: sources.Community, URL: url, LocalPath: "~/notes.md"}, ConfigError, 2},
		"no installed skill has":  {sources.Entry{Channel: sources.Community, URL: url}, LocalMissing, 2},
		`"fetch_error":0`:         {sources.Entry{Channel: sources.Community, URL: url, LocalPath: "~/gone/SKILL.md"}, LocalMissing, 2},
		"needs npm_package":       {sources.Entry{Channel: sources.NPM}, ConfigError, 2},
		"needs pip_packages":      {sources.Entry{Channel: sources.Pip, Details: sources.Details{PipPackages: []string{"--pre"}}}, ConfigError, 2},
	} {
		m := newMachine(t, c.entry, nil)
		m.expect(m.check(), c.status, c.exit, part)
	}
}

func TestBadRepliesAreNamedAndChangeNothing(t *testing.T) {
	reply := func(status int, body string, header ...string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			if len(header) > 0 {
				w.Header().Set(header[0], header[1])
			}
			w.WriteHeader(status)
			_, _ = io.WriteString(w, body)
		}
	}
	huge := second + strings.Repeat("x", source.MaxDocumentBytes)
	for cause, handler := range map[string]http.HandlerFunc{
		"HTTP 404 Not Found: the file has moved": reply(404, second),
		"rate limited; try again later (Retry-A": reply(429, "", "Retry-After", "60"),
		"HTTP 503":                               reply(503, second),
		"HTTP 206":                               reply(206, second),
		"an HTML page":                           reply(200, "\n<!DOCTYPE html><title>Sign in</title>", "Content-Type", "text/plain"),
		"not valid UTF-8":                        reply(200, second+"caf\xe9"),
		"cut off":                                reply(200, second, "Content-Length", "5000"),
		"larger than the limit of 1 MiB":         reply(200, huge),
		"larger than the limit":                  reply(200, huge, "Content-Length", fmt.Sprint(len(huge))),
		"more than 5 redirects":                  reply(302, "", "Location", "/again"),
	} {
		m := following(t, serve(t, handler), first, first)
		before := testenv.Contents(t, m.dir)
		m.expect(m.apply(), FetchError, 2, cause, `"fetch_error":1`)
		m.expectFiles(".", before)
	}
}

func TestAReplyThatStallsTimesOut(t *testing.T) {
	m := following(t, serve(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, second)
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}), first, first)
	m.timeout = 50 * time.Millisecond
	m.expect(m.check(), FetchError, 2, "timed out")
}

func TestARedirectIsFollowedAndShownWithoutItsQuery(t *testing.T) {
	moved := served(t, second)
	m := following(t, serve(t, http.RedirectHandler(moved+"?signature=x", http.StatusMovedPermanently).ServeHTTP), first, first)
	m.expect(m.check(), Available, 1, `"redirected_to":"`+moved+`"`)
}

func TestChecksRunAtOnceAndReportProgress(t *testing.T) {
	// No reply comes until every request has arrived.
	var arrived sync.WaitGroup
	arrived.Add(checksAtOnce)
	url := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		arrived.Done()
		arrived.Wait()
		_, _ = io.WriteString(w, first)
	})
	entries := map[string]sources.Entry{}
	for i := range checksAtOnce {
		entries[fmt.Sprint(i)] = sources.Entry{Channel: sources.Community, URL: url, LocalPath: "~/.claude/skills/tides"}
	}
	m := following(t, url, "", first)
	m.write(sourcesFile, string(sources.Encode(entries)))
	var calls atomic.Int64
	m.Progress = func(int, int) { calls.Add(1) }
	m.expect(m.check(), UpToDate, 0, fmt.Sprintf(`"up_to_date":%d`, checksAtOnce))
	if calls.Load() != checksAtOnce {
		t.Errorf("progress was reported %d times", calls.Load())
	}
}

func TestThePlanNamesNewErrorsAndWiderTools(t *testing.T) {
	local := testenv.Skill("tides", "allowed-tools: Read\n", "One.\n")
	m := following(t, served(t, testenv.Skill("Tides", "allowed-tools: Read Write\n", "One.\U000E0070\n")), local, local)
	plan := m.check().Text(term.Style{})
	for _, part := range []string{"major change (frontmatter: ", "widens allowed-tools: now grants Write", "adds a lint error: tides/SKILL.md:2:", "[hidden-unicode]"} {
		if !strings.Contains(plan, part) {
			t.Errorf("%q is not in the plan:\n%s", part, plan)
		}
	}
}

func TestAnErrorThatWasThereIsNotNew(t *testing.T) {
	local := testenv.Skill("Tides", "", "One.\n")
	m := following(t, served(t, local+"Two.\n"), local, local)
	m.expect(m.check(), Available, 1, `"new_errors":[]`)
}

func TestAProjectsFileHasNoSayOutsideTheProject(t *testing.T) {
	m := following(t, served(t, second), first, first)
	m.write("project/.claude/skill-sources.json", testenv.Read(t, m.dir, sourcesFile))
	m.write(sourcesFile, `{"skills":{}}`)
	m.expect(m.apply(), ConfigError, 2, "outside the project")
	m.expectSkill(first)
	m.SourcesPath = m.dir + "/project/.claude/skill-sources.json"
	m.expect(m.apply(), UpToDate, 0)
	m.expectSkill(second)
}

func TestSkeletonListsOnlyTheUnlisted(t *testing.T) {
	m := newMachine(t, sources.Entry{Channel: sources.LocalCustom}, map[string]string{skillFile: first, "home/.agents/skills/winds/SKILL.md": testenv.Skill("winds", "", "")})
	text, count, err := m.Skeleton(t.Context())
	testenv.Must(t, err)
	want := `{"schema_version":"1.0","skills":{"winds":{"upstream_type":"local_custom","local_path":"~/.agents/skills/winds/SKILL.md"}}}` + "\n"
	if diff := cmp.Diff(want, string(text)); diff != "" || count != 1 {
		t.Errorf("%d entries (-want +got):\n%s", count, diff)
	}
}
