package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/enrich"
	"github.com/skilllint/skilllint/internal/globs"
	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/loader/source"
)

// Signals is a signal-skills.json: which errors and corrections call for which skill.
type Signals struct {
	SchemaVersion string `json:"schema_version"`
	Thresholds    struct {
		Medium int `json:"medium"`
		High   int `json:"high"`
	} `json:"confidence_thresholds"`
	Mappings []mapping `json:"mappings"`
}

type mapping struct {
	ID          string   `json:"id"`
	Skill       string   `json:"skill"`
	Label       string   `json:"evidence_label"`
	DomainGlobs []string `json:"domain_globs"`
	Triggers    struct {
		Keywords       []string `json:"error_keywords"`
		MinCount       int      `json:"min_count"`
		MinCorrections int      `json:"correction_count_min"`
	} `json:"triggers"`

	domain []*globs.Glob
}

// ReadSignals reads a signal-skills.json.
func ReadSignals(file string) (Signals, error) {
	var signals Signals
	if err := jsonx.ReadFile(source.Disk{}, file, &signals); err != nil {
		return signals, err
	}
	if major, _, _ := strings.Cut(signals.SchemaVersion, "."); major != "" && major != "1" {
		return signals, fmt.Errorf("%s: schema_version is %q; only 1.x is known", file, signals.SchemaVersion)
	}
	for i := range signals.Mappings {
		m := &signals.Mappings[i]
		if m.Skill == "" {
			return signals, fmt.Errorf("%s: mapping %d names no skill", file, i+1)
		}
		for _, pattern := range m.DomainGlobs {
			glob, err := globs.Parse(pattern)
			if err != nil {
				return signals, fmt.Errorf("%s: mapping %d: the glob %q is invalid: %w", file, i+1, pattern, err)
			}
			m.domain = append(m.domain, glob)
		}
		for k, keyword := range m.Triggers.Keywords {
			m.Triggers.Keywords[k] = strings.ToLower(keyword)
		}
	}
	return signals, nil
}

func (s Signals) confidence(count int) enrich.Confidence {
	switch {
	case count >= cmp.Or(s.Thresholds.High, 5):
		return enrich.High
	case count >= cmp.Or(s.Thresholds.Medium, 3):
		return enrich.Medium
	}
	return enrich.Low
}

// Recommendation is a skill that errors or corrections call for.
type Recommendation struct {
	Skill string `json:"skill"`
	// Source and Signal are those of the first mapping that fired.
	Source        string            `json:"source"`
	Signal        string            `json:"signal"`
	Confidence    enrich.Confidence `json:"confidence"`
	EvidenceCount int               `json:"evidence_count"`
	// Evidence has the first line for each mapping that fired.
	Evidence []Evidence `json:"evidence"`
}

// mappingWatch counts the errors that hold one of a mapping's keywords.
type mappingWatch struct {
	mapping
	count int
	first Place
}

func (w *mappingWatch) noteError(snippet string, at Place) {
	if slices.ContainsFunc(w.Triggers.Keywords, func(keyword string) bool { return keyword != "" && strings.Contains(snippet, keyword) }) {
		w.count, w.first = w.count+1, cmp.Or(w.first, at)
	}
}

func (r *reviewer) recommend(watches []*mappingWatch) []Recommendation {
	all, indexOf := []Recommendation{}, map[string]int{}
	add := func(w *mappingWatch, origin string, count int, at Place) {
		label := cmp.Or(w.Label, w.ID, origin)
		if _, known := indexOf[w.Skill]; !known {
			indexOf[w.Skill], all = len(all), append(all, Recommendation{Skill: w.Skill, Source: origin, Signal: label})
		}
		found := &all[indexOf[w.Skill]]
		found.EvidenceCount += count
		found.Confidence, found.Evidence = r.Signals.confidence(found.EvidenceCount), append(found.Evidence, Evidence{label, at})
	}
	for _, w := range watches {
		if len(w.domain) > 0 && len(r.files) > 0 && !slices.ContainsFunc(w.domain, func(glob *globs.Glob) bool { return len(r.matching(glob)) > 0 }) {
			continue
		}
		if w.count >= max(w.Triggers.MinCount, 1) {
			add(w, "error_signal", w.count, w.first)
		}
		if least := w.Triggers.MinCorrections; least > 0 && r.stats.Corrections >= least {
			add(w, "correction_signal", r.stats.Corrections, r.correction)
		}
	}
	slices.SortFunc(all, func(a, b Recommendation) int {
		return cmp.Or(b.EvidenceCount-a.EvidenceCount, cmp.Compare(a.Skill, b.Skill))
	})
	return all
}
