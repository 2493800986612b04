package shell

import (
	"strings"
	"testing"
)

func TestInterpreter(t *testing.T) {
	for text, want := range map[string]string{
		"#!/bin/sh -e\n": "sh", "#!/usr/bin/env -S A=1 python3 -u\r\n": "python3", "#! /bin/bash": "bash", "#!\n": "", "# sh\n": "",
	} {
		if got := Interpreter(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestCheckFindsThePlace(t *testing.T) {
	const script = "echo 1\nfi\n"
	if fault := Check(script); fault == nil || fault.Offset != strings.Index(script, "fi") {
		t.Errorf("got %+v", fault)
	}
}

func TestScriptInLatin1(t *testing.T) {
	const sound = "# a\xf1adir\necho '\xe9\ufffd'\n"
	if fault := Check(sound); fault != nil {
		t.Errorf("got %+v", fault)
	}
	if fault := Check(sound + "fi\n"); fault == nil || fault.Offset != len(sound) {
		t.Errorf("got %+v, want a fault at %d", fault, len(sound))
	}
}

func TestDeepNestingIsNotJudged(t *testing.T) {
	for _, opening := range []string{"$(", "{ ", "${a:-", "if "} {
		if fault := Check(strings.Repeat(opening, 1<<20)); fault != nil {
			t.Errorf("%q: got %+v", opening, fault)
		}
	}
}

func FuzzCheck(f *testing.F) {
	f.Add("#!/bin/sh\nfor a in `b` $((1+${c[0]})); do cat <<E\n$a\nE\ndone; exit\n")
	f.Fuzz(func(t *testing.T, text string) {
		IsScript("a.sh", text)
		if fault := Check(text); fault != nil && (fault.Offset < 0 || fault.Offset > len(text)) {
			t.Errorf("%+v lies outside the text", fault)
		}
	})
}
