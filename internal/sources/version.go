package sources

import (
	"crypto/sha256"
	"fmt"
	"path"
	"strings"
	"time"

	"github.com/skilllint/skilllint/internal/coverage"
	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/loader/frontmatter"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// Version is a skill as one side holds it: a SKILL.md, alone or with its folder.
type Version struct {
	*skill.Skill
	// Raw is the SKILL.md as stored.
	Raw []byte
	// Content is nil for a SKILL.md alone.
	Content folder.Content
}

// FileVersion parses a SKILL.md that is, or is to be, at file.
func FileVersion(file string, raw []byte) Version {
	return Version{Skill: skill.Parse(source.New(file, raw), skill.Place{}), Raw: raw}
}

// FolderVersion parses the SKILL.md of content that is, or is to be, at dir.
func FolderVersion(dir string, content folder.Content) (Version, error) {
	files, _ := content.Flatten()
	main, found := files.Get(skill.FileName)
	if !found {
		return Version{}, fmt.Errorf("the folder has no %s", skill.FileName)
	} else if len(main.Data) > source.MaxDocumentBytes {
		return Version{}, fmt.Errorf("%s: %w", skill.FileName, &source.TooLargeError{Size: int64(len(main.Data)), Limit: source.MaxDocumentBytes})
	}
	version := FileVersion(path.Join(dir, skill.FileName), main.Data)
	version.Content = content
	return version, nil
}

// WithText returns the version with another SKILL.md, in the same encoding.
func (v Version) WithText(text string) Version {
	if text == v.File.Text {
		return v
	}
	return v.withRaw(v.File.Encoding.Encode(text))
}

// withRaw returns the version with another SKILL.md.
func (v Version) withRaw(raw []byte) Version {
	changed := FileVersion(v.File.Path, raw)
	if v.Content != nil {
		changed.Content = v.Content.With(skill.FileName, raw)
	}
	return changed
}

// WithoutTrigger returns the text less its trigger block and the blank lines
// before that.
func (v Version) WithoutTrigger() string {
	text := v.File.Text
	if v.Trigger == nil || !v.Trigger.Closed {
		return text
	}
	lastWord := len(strings.TrimRight(text[:v.Trigger.Span.Start], " \t\r\n"))
	return text[:min(v.File.LineAt(lastWord).End, v.Trigger.Span.Start)] + text[v.Trigger.Span.End:]
}

// Hash identifies the version. The trigger block, the blanks at the ends of the
// SKILL.md, its encoding and its line endings do not count.
func (v Version) Hash() string {
	text := []byte(strings.TrimSpace(strings.ReplaceAll(v.WithoutTrigger(), "\r\n", "\n")))
	if v.Content == nil {
		return fmt.Sprintf("sha256:%x", sha256.Sum256(text))
	}
	hash := sha256.New()
	for _, file := range v.Content.With(skill.FileName, text).Substance() {
		fmt.Fprintf(hash, "%q %d %x\n", file.Name, file.Kind, sha256.Sum256(file.Data))
	}
	return fmt.Sprintf("sha256:%x", hash.Sum(nil))
}

// IsHooked reports whether the description is "(hook)".
func (v Version) IsHooked() bool { return v.Description() == coverage.HookDescription }

// WithDescription returns the version with yaml for the value of its
// description, or as it is when its frontmatter cannot be edited.
func (v Version) WithDescription(yaml string) Version {
	edit, err := frontmatter.SetRaw(v.File, v.Frontmatter, yaml, "description")
	if err != nil {
		return v
	}
	return v.WithText(edit.Apply(v.File.Text))
}

// Hooked returns the version with "(hook)", always spelt one way.
func (v Version) Hooked() Version { return v.WithDescription(`"` + coverage.HookDescription + `"`) }

// NewBaseline records a pair of versions; ref is the upstream's commit, if any.
func NewBaseline(upstream, local Version, ref, note string, now time.Time) Baseline {
	return Baseline{Upstream: upstream.Hash(), Ref: ref, RecordedAt: Stamp(now), Note: note, Local: local.Hash(), Hooked: upstream.Hooked().Hash()}
}

// Matches reports whether local is the baseline's upstream, but for a trigger
// block and a "(hook)" description.
func (b Baseline) Matches(local Version) bool {
	return local.Hash() == b.Upstream || local.IsHooked() && local.Hooked().Hash() == b.Hooked
}

// Stamp writes a time as the sources file does.
func Stamp(now time.Time) string { return now.UTC().Format(time.RFC3339) }
