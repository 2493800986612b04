package prompt

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestConfirmReadsOneLineAndDefaultsToNo(t *testing.T) {
	var out strings.Builder
	asker := Asker{In: strings.NewReader("y\n\n YES \r\nyep\nn\n"), Out: &out, Terminal: true}
	var got []bool
	for range 6 {
		agreed, err := asker.Confirm("Write?")
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, agreed)
	}
	if diff := cmp.Diff([]bool{true, false, true, false, false, false}, got); diff != "" {
		t.Error(diff)
	}
	if want := strings.Repeat("Write? [y/N] ", 6) + "\n"; out.String() != want {
		t.Errorf("asked %q, want %q", out.String(), want)
	}
}

func TestNobodyToAsk(t *testing.T) {
	underHook := func(name string) string { return map[string]string{"PRE_COMMIT": "1"}[name] }
	for _, asker := range []Asker{{In: strings.NewReader("y\n")}, {Terminal: true, Getenv: underHook}} {
		if agreed, err := asker.Confirm("Write?"); agreed || !errors.Is(err, ErrNoTerminal) {
			t.Errorf("got %t, %v; want ErrNoTerminal", agreed, err)
		}
		asker.Yes = true
		if agreed, err := asker.Confirm("Write?"); !agreed || err != nil {
			t.Errorf("with --yes got %t, %v", agreed, err)
		}
	}
}
