// Package sources knows where installed skills came from. It reads and edits
// skill-sources.json, fetches from the places named there, and hashes skills.
package sources

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

const schemaVersion = "1.0"

// PathIn returns the sources file of a home folder or a project.
func PathIn(base string) string { return path.Join(base, ".claude", "skill-sources.json") }

// Channel is a kind of upstream.
type Channel string

// The channels. Install records the first three, which cover a whole folder.
const (
	Git               Channel = "git"
	Folder            Channel = "folder"
	Zip               Channel = "zip"
	GitHubRaw         Channel = "github_raw"
	AnthropicOfficial Channel = "anthropic_official"
	Microsoft         Channel = "microsoft"
	Community         Channel = "community"
	NPM               Channel = "npm"
	Pip               Channel = "pip"
	LocalCustom       Channel = "local_custom"
)

// Channels lists every channel.
var Channels = []Channel{Git, Folder, Zip, GitHubRaw, AnthropicOfficial, Microsoft, Community, NPM, Pip, LocalCustom}

// IsWholeFolder reports whether the channel brings more than a SKILL.md.
func (c Channel) IsWholeFolder() bool { return c == Git || c == Folder || c == Zip }

// Entry is what the file says of one skill.
type Entry struct {
	Channel     Channel  `json:"upstream_type,omitempty"`
	URL         string   `json:"upstream_url,omitempty"`
	LocalPath   string   `json:"local_path,omitempty"`
	Details     Details  `json:"type_specific_metadata,omitzero"`
	Status      string   `json:"status,omitempty"`
	LastChecked string   `json:"last_checked,omitempty"`
	LastUpdated string   `json:"last_updated,omitempty"`
	Baseline    Baseline `json:"baseline,omitzero"`
}

// Details are the settings of an entry's channel.
type Details struct {
	// Ref is the branch, tag or commit to follow.
	Ref string `json:"ref,omitempty"`
	// Subfolder is where the skill lies in its repository, archive or folder.
	Subfolder string `json:"subfolder,omitempty"`
	// Copies are further folders that hold the skill in place of a link.
	Copies      []string `json:"copies,omitempty"`
	NPMPackage  string   `json:"npm_package,omitempty"`
	InstallDir  string   `json:"install_dir,omitempty"`
	PipPackages []string `json:"pip_packages,omitempty"`
}

// Baseline is what both sides held when they were last brought together.
type Baseline struct {
	Upstream   string `json:"sha256"`
	Ref        string `json:"ref"`
	RecordedAt string `json:"recorded_at"`
	Note       string `json:"note"`
	Local      string `json:"local_sha256"`
	// Hooked is the upstream's hash with "(hook)" for its description.
	Hooked string `json:"hook_sha256"`
}

// Listed is an entry with its name. Err is set when it has the wrong shape.
type Listed struct {
	Name string
	Entry
	Err error
}

// File is a sources file.
type File struct {
	// Path is the file, and Base the folder that relative paths start from.
	Path, Base string
	Home       string
}

// Read returns the entries, sorted by name. A missing file is [fs.ErrNotExist].
func (f File) Read() ([]Listed, error) {
	file, err := source.Read(source.Disk{}, f.Path, jsonx.MaxFileBytes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Path, source.Cause(err))
	}
	return decode(file)
}

func decode(file *source.File) ([]Listed, error) {
	root, err := parse(file)
	if err != nil {
		return nil, err
	}
	var entries []Listed
	for _, field := range root.Get("skills").Entries() {
		listed := Listed{Name: field.Key}
		err := jsonx.Decode(source.New(file.Path, []byte(file.Slice(field.Value.Span))), &listed.Entry)
		if fault, ok := errors.AsType[*jsonx.Error](err); ok {
			at := field.Value.Span.Start + fault.Span.Start
			listed.Err = &jsonx.Error{File: file, Span: source.Span{Start: at, End: at}, Message: fault.Message}
		}
		entries = append(entries, listed)
	}
	slices.SortFunc(entries, func(a, b Listed) int { return cmp.Compare(a.Name, b.Name) })
	return entries, nil
}

// parse refuses repeated keys: an edit could only keep one of their values.
func parse(file *source.File) (*tree.Node, error) {
	fault := func(at source.Span, message string) (*tree.Node, error) {
		return nil, &jsonx.Error{File: file, Span: at, Message: message}
	}
	if file.InvalidAt >= 0 {
		return fault(source.Span{Start: file.InvalidAt}, "the text is not valid UTF-8")
	}
	root, problems := jsonx.Parse(file.Text)
	version, skills := root.Get("schema_version"), root.Get("skills")
	major, _, _ := strings.Cut(version.Scalar(), ".")
	switch {
	case len(problems) > 0:
		return fault(problems[0].Span, problems[0].Message)
	case version != nil && major != "1":
		return fault(version.Span, fmt.Sprintf("schema_version is %s; this release reads version 1", file.Slice(version.Span)))
	case skills == nil:
		return fault(root.Span, `the file must be an object with the key "skills"`)
	case skills.Kind != tree.Map:
		return fault(skills.Span, fmt.Sprintf(`"skills" is %s; it must map each skill's name to its source`, skills.Kind))
	}
	return root, nil
}

// Abs resolves a path that the file holds.
func (f File) Abs(stored string) string {
	if stored == "~" || strings.HasPrefix(stored, "~/") || strings.HasPrefix(stored, `~\`) {
		return source.Abs(f.Home, "."+strings.ReplaceAll(stored[1:], `\`, "/"))
	}
	return source.Abs(f.Base, stored)
}

// Stored returns a path as the file holds it, so that it survives a move of
// the project or the home folder.
func (f File) Stored(full string) string {
	switch {
	case f.Base != f.Home && source.Within(f.Base, full):
		return source.Rel(f.Base, full)
	case f.Base == f.Home && source.Within(f.Home, full):
		return "~/" + source.Rel(f.Home, full)
	}
	return full
}

// Origin returns the place that an entry of a whole folder names.
func (f File) Origin(entry Entry) Origin {
	origin := Origin{Channel: entry.Channel, Location: entry.URL, Ref: entry.Details.Ref, Subfolder: entry.Details.Subfolder}
	if !isRemote(entry.URL) {
		origin.Location = f.Abs(entry.URL)
	}
	return origin
}

// Entry is the reverse of [File.Origin]. It leaves passwords and tokens out.
func (f File) Entry(origin Origin) Entry {
	entry := Entry{Channel: origin.Channel, URL: Redact(origin.Location), Details: Details{Ref: origin.Ref, Subfolder: origin.Subfolder}}
	if !isRemote(origin.Location) {
		entry.URL = f.Stored(origin.Location)
	}
	return entry
}

// Encode returns entries as a sources file holds them.
func Encode(entries map[string]Entry) json.RawMessage {
	return append(jsonx.Encode(struct {
		Version string           `json:"schema_version"`
		Skills  map[string]Entry `json:"skills"`
	}{schemaVersion, entries}), '\n')
}
