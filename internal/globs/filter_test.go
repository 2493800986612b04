package globs

import (
	"strings"
	"testing"
)

func TestFilter(t *testing.T) {
	for _, c := range []struct{ pattern, matches, misses string }{
		{"vendor", "vendor a/vendor a/vendor/b/SKILL.md", "vendors a/my-vendor"},
		{"vendor/", "a/vendor/b", "b"},
		{"./vendor", "vendor/a", "a/vendor"},
		{"/vendor", "vendor/a", "a/vendor"},
		{"skills/old-*", "skills/old-a/SKILL.md", "x/skills/old-a skills/new"},
		{"**/test/**", "test/a a/b/test/c/d", "tests/a"},
		{"*.{md,mdc}", "a.md x/a.mdc", "a.txt"},
		{"{a,b/c}", "x/a b/c/d", "x/b/c"},
		{"v[a-z0-9_]", "va v7 v_", "vA v-"},
		{"v[^a-c]", "vd v- v] v!", "vb"},
		{`v[\]!-]`, "v] v! v-", "va"},
		{"??.md", "한글.md", "abc.md"},
		{".*", ".git/a", "../a"},
	} {
		filter, err := NewFilter([]string{c.pattern})
		if err != nil {
			t.Errorf("%s: %v", c.pattern, err)
			continue
		}
		for want, paths := range map[bool]string{true: c.matches, false: c.misses} {
			for path := range strings.FieldsSeq(paths) {
				if filter.Match(path) != want {
					t.Errorf("%q on %q: want %t", c.pattern, path, want)
				}
			}
		}
	}
	if (*Filter)(nil).Match("a") {
		t.Error("a nil filter matched")
	}
}

func TestFilterRefuses(t *testing.T) {
	for pattern, says := range map[string]string{
		"": "empty", "0{": "never closed", "[a": "never closed",
		strings.Repeat("*a", 12): "limit is 6", strings.Repeat("{a,a}", 22): "1,000",
	} {
		if _, err := NewFilter([]string{pattern}); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: got %v, want %q", pattern, err, says)
		}
	}
}
