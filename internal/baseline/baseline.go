// Package baseline records a project's present findings, so that only new ones
// are reported.
package baseline

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules/diag"
)

const version = 1

// Baseline is a baseline file.
type Baseline struct {
	// dir is the folder that the paths start from: the file's own.
	dir     string
	entries map[key]Entry
}

// Entry is a fault that is known, and how often it stands in its file.
type Entry struct {
	Path        string `json:"path"`
	Rule        string `json:"rule"`
	Fingerprint string `json:"fingerprint"`
	Count       int    `json:"count"`
	// Message is for the reader of the file; it is not compared.
	Message string `json:"message"`
}

type key struct{ path, rule, fingerprint string }

func (e Entry) key() key { return key{e.Path, e.Rule, e.Fingerprint} }

type stored struct {
	Version int      `json:"version"`
	Entries *[]Entry `json:"entries"`
}

// New returns an empty baseline that is to be stored at file.
func New(file string) *Baseline { return &Baseline{dir: path.Dir(file), entries: map[key]Entry{}} }

// Read reads a baseline file.
func Read(fsys source.FS, file string) (*Baseline, error) {
	const maxBytes = 256 << 20
	text, err := source.Read(fsys, file, maxBytes)
	if err != nil {
		return nil, err
	}
	var content stored
	if err := jsonx.Decode(text, &content); err != nil {
		return nil, err
	}
	if content.Version > version {
		return nil, fmt.Errorf("%s: this skilllint reads baseline version %d, not %d; upgrade skilllint", file, version, content.Version)
	}
	if content.Version != version || content.Entries == nil {
		return nil, fmt.Errorf(`%s: this is no baseline: it lacks "version" or "entries"`, file)
	}
	b := New(file)
	for _, entry := range *content.Entries {
		entry.Count += b.entries[entry.key()].Count
		b.entries[entry.key()] = entry
	}
	return b, nil
}

// Bytes returns the file's content.
func (b *Baseline) Bytes() ([]byte, error) {
	entries := sorted(b.entries)
	var out bytes.Buffer
	err := term.WriteJSON(&out, stored{Version: version, Entries: &entries})
	return out.Bytes(), err
}

// Checked reports whether a run would have found a rule's fault in a file.
type Checked func(rule, file string) bool

// Record replaces the entries that a run checked with its findings, and returns
// how many it recorded. A crash is never recorded.
func (b *Baseline) Record(fsys source.FS, findings []diag.Finding, checked Checked) (recorded int) {
	maps.DeleteFunc(b.entries, func(k key, _ Entry) bool { return checked(k.rule, source.Abs(b.dir, k.path)) })
	fresh := map[key]Entry{}
	for i, fingerprint := range diag.Fingerprints(fsys, findings) {
		if findings[i].Rule == "internal-error" {
			continue
		}
		entry := b.entryFor(findings[i], fingerprint)
		entry.Count = fresh[entry.key()].Count + places(findings[i])
		fresh[entry.key()] = entry
		recorded++
	}
	maps.Copy(b.entries, fresh)
	return recorded
}

// Filter returns the findings that are not in the baseline, and the entries
// that the run checked and no longer found, in full or in part.
func (b *Baseline) Filter(fsys source.FS, findings []diag.Finding, checked Checked) (fresh []diag.Finding, obsolete []Entry) {
	left := maps.Clone(b.entries)
	for i, fingerprint := range diag.Fingerprints(fsys, findings) {
		id := b.entryFor(findings[i], fingerprint).key()
		entry := left[id]
		if entry.Count -= places(findings[i]); entry.Count < 0 {
			fresh = append(fresh, findings[i])
		}
		left[id] = entry
	}
	maps.DeleteFunc(left, func(k key, entry Entry) bool { return entry.Count <= 0 || !checked(k.rule, source.Abs(b.dir, k.path)) })
	return fresh, sorted(left)
}

// places counts a finding with the repeats that it gathers, so that one more
// link to a missing file is new.
func places(finding diag.Finding) int {
	count := 1
	for _, related := range finding.Related {
		if related.File == finding.File {
			count++
		}
	}
	return count
}

func (b *Baseline) entryFor(finding diag.Finding, fingerprint string) Entry {
	// Bytes that are not UTF-8 would not survive JSON.
	file := string([]rune(source.Rel(b.dir, finding.File)))
	return Entry{Path: file, Rule: finding.Rule, Fingerprint: fingerprint, Message: finding.Message}
}

func sorted(entries map[key]Entry) []Entry {
	list := slices.AppendSeq(make([]Entry, 0, len(entries)), maps.Values(entries))
	slices.SortFunc(list, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Fingerprint, b.Fingerprint))
	})
	return list
}
