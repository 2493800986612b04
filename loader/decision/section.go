package decision

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/skilllint/skilllint/loader/markdown"
	"github.com/skilllint/skilllint/loader/source"
)

// Section is one part of a record, with its subsections.
type Section struct {
	// Name is the heading in lower case, without numbering, emphasis or suffix.
	Name          string
	Heading, Body source.Span

	level, index int
}

// Span covers the heading and the body.
func (s *Section) Span() source.Span { return source.Span{Start: s.Heading.Start, End: s.Body.End} }

// Contains reports whether the section, which may be nil, holds an offset.
func (s *Section) Contains(offset int) bool { return s != nil && s.Span().Contains(offset) }

var constraintNames = []string{"hard constraints", "hard constraint", "constraints", "decision drivers", "제약", "제약 조건", "제약조건", "제약 사항", "제약사항"}

func (r *Record) findParts() {
	r.Considered = r.section("alternatives considered", "alternatives", "considered alternatives", "rejected alternatives",
		"considered options", "options considered", "options", "대안", "대안 검토", "검토 대안", "검토한 대안")
	r.Threshold = r.find(isThreshold)
	r.Alternatives = r.findAlternatives()
	r.Context = r.section("context", "context and problem statement", "context and problem", "problem statement", "background", "컨텍스트", "배경", "맥락")
	// The looser names also head other things, so they count only alone.
	r.Decision = cmp.Or(r.section("decision", "decision outcome", "결정", "결정 사항"),
		r.find(isOutcome), r.section("decisions", "proposed decision", "proposal", "최종 결정", "확정 결정", "아키텍처 결정"))
	if r.Context == nil && r.IsMADR() {
		r.Context = r.openingProse()
	}
	r.Risks = cmp.Or(r.section("risks", "residual risks", "risk assessment", "risks and mitigations", "위험", "리스크", "위험 및 대응", "리스크 및 대응"),
		r.section("잔존 위험", "잔존 high 위험", "예상 위험 및 대응", "위험 평가"))
	r.Gates = r.section("gates", "verification gate", "verification gates", "measurement gates", "게이트", "검증 게이트", "게이트 및 롤백")
	r.Consequences = r.section("consequences", "positive consequences", "negative consequences", "결과")
	if r.Constraints = r.section(constraintNames...); r.Constraints == nil && r.Context != nil {
		r.Constraints = r.labelledPart(r.Context.Body, constraintNames)
	}
}

// IsMADR reports whether the record follows that template.
func (r *Record) IsMADR() bool { return r.Decision != nil && isOutcome(r.Decision.Name) }

func isOutcome(name string) bool { return strings.HasPrefix(name, "decision outcome") }

// fieldLine is a line such as "* Status: accepted": a label and a few words.
var fieldLine = pattern(`^[^\pL]*\pL+(?:[ -]\pL+)?[*_]*:\S*(?:\s+\S+){0,9}\s*$`)

// openingProse returns the text under the title, where the first MADR template
// put the context, unless it is all fields.
func (r *Record) openingProse() *Section {
	headings := r.Markdown.Headings
	if len(headings) < 2 || headings[0].Level != 1 {
		return nil
	}
	body := source.Span{Start: headings[0].Span.End, End: headings[1].Span.Start}
	for line := range r.File.Lines(body) {
		if text := r.Prose(line); strings.ContainsFunc(text, unicode.IsLetter) && !fieldLine().MatchString(text) {
			return &Section{Heading: headings[0].Span, Body: body}
		}
	}
	return nil
}

func isThreshold(name string) bool {
	return name == "risk threshold check" || name == "threshold check" || strings.HasPrefix(name, "위험 임계")
}

func (r *Record) section(names ...string) *Section {
	return r.find(func(name string) bool { return slices.Contains(names, name) })
}

// find returns the first of the shallowest matching sections, at levels 2 to 4.
// What one alternative says of its own risks is no part of the record.
func (r *Record) find(matches func(name string) bool) *Section {
	best := -1
	for i, heading := range r.Markdown.Headings {
		if heading.Level < 2 || heading.Level > 4 || best >= 0 && heading.Level >= r.Markdown.Headings[best].Level {
			continue
		}
		if (matches(r.names[i]) || matches(translation(heading.Text))) && r.alternativeAt(heading.Span.Start) == nil {
			best = i
		}
	}
	if best < 0 {
		return nil
	}
	return r.sectionAt(best)
}

func (r *Record) sectionAt(index int) *Section {
	heading := r.Markdown.Headings[index]
	return &Section{Name: r.names[index], Heading: heading.Span, Body: r.Markdown.Section(index), level: heading.Level, index: index}
}

// labelledPart finds a part that a label such as "**Constraints:**" opens. It
// ends at the next heading or bold label.
func (r *Record) labelledPart(within source.Span, names []string) *Section {
	var part *Section
	for line := range r.File.Lines(within) {
		text := r.Prose(line)
		if part != nil {
			if strings.HasPrefix(text, "#") || strings.HasPrefix(text, "**") && strings.HasSuffix(strings.TrimRight(text, ": "), "**") {
				part.Body.End = line.Start
				break
			}
			continue
		}
		label, _, _ := strings.Cut(text, ":")
		if bold, isBold := strings.CutPrefix(text, "**"); isBold {
			bold, _, _ = strings.Cut(bold, "**")
			label = "**" + bold
		}
		if name := headingName(label); slices.Contains(names, name) {
			end := line.Start + len(label)
			part = &Section{Name: name, Heading: source.Span{Start: line.Start, End: end}, Body: source.Span{Start: end, End: within.End}}
		}
	}
	return part
}

var (
	numbering = pattern(`^(?:[IVX]+|[A-Z])[.)]\s+`)
	phase     = pattern(`^[^\pL]*(?i:phase)[ -]?(\d+)`)
)

func headingName(text string) string {
	isNoLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	text = strings.TrimLeftFunc(text, isNoLetter)
	text = text[len(numbering().FindString(text)):]
	if at := strings.IndexAny(text, ":：(（—–{"); at >= 0 {
		text = text[:at]
	}
	text, _, _ = strings.Cut(text, " -")
	text = strings.ReplaceAll(strings.TrimFunc(plain(text), isNoLetter), "&", "and")
	return strings.ToLower(strings.Join(strings.Fields(text), " "))
}

// translation returns the English name that follows one in another script, as
// in "결과 영향 (Consequences)".
func translation(heading string) string {
	own, gloss, found := strings.Cut(heading, "(")
	if !found || strings.ContainsFunc(own, func(r rune) bool { return unicode.Is(unicode.Latin, r) }) {
		return ""
	}
	return headingName(gloss)
}

// plain drops emphasis and backticks.
func plain(text string) string {
	return strings.Trim(strings.ReplaceAll(strings.ReplaceAll(text, "*", ""), "`", ""), "_ \t")
}

// Phases returns the first "Phase N" heading for each N, of a record or of its
// design file.
func Phases(doc *markdown.Doc) []markdown.Heading {
	var headings []markdown.Heading
	seen := map[string]bool{}
	for _, heading := range doc.Headings {
		if match := phase().FindStringSubmatch(heading.Text); match != nil && !seen[match[1]] {
			seen[match[1]] = true
			headings = append(headings, heading)
		}
	}
	return headings
}
