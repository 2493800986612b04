//go:build maintainer

package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/term"
)

type finding struct {
	Rule, Severity, Path, Message string
	Line, Column                  int

	repository string
}

func (f finding) place() string {
	return fmt.Sprintf("%s/%s:%d:%d", f.repository, f.Path, f.Line, f.Column)
}

func (f finding) String() string {
	return term.Clean(f.place() + ": " + f.Severity + ": " + f.Message)
}

// unmatched returns the findings that others lack. A new wording is no change.
func unmatched(findings, others []finding) []finding {
	left := map[finding]int{}
	for _, f := range others {
		f.Message = ""
		left[f]++
	}
	return slices.DeleteFunc(slices.Clone(findings), func(f finding) bool {
		f.Message = ""
		left[f]--
		return left[f] >= 0
	})
}

func byRule(findings []finding) map[string][]finding {
	groups := map[string][]finding{}
	for _, f := range findings {
		groups[f.Rule] = append(groups[f.Rule], f)
	}
	return groups
}

func diffReport(gained, lost []finding) string {
	var out strings.Builder
	gains, losses := byRule(gained), byRule(lost)
	for _, rule := range slices.Sorted(maps.Keys(byRule(slices.Concat(gained, lost)))) {
		fmt.Fprintf(&out, "%s: +%d -%d\n", rule, len(gains[rule]), len(losses[rule]))
		for _, f := range gains[rule] {
			fmt.Fprintln(&out, "  +", f)
		}
		for _, f := range losses[rule] {
			fmt.Fprintln(&out, "  -", f)
		}
	}
	fmt.Fprintf(&out, "%d gained, %d lost\n", len(gained), len(lost))
	return out.String()
}

// Faults cluster by author, so no repository may fill a rule's sample.
const (
	mostForRule       = 20
	mostForRepository = 3
)

// sampleOf draws in the order of a hash of the place, so that nobody chooses and
// a change to one finding leaves the rest of the sample as it is.
func sampleOf(findings []finding) []finding {
	shuffled := slices.SortedStableFunc(slices.Values(findings), func(a, b finding) int {
		first, second := sha256.Sum256([]byte(a.place())), sha256.Sum256([]byte(b.place()))
		return bytes.Compare(first[:], second[:])
	})
	var sample []finding
	taken := map[string]int{}
	for _, f := range shuffled {
		if taken[f.repository]++; taken[f.repository] <= mostForRepository && len(sample) < mostForRule {
			sample = append(sample, f)
		}
	}
	return sample
}

func sampleReport(findings []finding) string {
	var out strings.Builder
	groups := byRule(findings)
	for _, rule := range slices.Sorted(maps.Keys(groups)) {
		sample := sampleOf(groups[rule])
		fmt.Fprintf(&out, "%s: %d of %d\n", rule, len(sample), len(groups[rule]))
		for _, f := range sample {
			fmt.Fprintln(&out, " ", f)
		}
	}
	return out.String()
}
