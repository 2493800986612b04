package adrlog

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/internal/yamlx"
	"github.com/skilllint/skilllint/loader/source"
)

// Store changes the logs of one folder of records, each under its lock.
type Store struct {
	Dir    string
	Now    time.Time
	DryRun bool
	Writer safefile.Writer
}

// Saved is a change to a log; in a dry run, one that would be made.
type Saved struct {
	// Path is the file that is written: the Log, or a recovery file beside it.
	Path, Log string
	Round     int
	// Malformed says why the log was left alone and Path is a recovery file.
	Malformed     string
	Before, After []byte
}

// Append adds a round. It refuses an approvable one while an issue is pending.
func (s Store) Append(entry Entry) (Saved, error) { return s.append(entry, nil) }

// append calls prepare, if set, once the log is read and locked.
func (s Store) append(entry Entry, prepare func(*editor, *Entry)) (Saved, error) {
	entry = entry.withDefaults(s.Now)
	if entry.Number = 1; prepare == nil && entry.Conclusion == Approvable && len(pendingIn(entry.Round)) > 0 {
		// Refused before the lock makes any folder.
		return Saved{}, fmt.Errorf("the round cannot be approvable: %s of its own issues would be pending; give each an outcome", words.Number(len(pendingIn(entry.Round))))
	}
	return s.change(entry.ADR, func(log *Log, saved *Saved) (*editor, error) {
		if log == nil {
			log = newLog(saved.Path, entry)
		} else if fault, malformed := log.malformation(); malformed {
			saved.Malformed = fmt.Sprintf("line %d: %s", log.File.LineOf(fault.Span.Start), fault.Message)
			saved.Path, saved.Before = s.recoveryPath(saved.Path), nil
			log = newLog(saved.Path, entry)
		}
		e := &editor{Log: log}
		entry.Number = log.nextRound()
		if saved.Round = entry.Number; prepare != nil {
			prepare(e, &entry)
		}
		if pending := pendingIn(log.Rounds...); entry.Conclusion == Approvable && len(pending) > 0 {
			return nil, fmt.Errorf(`the round cannot be approvable with %s pending: %s; see "skilllint adr resolve"`, words.Count(len(pending), "issue"), words.Some(pending, 5))
		}
		e.appendRound(entry)
		return e, nil
	})
}

func newLog(file string, entry Entry) *Log {
	text := fmt.Sprintf("---\nadr: %d\ntitle: %s\nreviews: []\n---\n# ADR-%03d Review Log\n", entry.ADR, yamlx.Quote(entry.Title), entry.ADR)
	return Parse(source.New(file, []byte(text)))
}

// recoveryPath is called under the log's lock, so the name stays free.
func (s Store) recoveryPath(log string) string {
	for now := s.Now.UTC(); ; now = now.Add(time.Millisecond) {
		stamp := strings.NewReplacer(":", "-", ".", "-").Replace(now.Format(timeLayout))
		file := strings.TrimSuffix(log, "md") + stamp + ".md"
		if _, err := (source.Disk{}).Lstat(file); err != nil {
			return file
		}
	}
}

// Resolve changes the outcome of one issue and, if given, where it was addressed.
func (s Store) Resolve(adr, round int, id, outcome, addressedIn string) (Saved, error) {
	if _, err := (source.Disk{}).Stat(PathOf(s.Dir, adr)); err != nil {
		return Saved{}, err
	}
	return s.change(adr, func(log *Log, saved *Saved) (*editor, error) {
		if log == nil {
			return nil, fs.ErrNotExist
		}
		if fault, malformed := log.malformation(); malformed {
			return nil, fmt.Errorf("line %d: %s", log.File.LineOf(fault.Span.Start), fault.Message)
		}
		issue, err := log.find(round, id)
		if err != nil {
			return nil, err
		}
		e, unclosed := &editor{Log: log}, len(log.Unclosed())
		if e.setOutcome(issue, outcome, addressedIn); len(log.Unclosed()) > unclosed {
			return nil, fmt.Errorf("%s cannot be pending again, since the record was then approved; record it in a new round", id)
		}
		saved.Round = round
		return e, nil
	})
}

func (l *Log) find(number int, id string) (*Issue, error) {
	var rounds, ids []string
	var found []*Issue
	for _, round := range l.Rounds {
		rounds = append(rounds, fmt.Sprint(round.Number))
		for i, issue := range round.Issues {
			if round.Number != number {
				break
			}
			if ids = append(ids, issue.ID); issue.ID == id {
				found = append(found, &round.Issues[i])
			}
		}
	}
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return nil, fmt.Errorf("round %d has %d issues with the id %q", number, len(found), id)
	case !slices.Contains(rounds, fmt.Sprint(number)):
		return nil, fmt.Errorf("there is no round %d; the log has %s", number, listOrNone(rounds))
	default:
		return nil, fmt.Errorf("round %d has no issue %q; it has %s", number, id, listOrNone(ids))
	}
}

func listOrNone(items []string) string {
	if len(items) == 0 {
		return "none"
	}
	return words.Some(items, 20)
}

// change hands edit the log, or nil when there is none yet, and writes the
// result. Its error is an [fs.PathError] that names the log.
func (s Store) change(adr int, edit func(*Log, *Saved) (*editor, error)) (saved Saved, err error) {
	file := PathOf(s.Dir, adr)
	defer func() {
		if err != nil {
			err = &fs.PathError{Op: "change", Path: file, Err: source.Cause(err)}
		}
	}()
	if !s.DryRun {
		unlock, err := safefile.Lock(file)
		if err != nil {
			return saved, err
		}
		defer unlock()
	}
	var log *Log
	saved.Path, saved.Log = file, file
	if saved.Before, err = (source.Disk{}).ReadFile(file, MaxBytes); err == nil {
		log = Parse(source.New(file, saved.Before))
	} else if !errors.Is(err, fs.ErrNotExist) {
		return saved, err
	}
	e, err := edit(log, &saved)
	if err != nil {
		return saved, err
	}
	if saved.After, err = e.bytes(); err != nil || s.DryRun {
		return saved, err
	}
	return saved, s.Writer.Replace(saved.Path, saved.Before, saved.After)
}
