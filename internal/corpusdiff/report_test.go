//go:build maintainer

package main

import (
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestDiffCountsPlacesAndSeveritiesButNotWording(t *testing.T) {
	at := func(line int, severity, message string) finding {
		return finding{Rule: "link-broken", Severity: severity, Path: "SKILL.md", Line: line, Column: 1, Message: message, repository: "kit"}
	}
	before := []finding{at(1, "warning", "old"), at(2, "warning", "b"), at(3, "warning", "c")}
	after := []finding{at(1, "warning", "new"), at(2, "error", "b"), at(3, "warning", "c"), at(3, "warning", "c")}
	want := `link-broken: +2 -1
  + kit/SKILL.md:2:1: error: b
  + kit/SKILL.md:3:1: warning: c
  - kit/SKILL.md:2:1: warning: b
2 gained, 1 lost
`
	if diff := cmp.Diff(want, diffReport(unmatched(after, before), unmatched(before, after))); diff != "" {
		t.Error(diff)
	}
}

func TestSampleIsBoundedAndIgnoresOrder(t *testing.T) {
	for repositories, want := range map[int]int{2: 6, 30: 20} {
		var findings []finding
		for line := range 300 {
			findings = append(findings, finding{Line: line, repository: strconv.Itoa(line % repositories)})
		}
		sample := sampleOf(findings)
		slices.Reverse(findings)
		if len(sample) != want || !slices.Equal(sample, sampleOf(findings)) {
			t.Errorf("%d repositories: got %v, want the same %d in any order", repositories, sample, want)
		}
	}
}
