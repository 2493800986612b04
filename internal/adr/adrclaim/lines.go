package adrclaim

import (
	"fmt"
	"path"
	"slices"

	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/loader/decision"
)

const (
	// slack is how far a cited line may be from what it is cited for.
	slack = 5
	// reach is how many mentions on each side of a citation are read with it.
	reach = 8
)

// namesBeside returns the identifiers that a citation is evidence for: its own,
// or else those of its sentence or cell, less the ones that belong to another
// file named there.
func (r *Repository) namesBeside(record *decision.Record, mentions []mention, at int, file string) []string {
	if own := mentions[at].names; own != nil {
		return own
	}
	var names, otherFiles []string
	for _, m := range mentions[max(0, at-reach):min(len(mentions), at+reach+1)] {
		if m.statement != mentions[at].statement {
			continue
		}
		if m.path == "" || m.doubtful {
			names = append(names, m.names...)
		} else if files := r.resolve(m, path.Dir(record.File.Path)); len(files) == 1 && files[0] != file {
			otherFiles = append(otherFiles, files[0])
		}
	}
	var kept []string
	for _, name := range names {
		isElsewhere := len(r.linesWith(file, name)) == 0 && slices.ContainsFunc(otherFiles, func(other string) bool { return len(r.linesWith(other, name)) > 0 })
		if !isElsewhere && !slices.Contains(kept, name) {
			kept = append(kept, name)
		}
	}
	return kept
}

func (r *Repository) checkLines(file string, cited []lineRange, names []string) (Verdict, string) {
	text := r.cited(file)
	if text == nil {
		return Partial, file + ":1 exists, but its lines are not checked: it is no text file of at most 4 MiB"
	}
	count := text.LineCount()
	for _, lines := range cited {
		if lines.first < 1 || lines.first > count || lines.last > count+slack {
			return Unverified, fmt.Sprintf("%s has %s", file, words.Count(count, "line"))
		}
	}
	if len(names) == 0 {
		return Verified, fmt.Sprintf("%s:%d", file, cited[0].first)
	}
	bestName, bestLine, bestDistance := "", 0, 0
	for _, name := range names {
		for _, lines := range cited {
			if line, distance, found := nearest(r.linesWith(file, name), lines); found && (bestName == "" || distance < bestDistance) {
				bestName, bestLine, bestDistance = name, line, distance
			}
		}
	}
	switch {
	case bestName == "":
		// The sentence may cite the file for something else than the name.
		for _, name := range names {
			if place := r.placeOf(name); place != "" {
				return Partial, fmt.Sprintf("%s:%d exists, but %s is not in that file; it is at %s", file, cited[0].first, name, place)
			}
		}
		return Unverified, fmt.Sprintf("%s has no %s, nor has any other file", file, words.Or(names))
	case bestDistance > slack:
		return Partial, fmt.Sprintf("%s:%d has %s, %s from the cited one", file, bestLine, bestName, words.Count(bestDistance, "line"))
	default:
		return Verified, fmt.Sprintf("%s:%d", file, bestLine)
	}
}

// nearest returns the one of the sorted lines that is closest to a range.
func nearest(lines []int, to lineRange) (line, distance int, found bool) {
	at, _ := slices.BinarySearch(lines, to.first)
	if at < len(lines) {
		line, distance, found = lines[at], max(0, lines[at]-to.last), true
	}
	if at > 0 && (!found || to.first-lines[at-1] < distance) {
		line, distance, found = lines[at-1], to.first-lines[at-1], true
	}
	return line, distance, found
}
