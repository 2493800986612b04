package scan

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"path"
	"strings"

	"github.com/skilllint/skilllint/engine"
	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/loader/gate"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// Record is one skill in a skill-index.json, the file that a loader hook reads.
type Record struct {
	Skill       string              `json:"skill"`
	SkillPath   string              `json:"skill_path"`
	Description string              `json:"description"`
	SourceKind  string              `json:"source_kind"`
	Globs       []string            `json:"file_path_globs"`
	Events      []json.RawMessage   `json:"tool_events"`
	Utterances  map[string][]string `json:"utterance_patterns"`
	HookNoOpt   bool                `json:"hook_no_opt"`
	Source      string              `json:"source,omitempty"`
	// Paths is our addition: the globs of the frontmatter's paths.
	Paths []string `json:"paths,omitempty"`
}

// RecordOf returns the record of a skill.
func RecordOf(s *skill.Skill) Record {
	r := Record{
		Skill: s.Name(), SkillPath: s.File.Path, Description: s.Description(), SourceKind: sourceKind(s), Source: s.Get("source").Scalar(),
		Globs: []string{}, Events: []json.RawMessage{}, Utterances: map[string][]string{}, HookNoOpt: s.Get("hook_no_opt").IsTrue(),
	}
	for _, pattern := range coverage.Patterns(s) {
		if pattern.InPaths {
			r.Paths = append(r.Paths, pattern.Text)
		} else {
			r.Globs = append(r.Globs, pattern.Text)
		}
	}
	if s.Trigger == nil {
		return r
	}
	for _, event := range s.Trigger.Events() {
		r.Events = append(r.Events, jsonOf(event))
	}
	for _, language := range s.Trigger.Root.Get("utterance_patterns").Entries() {
		r.Utterances[language.Key] = []string{}
		for _, phrase := range language.Value.Elements() {
			r.Utterances[language.Key] = append(r.Utterances[language.Key], phrase.Scalar())
		}
	}
	return r
}

func jsonOf(node *tree.Node) json.RawMessage {
	switch {
	case node.Is(tree.List):
		items := make([]json.RawMessage, len(node.Items))
		for i, item := range node.Items {
			items[i] = jsonOf(item)
		}
		return encode(items)
	case node.Is(tree.Map):
		fields := map[string]json.RawMessage{}
		for _, field := range node.Fields {
			fields[field.Key] = jsonOf(field.Value)
		}
		return encode(fields)
	case node.Is(tree.Null):
		return json.RawMessage("null")
	case !node.Is(tree.String) && json.Valid([]byte(node.Text)):
		return json.RawMessage(node.Text)
	}
	return encode(node.Text)
}

// encode gives JSON, which is also YAML, and in which ">" is escaped, so that
// no text closes a comment.
func encode[T any](value T) json.RawMessage {
	raw, _ := json.Marshal(value) // strings, and lists and maps of them, always encode
	return raw
}

// Index is a skill-index.json, with each record turned back into a SKILL.md so
// that the ordinary rules can judge it.
type Index struct {
	Records []Record
	Skills  []*skill.Skill

	file *source.File
	// fs holds the made-up files, over the disk.
	fs      source.FS
	origins map[string]origin
}

// origin is the record that a file was made from.
type origin struct {
	line      int
	skillPath string
}

// ReadIndex reads a list of records, bare or under "skills".
func ReadIndex(name string) (*Index, error) {
	file, err := source.Read(source.Disk{}, name, jsonx.MaxFileBytes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, source.Cause(err))
	}
	x := &Index{file: file, origins: map[string]origin{}}
	list, err := x.decode()
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for i, record := range x.Records {
		span := list.Items[i].Span
		if problem := record.problem(); problem != "" {
			return nil, &jsonx.Error{File: file, Span: span, Message: problem}
		}
		madeUp := path.Join(fmt.Sprintf("%s#%d", name, i), "-", skill.FileName)
		files[madeUp], x.origins[madeUp] = record.document(), origin{file.LineOf(span.Start), record.SkillPath}
		x.Skills = append(x.Skills, skill.Parse(source.New(madeUp, files[madeUp]), skill.Place{}))
	}
	x.fs = source.Overlay(source.Disk{}, files)
	return x, nil
}

func (x *Index) decode() (list *tree.Node, err error) {
	list, _ = jsonx.Parse(x.file.Text)
	if !list.Is(tree.Map) {
		err = jsonx.Decode(x.file, &x.Records)
	} else {
		var wrapped struct {
			Skills []Record `json:"skills"`
		}
		err = jsonx.Decode(x.file, &wrapped)
		list, x.Records = list.Get("skills"), wrapped.Skills
	}
	if err == nil && (!list.Is(tree.List) || len(list.Items) != len(x.Records)) {
		err = &jsonx.Error{File: x.file, Message: `an index is a list of records, bare or under "skills"`}
	}
	return list, err
}

func (r Record) problem() string {
	switch kind := cmp.Or(r.SourceKind, fromBlock); {
	case strings.TrimSpace(r.Skill) == "":
		return `the record has no "skill"`
	case kind != fromBlock && kind != fromFrontmatter:
		return fmt.Sprintf("source_kind must be %q or %q, not %.40q", fromBlock, fromFrontmatter, kind)
	}
	return ""
}

func (r Record) document() []byte {
	const header = "---\nname: %s\ndescription: %s\nhook_no_opt: %t\npaths: %s\n---\n"
	if r.SourceKind == fromFrontmatter {
		return fmt.Appendf(nil, header, encode(r.Skill), encode(r.Description), r.HookNoOpt, encode(append(r.Paths, r.Globs...)))
	}
	return fmt.Appendf(nil, header+"<!--trigger_conditions\nfile_path_globs: %s\ntool_events: %s\nutterance_patterns: %s\n-->\n",
		encode(r.Skill), encode(r.Description), r.HookNoOpt, encode(r.Paths), encode(r.Globs), encode(r.Events), encode(r.Utterances))
}

// Run scans the index's skills. A row names its skill_path, and an issue the
// line of the record.
func (x *Index) Run(ctx context.Context, options engine.Options, gates []*gate.File) ([]*Row, error) {
	options.FS = x.fs
	rows, err := Run(ctx, options, x.Skills, gates)
	for _, row := range rows {
		if from, ok := x.origins[row.Path]; ok {
			row.Path, row.Line = x.file.Path, from.line
			if from.skillPath != "" {
				row.Path, row.Line = from.skillPath, 1
			}
		}
		for i, issue := range row.Issues {
			if from, ok := x.origins[issue.Path]; ok {
				row.Issues[i].Path, row.Issues[i].Line = x.file.Path, from.line
			}
		}
	}
	return rows, err
}
