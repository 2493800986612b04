package globs

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestIntersectAndContain(t *testing.T) {
	for _, c := range []struct {
		a, b, example string
		contains      bool
	}{
		{"*.ts", "src/**/*.ts", "src/a.ts", true},
		{"src/**", "*.ts", "src/a.ts", false},
		{"*.ts", "*.test.ts", "a.test.ts", true},
		{"*.{ts,tsx}", "**/*.ts", "a.ts", true},
		{"{**,x}/b", "b", "b", true},
		{"./src/*", "src/[!a]?", "src/ba", true},
		{"/etc/**", "/etc/*.conf", "/etc/a.conf", true},
		{"~/a/*", "~/*/b", "~/a/b", false},
		{"*.한", "글*", "글.한", false},
		{"*.ts", "*.tsx", "", false},
		{"a/*", "a/*/*", "", false},
		{"a/.?", "a/?.", "", false},
		{"/a/**", "a/**", "", false},
	} {
		a, b := builtin(c.a), builtin(c.b)
		if got, ok := a.Intersect(b); ok != (c.example != "") || ok && got != c.example {
			t.Errorf("%s and %s both match %q, want %q", c.a, c.b, got, c.example)
		}
		if a.Contains(b) != c.contains {
			t.Errorf("%s contains %s: want %t", c.a, c.b, c.contains)
		}
	}
}

func TestContainmentGivesUpOnExponentialPairs(t *testing.T) {
	g := builtin("*a" + strings.Repeat("?", 60))
	if g.Contains(g) {
		t.Error("2^60 subsets cannot have been searched")
	}
}

func TestCatchAll(t *testing.T) {
	for pattern, want := range map[string]bool{
		"*": true, "**": true, "**/*": true, "**/*.*": true, "/**": true, "{*,a}": true,
		"./*": false, "*/**": false, "*.x": false, "src/**": false, "~/**": false,
	} {
		if builtin(pattern).CatchAll() != want {
			t.Errorf("%s: want %t", pattern, want)
		}
	}
}

func TestMatchFileAndAnchor(t *testing.T) {
	for _, c := range []struct {
		pattern, file string
		want          bool
	}{
		{"db/*.sql", "/p/db/a.sql", true},
		{"db/*.sql", "/db/a.sql", false},
		{"~/n/*", "/h/n/a", true},
		{"~/n/*", "/p/n/a", false},
		{"/p/**", "/p/a", true},
	} {
		g := builtin(c.pattern)
		if g.MatchFile(c.file, "/p", "/h") != c.want || g.Anchor("/p", "/h").Match(c.file) != c.want {
			t.Errorf("%s on %s: want %t", c.pattern, c.file, c.want)
		}
	}
	if !builtin("*.sql").MatchFile("/elsewhere/a.sql", "/p", "") {
		t.Error("a glob for any depth missed a file outside the project")
	}
}

func TestBase(t *testing.T) {
	for pattern, want := range map[string]string{"/a/b/*.md": "/a/b", "/a/b{c,d}/e": "/a", "/*": "/", `/a/\*`: "/a/*", "*.md": "", "~/a/**": "~/a"} {
		if got, _ := builtin(pattern).Base(); got != want {
			t.Errorf("%s: got %q, want %q", pattern, got, want)
		}
	}
}

func TestSplitAndExpand(t *testing.T) {
	if diff := cmp.Diff([]Part{{"*.{a,b}", 1}, {"[,]", 10}, {`x\,y`, 15}}, Split(` *.{a,b}, [,],,x\,y`)); diff != "" {
		t.Error(diff)
	}
	got, err := Expand("a{b,{c,}}[{]{1,2}")
	if diff := cmp.Diff([]string{"ab[{]1", "ab[{]2", "ac[{]1", "ac[{]2", "a[{]1", "a[{]2"}, got); diff != "" || err != nil {
		t.Error(diff, err)
	}
}

func TestCheck(t *testing.T) {
	for _, c := range []struct{ pattern, reason, repairs string }{
		{"", "empty", ""},
		{"*.ts ", "white space", "*.ts"},
		{`src\**\*.ts`, "backslash", "src/**/*.ts"},
		{"*.@(ts|js)", "parentheses", ""},
		{"!*.md", "negate", ""},
		{`.*\.ts$`, "regular expression", ""},
		{"*.ts, *.js", "comma", "*.ts *.js"},
		{"src/[ab", "never closed", ""},
		{"*.{a,b", "never closed", ""},
		{"[z-a]", "backwards", ""},
		{"src/", "ends with", "src/**"},
		{"src//*.ts", "//", "src/*.ts"},
		{"../*.ts", "leaves", ""},
		{"a/./b", `"."`, "a/b"},
		{"a[/]b", "no path", ""},
		{strings.Repeat("é", 1025), "1,024", ""},
		{strings.Repeat("{a,b}", 10), "1,000", ""},
	} {
		_, defect := Check(c.pattern)
		if defect == nil || !strings.Contains(defect.Reason, c.reason) || strings.Join(defect.Repairs, " ") != c.repairs {
			t.Errorf("%.20q: got %+v, want %q and %q", c.pattern, defect, c.reason, c.repairs)
		}
	}
	for _, pattern := range []string{`app/\[id\]/*.tsx`, "app/(shop)/**", "a,b.txt", "./src/*", strings.Repeat("é", 1024)} {
		if _, defect := Check(pattern); defect != nil {
			t.Errorf("%.20q: %+v", pattern, defect)
		}
	}
}

func FuzzGlob(f *testing.F) {
	f.Add("src/**/*.{ts,[!a-c]?}", "*.ts")
	f.Add(`/a\[/{**,}/[]-]`, "~/**, b")
	f.Add("\x00", "\x00")
	f.Fuzz(func(t *testing.T, first, second string) {
		for _, part := range Split(first) {
			if !strings.HasPrefix(first[part.Offset:], part.Text) {
				t.Errorf("misplaced %+v", part)
			}
		}
		if filter, err := NewFilter([]string{first}); err == nil && len(second) < 20 {
			filter.Match(second)
		}
		a, _ := Check(first)
		b, _ := Check(second)
		if a == nil || b == nil {
			return
		}
		path, ok := a.Intersect(b)
		if ok && (!a.Match(path) || !b.Match(path)) {
			t.Errorf("the example %q does not match both", path)
		}
		if !ok && a.Contains(b) {
			t.Error("contained, yet disjoint")
		}
	})
}
