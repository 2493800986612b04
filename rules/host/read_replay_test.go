package host_test

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"path"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/host"
)

var runHosts = []host.ID{host.ClaudeCode, host.Codex, host.Gemini, host.OpenCode, host.OpenClaw}

func skillOf(file, text string) *skill.Skill {
	return skill.Parse(source.New(file, []byte(text)), skill.Place{})
}

// replay compares the models with recorded results: a path, perhaps a text, and
// for each host the description that it ended up with, or null.
func replay(t *testing.T, records io.Reader, dir string, least int) {
	t.Helper()
	count := 0
	for decoder := json.NewDecoder(records); decoder.More(); count++ {
		var record map[string]*string
		testenv.Must(t, decoder.Decode(&record))
		file := path.Join(dir, *record["path"])
		if record["text"] == nil {
			record["text"] = new(testenv.Read(t, file))
		}
		s := skillOf(file, *record["text"]).Head()
		for _, id := range runHosts {
			model := host.Get(id)
			outcome := model.Place([]*skill.Skill{s}, host.Scene{})[0]
			reading := outcome.Reading
			loads := reading.Loads() && (id != host.ClaudeCode || reading.Verdict != host.Hidden) && model.JudgeKeys(s).Worse(outcome.Placement).Verdict != host.Rejected
			switch want := record[string(id)]; {
			case loads != (want != nil):
				t.Errorf("%s: %s: predicted %s (%s); the host loads it: %v", *record["path"], id, reading.Verdict, reading.Reason, want != nil)
			case loads && strings.Join(strings.Fields(reading.Description), " ") != *want:
				t.Errorf("%s: %s: predicted %q; the host has %q", *record["path"], id, reading.Description, *want)
			}
		}
	}
	if count < least {
		t.Errorf("replayed %d records, want at least %d", count, least)
	}
}

func TestReplayFixtures(t *testing.T) {
	dir := testenv.Module("fixtures", "hosts")
	for name, least := range map[string]int{"observed.jsonl": 80, "frontmatter.jsonl": 220} {
		t.Run(name, func(t *testing.T) {
			replay(t, strings.NewReader(testenv.Read(t, dir, name)), dir+"/skills", least)
		})
	}
}

func TestReplayCorpus(t *testing.T) {
	records, err := gzip.NewReader(strings.NewReader(testenv.Read(t, testenv.Shared(t, "corpus", "observed.jsonl.gz"))))
	testenv.Must(t, err)
	replay(t, records, testenv.Corpus(t), 1600)
}
