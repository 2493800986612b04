package search

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Text is what is searched of one skill.
type Text struct {
	Name string
	// Path orders equal hits. Skills in one folder may refer to each other.
	Path string
	// Description includes when_to_use.
	Description string
	// Tags are tags, categories and trigger phrases.
	Tags []string
	// Metadata is the rest of the frontmatter's values.
	Metadata []string
	Body     string
}

const maxBodyBytes = 16 << 10

// field is a part of a skill that has its own weight.
type field uint8

const (
	nameField field = iota
	tagsField
	descriptionField
	// usageField is a "When to use" section, and introField the text before
	// the first section.
	usageField
	introField
	headingField
	bodyField
	metadataField
	// referralField is what other skills say that this one is for.
	referralField
	// exclusionField is what the skill says that it is not for.
	exclusionField
	fieldCount
	// unread marks trigger tests, which would otherwise answer themselves.
	unread = fieldCount
)

func (f field) String() string {
	return [...]string{"name", "tags", "description", "body", "body", "body", "body", "metadata", "referral", "not-for"}[f]
}

// passages cuts the text into lines and clauses, each with its field.
func (t Text) passages(emit func(f field, passage string)) {
	emit(nameField, t.Name)
	for _, tag := range t.Tags {
		emit(tagsField, tag)
	}
	for _, value := range t.Metadata {
		emit(metadataField, value)
	}
	for _, sentence := range sentences(t.Description) {
		at := exclusionStart(sentence)
		emit(descriptionField, sentence[:at])
		emit(exclusionField, sentence[at:])
	}
	outline := outline{sections: []section{{field: introField}}}
	for line := range lines(clip(t.Body, maxBodyBytes)) {
		if f := outline.place(line); f != unread {
			emit(f, line)
		}
	}
}

func lines(text string) func(func(string) bool) {
	if !strings.Contains(text, "\n") {
		return strings.SplitSeq(text, "\r")
	}
	return strings.Lines(text)
}

// clip cuts text to at most n bytes, between characters.
func clip(text string, n int) string {
	if len(text) <= n {
		return text
	}
	for n > 0 && !utf8.RuneStart(text[n]) {
		n--
	}
	return text[:n]
}

func sentences(text string) []string {
	for _, end := range [...]string{". ", ".\n", "。"} {
		text = strings.ReplaceAll(text, end, "\x00")
	}
	return strings.Split(text, "\x00")
}

// Cues that are looked for in lower-cased text.
var (
	exclusionCues = []string{
		"do not use", "don't use", "don’t use", "never use", "not to use", "not for ", "not intended for", "not be used",
		"do not trigger", "don't trigger", "does not trigger", "not to trigger", "do not invoke", "do not activate", "skip when", "skip for", "skip if",
		"out of scope", "non-goals", "不适用", "不适合", "不要用于", "不用于",
	}
	// In Korean and Japanese the denial ends the sentence that it governs.
	trailingExclusionCues = []string{"사용하지 않", "사용하지 마", "쓰지 않", "使用しない", "使わない", "対象外"}
	usageCues             = []string{
		"when to use", "when to apply", "when to activate", "when to invoke", "use when", "skill when", "use this when", "use case", "trigger",
		"使用时机", "何时使用", "适用场景", "使用场景", "触发", "언제", "사용 시점", "트리거", "いつ使", "使用場面", "トリガー",
	}
)

func containsAny(text string, cues []string) bool {
	// Most cues fail on a byte that the text lacks, which is far cheaper to see.
	var has [256]bool
	for i := range len(text) {
		has[text[i]] = true
	}
	for _, cue := range cues {
		if has[cue[0]] && has[cue[len(cue)/2]] && has[cue[len(cue)-1]] && strings.Contains(text, cue) {
			return true
		}
	}
	return false
}

// exclusionStart returns where a "do not use for" clause starts, or the end.
func exclusionStart(sentence string) int {
	if containsAny(sentence, trailingExclusionCues) {
		return 0
	}
	lower, start := lowerASCII(sentence), len(sentence)
	for _, cue := range exclusionCues {
		if at := strings.Index(lower, cue); at >= 0 {
			start = min(start, at)
		}
	}
	return start
}

// lowerASCII keeps offsets as they are, which strings.ToLower may not.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] = c | 0x20
		}
	}
	return string(lower)
}

// outline follows the headings of a body line by line. A full Markdown parse
// would cost more than the rest of a search.
type outline struct {
	sections []section
	fence    string
}

type section struct {
	level int
	field field
}

// labelLevel ranks a line such as "**Use when:**" below every heading.
const labelLevel = 7

func (o *outline) place(line string) field {
	line = strings.TrimSpace(line)
	current := o.sections[len(o.sections)-1].field
	if o.inFence(line) {
		if current == introField {
			return bodyField
		}
		return current
	}
	level, title := heading(line)
	if level == 0 {
		return current
	}
	for o.sections[len(o.sections)-1].level >= level {
		o.sections = o.sections[:len(o.sections)-1]
	}
	f := sectionField(level, strings.ToLower(title), o.sections[len(o.sections)-1].field)
	o.sections = append(o.sections, section{level, f})
	if f == unread || f == exclusionField || level == labelLevel {
		return f
	}
	return headingField
}

func (o *outline) inFence(line string) bool {
	switch {
	case o.fence != "":
		if strings.HasPrefix(line, o.fence) && strings.Trim(line, o.fence[:1]) == "" {
			o.fence = ""
		}
		return true
	case strings.HasPrefix(line, "```") && !strings.Contains(strings.TrimLeft(line, "`"), "`"), strings.HasPrefix(line, "~~~"):
		o.fence = line[:len(line)-len(strings.TrimLeft(line, line[:1]))]
	}
	return o.fence != ""
}

// heading returns level 0 for a line that is neither a heading nor a label.
func heading(line string) (level int, title string) {
	const longestLabel = 60
	title = strings.TrimLeft(line, "#")
	if level = len(line) - len(title); 0 < level && level < labelLevel && strings.HasPrefix(title, " ") {
		return level, strings.TrimSpace(title)
	}
	isBold := strings.HasPrefix(line, "**") && strings.HasSuffix(line, "**")
	if len(line) <= longestLabel && (isBold || strings.HasSuffix(line, ":")) {
		return labelLevel, strings.Trim(line, "-*_: ")
	}
	return 0, ""
}

func sectionField(level int, title string, parent field) field {
	switch {
	case parent == unread || level < labelLevel && IsEvalsTitle(title):
		return unread
	case containsAny(title, exclusionCues) || containsAny(title, trailingExclusionCues):
		return exclusionField
	case containsAny(title, usageCues):
		return usageField
	case parent == introField && 1 < level && level < labelLevel:
		return bodyField
	}
	return parent
}

// IsEvalsTitle reports whether a heading opens trigger tests, which are never
// searched. It accepts "Evals", "Trigger evals" and "Evals (routing)".
func IsEvalsTitle(title string) bool {
	const longestTitle = 3
	if !strings.Contains(strings.ToLower(title), "eval") {
		return false
	}
	all := words(title)
	return len(all) <= longestTitle && slices.Contains(all, "evals") || slices.Equal(all, []string{"eval"})
}
