package sources

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
)

func nowhere(string) string { return "" }

func TestParseOrigin(t *testing.T) {
	for typed, want := range map[string]Origin{
		"https://example.com/a.git#v1":                         {Git, "https://example.com/a.git", "v1", ""},
		"git@example.com:a/b.git":                              {Git, "git@example.com:a/b.git", "", ""},
		"https://example.com/a.zip?x=1":                        {Zip, "https://example.com/a.zip?x=1", "", ""},
		"https://github.com/o/r/tree/main/skills/tides":        {Git, "https://github.com/o/r", "main", "skills/tides"},
		"https://github.com/o/r/blob/v2/skills/tides/SKILL.md": {Git, "https://github.com/o/r", "v2", "skills/tides"},
	} {
		if got, err := ParseOrigin(typed, nowhere); err != nil || got != want {
			t.Errorf("%s: got %+v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{
		"ext::program", "fd::3", "missing#a:b", "custom://example.com/a", "--option=a:b", "-option", "user@-option:a", "ssh://-option/a",
		"http://example.com/a.git", "git://example.com/a", "http://example.com/a.zip", "https://github.com/o/r/tree/main/../../../x",
	} {
		if got, err := ParseOrigin(typed, nowhere); err == nil {
			t.Errorf("%s was accepted as %+v", typed, got)
		}
	}
}

func TestRedirectsStayEncryptedAndRemote(t *testing.T) {
	request := func(address string) *http.Request {
		parsed, err := url.Parse(address)
		testenv.Must(t, err)
		return &http.Request{URL: parsed}
	}
	for next, allowed := range map[string]bool{"https://example.org/b": true, "http://example.com/b": false, "http://localhost/b": false, "file:///b": false} {
		if err := checkRedirect(request(next), []*http.Request{request("https://example.com/a")}); (err == nil) != allowed {
			t.Errorf("%s: %v", next, err)
		}
	}
}

func TestEntryHoldsNoToken(t *testing.T) {
	if got := (File{}).Entry(Origin{Channel: Git, Location: "https://token@example.com/a.git"}).URL; got != "https://example.com/a.git" {
		t.Error(got)
	}
}

func TestCheckoutTakesARefAndLeavesTheHooksRepositoryAlone(t *testing.T) {
	dir := testenv.Tree(t, map[string]string{"SKILL.md": "one"})
	testenv.Git(t, dir, "init", "-q")
	testenv.Git(t, dir, "add", ".")
	testenv.Git(t, dir, "commit", "-qm", "one")
	testenv.Git(t, dir, "tag", "v1")
	testenv.Write(t, dir, map[string]string{"SKILL.md": "two"})
	testenv.Git(t, dir, "commit", "-qam", "two")
	index := testenv.Read(t, dir, ".git/index")
	t.Setenv("GIT_INDEX_FILE", dir+"/.git/index")
	for ref, want := range map[string]string{"": "two", "v1": "one"} {
		checkout, err := Origin{Channel: Git, Location: "file://" + dir, Ref: ref}.Open(t.Context(), false)
		testenv.Must(t, err)
		if got := testenv.Read(t, checkout.Dir, "SKILL.md"); got != want || len(checkout.Commit) < 40 {
			t.Errorf("ref %q: %q at %q", ref, got, checkout.Commit)
		}
		checkout.Close()
	}
	if testenv.Read(t, dir, ".git/index") != index {
		t.Error("the index was written")
	}
	if _, err := (Origin{Channel: Git, Location: dir, Ref: "--option"}).Open(t.Context(), false); err == nil || !strings.Contains(err.Error(), "not a branch") {
		t.Errorf("error %v", err)
	}
}

func TestHashIgnoresTheTriggerBlockAndTheEnds(t *testing.T) {
	const header, block = "---\nname: a\n---", "<!--trigger_conditions\npinned: true\n-->"
	want := fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(header+"\n\nBody")))
	for text, same := range map[string]bool{
		header + "\n\nBody\n\n":                          true,
		header + "\n \n\n" + block + "\n\nBody\n":        true,
		"\ufeff---\r\nname: a\r\n---\r\n\r\nBody\r\n":    true,
		header + "\n\nBody\n```\n" + block + "\n```\n":   false,
		header + "\n\nBody\n<!--trigger_conditions\nx\n": false,
	} {
		if got := FileVersion("/a/SKILL.md", []byte(text)).Hash(); (got == want) != same {
			t.Errorf("%q: same is %v", text, !same)
		}
	}
}

func FuzzParseOrigin(f *testing.F) {
	for _, seed := range []string{"https://github.com/o/r/tree/a/b#c", "u@h:p", "ssh://u@h:22/p", "ext::x", "#0000:000", "http://[::1]/a.zip"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		origin, err := ParseOrigin(typed, nowhere)
		if err != nil {
			return
		}
		_, afterColon, _ := strings.Cut(origin.Location, ":")
		if title := origin.title(); origin.Location[0] == '-' || strings.HasPrefix(afterColon, ":") || strings.Contains(title, "/") || title == ".." {
			t.Errorf("accepted %+v, titled %q", origin, title)
		}
	})
}
