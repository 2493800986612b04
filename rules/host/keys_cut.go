package host

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/skill"
)

// Cut says that a host shortens a description, however much room it has.
type Cut struct {
	// Limit is in the host's own unit.
	Limit int
	// Reason is a lower-case clause that gives the length.
	Reason string
}

// descriptionCap is the length at which a host cuts each description.
type descriptionCap struct {
	limit int
	// measure counts the text that is listed.
	measure func(string) int
}

// DescriptionCut reports whether the host cuts the description of s when it
// lists it. A limit other than 0 replaces the host's default.
func (m *Model) DescriptionCut(s *skill.Skill, limit int) (Cut, bool) {
	description, when := s.Description(), s.Get("when_to_use").Scalar()
	limit = cmp.Or(limit, m.Keys.cap.limit)
	// No unit is smaller than a byte, and only escaping makes text longer.
	most := len(description) + len(" - ") + len(when)
	if limit == 0 || most <= limit && !strings.ContainsAny(description, "<>") && !strings.ContainsAny(when, "<>") {
		return Cut{}, false
	}
	reading := m.Read(s)
	length := m.Keys.cap.measure(reading.Uncut)
	if length <= limit || reading.Verdict == Hidden && ModelInvocationOff(s) {
		return Cut{}, false
	}
	subject := "the description has"
	if when != "" && m.Keys.Known.Find("when_to_use") != nil {
		subject = "the description and when_to_use have"
	}
	return Cut{Limit: limit, Reason: fmt.Sprintf("%s a listed length of %s", subject, words.Number(length))}, true
}
