package convert

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/testenv"
)

func TestPortableKeepsOnlyTheStandardKeys(t *testing.T) {
	p := newProject(t, "when_to_use: Also for boats.\nlicense: MIT\nversion: 1.10\ndisable-model-invocation: true\npaths: [a]\n"+
		"allowed-tools: [Read, Grep]\nmetadata:\n  author: me\n", "Text.\n")
	p.write("skills/tides/run.sh", "#!/bin/sh\n")
	plan := p.convert(Options{To: Portable})
	p.expect("dist/tides", map[string]string{
		"run.sh": "#!/bin/sh\n",
		"SKILL.md": "---\nname: tides\ndescription: Handles tides work. Use when asked about tides. Also for boats.\nlicense: MIT\nallowed-tools: Read Grep\n" +
			"metadata:\n  author: me\n  version: \"1.10\"\n  disable-model-invocation: \"true\"\n---\nMARK\nText.\n",
	})
	expectWarning(t, plan, "RESTRICTION LOST: disable-model-invocation")
	expectEqual(t, "field paths", plan.Dropped[len(plan.Dropped)-1])
}

func TestWhenToUseNeverOverfillsTheDescription(t *testing.T) {
	p := newProject(t, "when_to_use: "+strings.Repeat("é", 977)+"\n", "")
	expectWarning(t, p.convert(Options{To: Portable}), "past 1,024 characters")
	p = newProject(t, "when_to_use: "+strings.Repeat("é", 976)+"\n", "")
	expectEqual(t, []string{}, p.convert(Options{To: Portable}).Warnings)
}

func TestPortableNeverWritesIntoTheSkill(t *testing.T) {
	p := newProject(t, "", "")
	for _, out := range []string{"skills", "skills/tides", "skills/tides/dist"} {
		if _, err := p.plan(Options{To: Portable, Out: p.dir + "/" + out, Force: true}); err == nil {
			t.Errorf("--out %s was accepted", out)
		}
	}
}

func TestAFileAddedToThePortableCopyIsBackedUp(t *testing.T) {
	p := newProject(t, "", "")
	p.convert(Options{To: Portable})
	p.write("dist/tides/mine.md", "mine")
	expectWarning(t, p.convert(Options{To: Portable}), "the old folder is kept")
	if kept, _ := filepath.Glob(p.dir + "/.agents/skill-backups/tides-*/mine.md"); len(kept) != 1 {
		t.Errorf("backups: %v", kept)
	}
}

func TestTheArchiveHoldsOneFolder(t *testing.T) {
	p := newProject(t, "", "Text.\n")
	testenv.Write(t, p.dir+"/skills/tides", map[string]string{"run.sh": "#!/bin/sh\n", "also.sh": "-> run.sh", "evals/evals.json": "{}"})
	expectEqual(t, []string{"file evals/evals.json"}, p.convert(Options{To: Portable, Zip: true}).Dropped)
	content, err := folder.Unzip([]byte(testenv.Read(t, p.dir, "dist/tides.zip")))
	testenv.Must(t, err)
	kinds := map[string]folder.Kind{}
	for _, file := range content {
		kinds[file.Name] = file.Kind
	}
	expectEqual(t, map[string]folder.Kind{"tides/SKILL.md": folder.Plain, "tides/also.sh": folder.Executable, "tides/run.sh": folder.Executable}, kinds)

	p.write("skills/tides/inner/SKILL.md", testenv.Skill("inner", "", ""))
	if _, err := p.plan(Options{To: Portable, Zip: true}); err == nil || !strings.Contains(err.Error(), "claude.ai would refuse") {
		t.Errorf("with a second SKILL.md: error %v", err)
	}
}
