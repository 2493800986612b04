package sources

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/internal/safefile"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// Amend writes the fields that are set in each of changes into the entry of
// that name, under a lock. All other keys and their order stay as they are.
func (f File) Amend(writer safefile.Writer, changes map[string]Entry) error {
	patches := valueOf(Encode(changes)).get("skills")
	return f.edit(writer, func(skills *value) {
		// An entry that was removed meanwhile must not come back as a stub.
		listed := map[string]bool{}
		for _, m := range skills.members {
			listed[m.key] = true
		}
		patches.members = slices.DeleteFunc(patches.members, func(m member) bool { return !listed[m.key] })
		skills.merge(patches)
	})
}

// Record is [File.Amend] for a skill that is new, or now comes from another source.
func (f File) Record(writer safefile.Writer, name string, entry Entry) error {
	return f.edit(writer, func(skills *value) {
		skills.get(name).get("type_specific_metadata").remove("ref", "subfolder", "copies")
		skills.merge(valueOf(Encode(map[string]Entry{name: entry})).get("skills"))
	})
}

// Forget removes an entry.
func (f File) Forget(writer safefile.Writer, name string) error {
	return f.edit(writer, func(skills *value) { skills.remove(name) })
}

func (f File) edit(writer safefile.Writer, change func(skills *value)) error {
	return writer.Update(f.Path, func(old []byte) ([]byte, error) {
		if len(bytes.TrimSpace(old)) == 0 {
			old = Encode(map[string]Entry{})
		}
		return rewrite(source.New(f.Path, old), change)
	})
}

func rewrite(file *source.File, change func(skills *value)) ([]byte, error) {
	root, err := parse(file)
	if err != nil {
		return nil, err
	}
	document := newValue(file.Text, root)
	change(document.get("skills"))
	var compact, indented bytes.Buffer
	document.write(&compact)
	if err := json.Indent(&indented, compact.Bytes(), "", indentOf(file, root)); err != nil {
		return nil, err
	}
	return file.Encoding.Encode(strings.ReplaceAll(indented.String()+"\n", "\n", file.Newline())), nil
}

func indentOf(file *source.File, root *tree.Node) string {
	key := root.Fields[0].KeySpan.Start
	if before := file.Text[file.LineAt(key).Start:key]; before != "" && strings.TrimSpace(before) == "" {
		return before
	}
	return "  "
}

// value is JSON that is written back as it was spelt: an object, or any other
// value as raw text. Its methods accept nil, for an absent value.
type value struct {
	raw     string
	members []member
}

type member struct {
	key, rawKey string
	value       *value
}

func valueOf(valid json.RawMessage) *value {
	root, _ := jsonx.Parse(string(valid))
	return newValue(string(valid), root)
}

func newValue(text string, node *tree.Node) *value {
	if node.Kind != tree.Map {
		return &value{raw: text[node.Span.Start:node.Span.End]}
	}
	object := &value{}
	for _, field := range node.Fields {
		object.members = append(object.members, member{field.Key, text[field.KeySpan.Start:field.KeySpan.End], newValue(text, field.Value)})
	}
	return object
}

func (v *value) get(key string) *value {
	if v == nil {
		return nil
	}
	if at := slices.IndexFunc(v.members, func(m member) bool { return m.key == key }); at >= 0 {
		return v.members[at].value
	}
	return nil
}

func (v *value) remove(keys ...string) {
	if v != nil {
		v.members = slices.DeleteFunc(v.members, func(m member) bool { return slices.Contains(keys, m.key) })
	}
}

// merge joins objects key by key, and replaces anything else.
func (v *value) merge(patch *value) {
	if v.raw != "" || patch.raw != "" {
		*v = *patch
		return
	}
	present := make(map[string]*value, len(v.members))
	for _, m := range v.members {
		present[m.key] = m.value
	}
	for _, m := range patch.members {
		if old := present[m.key]; old != nil {
			old.merge(m.value)
		} else {
			v.members = append(v.members, m)
		}
	}
}

func (v *value) write(out *bytes.Buffer) {
	if v.raw != "" {
		out.WriteString(v.raw)
		return
	}
	out.WriteByte('{')
	for i, m := range v.members {
		if i > 0 {
			out.WriteByte(',')
		}
		out.WriteString(m.rawKey + ":")
		m.value.write(out)
	}
	out.WriteByte('}')
}
