package host

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/loader/tree"
)

// Topic says what an [Objection] is about.
type Topic uint8

// The topics.
const (
	// NameFormat is a name with characters that are not allowed.
	NameFormat Topic = iota + 1
	// NameFolder is a name that differs from the folder's.
	NameFolder
	// NameReserved is a name that the host keeps for itself.
	NameReserved
	// KeyUnknown is a key outside a closed list.
	KeyUnknown
	// KeyType is a value of the wrong type.
	KeyType
	// KeyLength is a value that is too long.
	KeyLength
	// Markup is a tag where none is allowed.
	Markup
	// Bundle is a bundled file, or their number or size.
	Bundle
	// SecondSkill is another SKILL.md in the folder.
	SecondSkill
	// ThinBody is a body that is too short.
	ThinBody
	// Unlisted is a setting that keeps the skill from the model.
	Unlisted
)

// Objection is something in a skill's keys or files that a host holds against
// it, although it can parse them.
type Objection struct {
	Topic Topic
	// Verdict is [Unknown] for a documented demand whose effect is not known.
	Verdict Verdict
	// Reason is a lower-case clause that states the fault.
	Reason   string
	Evidence Evidence
	// Bundled, if set, is the bundled file that is at fault. Span lies in it,
	// or else in the skill's main file.
	Bundled string
	Span    source.Span
}

type objector func(*skill.Skill) []Objection

// Objections returns what the host holds against s. Faults of parsing
// are in [Model.Read], and none depends on the user's machine.
func (m *Model) Objections(s *skill.Skill) []Objection {
	found := m.NameObjections(s)
	for _, field := range s.Frontmatter.Root.Entries() {
		if objection, ok := m.objectToField(field); ok {
			found = append(found, objection)
		}
	}
	if m.Keys.object != nil {
		found = append(found, m.Keys.object(s)...)
	}
	return found
}

// JudgeKeys returns the worst of the host's [Model.Objections], or [OK].
func (m *Model) JudgeKeys(s *skill.Skill) Judgement {
	worst := Judgement{Verdict: OK, Evidence: m.Evidence}
	for _, objection := range m.Objections(s) {
		judgement := Judgement{Verdict: objection.Verdict, Reason: objection.Reason, Evidence: objection.Evidence}
		if objection.Bundled == "" {
			judgement.Span = objection.Span
		}
		if judgement.Verdict == Unknown {
			judgement.Reason += "; the documents forbid that, and do not say what follows"
		}
		worst = worst.Worse(judgement)
	}
	return worst
}

func (m *Model) objectToField(field tree.Field) (Objection, bool) {
	objection := Objection{Verdict: Rejected, Evidence: m.Evidence, Span: field.KeySpan}
	switch key := m.Keys.Known.Find(field.Key); {
	case key == nil && m.Keys.Closed:
		objection.Topic, objection.Reason = KeyUnknown, fmt.Sprintf("the key %s is not allowed", words.Quote(field.Key))
	case key == nil || field.Value.Is(tree.Null):
	case key.Strict && !key.Type.Accepts(field.Value) && (m.ID != Spec || field.Value.Kind >= tree.List):
		objection.Topic, objection.Reason = KeyType, fmt.Sprintf("%s is %s, not %s", key.Name, field.Value.Kind, key.Type)
		if key.Client != "" {
			objection.Reason += ", which " + key.Client + " refuses"
		}
	case key.Exceeded(field.Value):
		objection.Topic, objection.Reason = KeyLength, key.Overflow(field.Value)
		if !m.Keys.Closed {
			objection.Verdict = Unknown // What an agent does is in its reading.
		}
	}
	return objection, objection.Topic != 0
}

// Exceeded reports whether value is longer than the key allows.
func (k *Key) Exceeded(value *tree.Node) bool {
	return k.MaxLength > 0 && len(value.Scalar()) > k.MaxLength && lengthOf(value) > k.MaxLength
}

// Overflow words the length of value and the key's limit.
func (k *Key) Overflow(value *tree.Node) string {
	return fmt.Sprintf("the %s has %s characters; the limit is %s", k.Name, words.Number(lengthOf(value)), words.Number(k.MaxLength))
}

func lengthOf(value *tree.Node) int { return len([]rune(strings.TrimSpace(value.Scalar()))) }

// nameRules is what a host asks of a name. An empty verdict asks nothing.
type nameRules struct {
	// badCharacter is the verdict on anything but lower-case letters, digits
	// and hyphens, and anyScript widens those beyond ASCII.
	badCharacter Verdict
	anyScript    bool
	// fatal are characters that are known to get the skill rejected.
	fatal string
	// badHyphen is the verdict on a hyphen at an end, or a doubled one.
	badHyphen Verdict
	// otherFolder is the verdict on a name that is not the folder's.
	otherFolder Verdict
}

// NameObjections returns the [Model.Objections] to the form of the name and
// to its folder. It reads no file.
func (m *Model) NameObjections(s *skill.Skill) []Objection {
	name := strings.TrimSpace(s.Get("name").Scalar())
	if name == "" {
		return nil
	}
	var found []Objection
	add := func(topic Topic, verdict Verdict, reason string) {
		found = append(found, Objection{Topic: topic, Verdict: verdict, Reason: reason, Evidence: m.Evidence, Span: s.SpanOf("name")})
	}
	if verdict, fault := m.Keys.names.judge(name); verdict != "" {
		add(NameFormat, verdict, fmt.Sprintf("the name %s %s", words.Quote(name), fault))
	}
	if verdict := m.Keys.names.otherFolder; verdict != "" && !isFolderName(s, name) {
		add(NameFolder, verdict, fmt.Sprintf("the name %s differs from the folder's, %s", words.Quote(name), words.Quote(s.Folder)))
	}
	return found
}

func (n nameRules) judge(name string) (verdict Verdict, fault string) {
	if at := strings.IndexAny(name, n.fatal); at >= 0 {
		return Rejected, fmt.Sprintf("holds %q", name[at:at+1])
	}
	if n.badCharacter == "" {
		return "", ""
	}
	for _, r := range name {
		switch {
		case r == '-' || 'a' <= r && r <= 'z' || '0' <= r && r <= '9':
		case unicode.ToLower(r) != r:
			return n.badCharacter, "has capital letters"
		case r == ' ':
			return n.badCharacter, "holds a space"
		case !n.anyScript || !unicode.In(r, unicode.L, unicode.M, unicode.N):
			return n.badCharacter, fmt.Sprintf("holds %q", string(r))
		}
	}
	switch {
	case name[0] == '-':
		return n.badHyphen, "starts with a hyphen"
	case name[len(name)-1] == '-':
		return n.badHyphen, "ends with a hyphen"
	case strings.Contains(name, "--"):
		return n.badHyphen, "has a doubled hyphen"
	default:
		return "", ""
	}
}

// isFolderName accepts every folder that the skill is reached by. It compares
// normal forms, because macOS may store a folder's name decomposed.
func isFolderName(s *skill.Skill, name string) bool {
	if name == s.Folder {
		return true
	}
	name = norm.NFKC.String(name)
	return slices.ContainsFunc(append(s.Paths(), s.RealDir+"/"+SkillFile), func(file string) bool {
		return norm.NFKC.String(path.Base(path.Dir(file))) == name
	})
}
