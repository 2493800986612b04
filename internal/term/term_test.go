package term

import (
	"encoding/json"
	"strings"
	"testing"
)

const hostile = "a\x1b[2J\n::error::b ##[group] \u009b\u202e\U000E0041"

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		hostile + "\xff":     `a\x1b[2J\n\x3a:error::b \x23#[group] \u{9b}\u{202e}\u{e0041}\xff`,
		"std::vector 한글 👩‍💻": "std::vector 한글 👩‍💻",
	} {
		if got := Clean(text); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestJSONIsSafeToPrintAndDecodesTheSame(t *testing.T) {
	var out strings.Builder
	var back string
	if err := WriteJSON(&out, hostile); err != nil || json.Unmarshal([]byte(out.String()), &back) != nil || back != hostile {
		t.Fatalf("got %q back from %s, %v", back, out.String(), err)
	}
	if strings.ContainsAny(out.String(), "\x1b\u009b\u202e\U000E0041") || strings.Contains(out.String(), "##[") {
		t.Errorf("unsafe: %q", out.String())
	}
}

func TestTableAlignsWideAndStyledCells(t *testing.T) {
	red := Style{Colour: true}.Red("a")
	if got, want := Table([][]string{{"한글", "x"}, {red, "y"}}), "한글  x\n"+red+"     y\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := Truncate("한글말씀", 6); got != "한글…" {
		t.Errorf("got %q", got)
	}
}
