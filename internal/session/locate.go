package session

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/skilllint/skilllint/internal/prompt"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/loader/source"
)

// Transcript is the file to review.
type Transcript struct {
	Path  string
	Track Track
}

// Track is how a transcript was chosen.
type Track string

// The tracks, in order of precedence.
const (
	Named   Track = "jsonl_flag"
	Current Track = "session_id"
	Only    Track = "only_transcript"
	Picked  Track = "confirmed"
)

// How words the track.
func (t Transcript) How() string {
	return map[Track]string{Named: "named by --jsonl", Current: "the current session", Only: "the only transcript of this folder", Picked: "your choice"}[t.Track]
}

// Locator finds the transcript of a session that ran in a folder.
type Locator struct {
	// Projects is ~/.claude/projects.
	Projects string
	// Folders are where the session may have started, the likeliest first.
	Folders   []string
	SessionID string
	// Asker lists several transcripts, and with Confirm offers them.
	Asker   prompt.Asker
	Confirm bool
}

type candidate struct {
	path     string
	modified time.Time
}

// Find takes the current session, else the only one, else the user's choice.
func (l Locator) Find() (Transcript, error) {
	var found []candidate
	for _, folder := range l.Folders {
		here := l.transcriptsOf(folder)
		for _, c := range here {
			if path.Base(c.path) == l.SessionID+extension {
				return Transcript{c.path, Current}, nil
			}
		}
		if len(found) == 0 {
			found = here
		}
	}
	switch len(found) {
	case 0:
		return Transcript{}, fmt.Errorf("no transcript in %s; name one with --jsonl", path.Join(l.Projects, dashed(l.Folders[0])))
	case 1:
		return Transcript{found[0].path, Only}, nil
	}
	slices.SortFunc(found, func(a, b candidate) int { return cmp.Or(b.modified.Compare(a.modified), cmp.Compare(a.path, b.path)) })
	return l.choose(found)
}

func (l Locator) choose(found []candidate) (Transcript, error) {
	const offered = 5
	total := len(found)
	found = found[:min(total, offered)]
	var list strings.Builder
	for i, c := range found {
		fmt.Fprintf(&list, "\n  %d. %s  %s", i+1, c.modified.Format("2006-01-02 15:04"), term.Clean(c.path))
	}
	fmt.Fprintf(l.Asker.Out, "The newest transcripts:%s\n", &list)
	if !l.Confirm {
		return Transcript{}, fmt.Errorf("there are %d transcripts; name one with --jsonl, or pick one with --confirm", total)
	}
	// The answer writes nothing, so a script may pipe it in.
	l.Asker.Terminal = true
	answer, err := l.Asker.Ask(fmt.Sprintf("Review which one (1 to %d)?", len(found)))
	if number, _ := strconv.Atoi(answer); number >= 1 && number <= len(found) {
		return Transcript{found[number-1].path, Picked}, nil
	} else if err != nil && !errors.Is(err, prompt.ErrNoTerminal) {
		return Transcript{}, err
	}
	return Transcript{}, errors.New("no transcript was chosen; name one with --jsonl")
}

func (l Locator) transcriptsOf(folder string) []candidate {
	if resolved, err := (source.Disk{}).RealPath(folder); err == nil {
		folder = resolved
	}
	var found []candidate
	for _, name := range l.folderNames(folder) {
		entries, _ := source.Disk{}.ReadDir(path.Join(l.Projects, name)) // At most one of the names is in use.
		for _, entry := range entries {
			file := path.Join(l.Projects, name, entry.Name())
			if info, err := (source.Disk{}).Stat(file); err == nil && !info.IsDir() && path.Ext(file) == extension {
				found = append(found, candidate{file, info.ModTime()})
			}
		}
	}
	return found
}

// folderNames returns what Claude Code may call a project. It cuts a long name
// and adds a hash that is not documented.
func (l Locator) folderNames(folder string) []string {
	const maxName = 200
	name := dashed(folder)
	names := slices.Compact([]string{strings.ReplaceAll(folder, "/", "-"), name})
	if len(name) > maxName {
		entries, _ := source.Disk{}.ReadDir(l.Projects)
		for _, entry := range entries {
			if strings.HasPrefix(entry.Name(), name[:maxName]) && !slices.Contains(names, entry.Name()) {
				names = append(names, entry.Name())
			}
		}
	}
	return names
}

// dashed turns each UTF-16 unit that is no ASCII letter or digit into "-".
func dashed(folder string) string {
	var name []byte
	for _, unit := range utf16.Encode([]rune(folder)) {
		if !('0' <= unit && unit <= '9' || 'a' <= unit && unit <= 'z' || 'A' <= unit && unit <= 'Z') {
			unit = '-'
		}
		name = append(name, byte(unit))
	}
	return string(name)
}
