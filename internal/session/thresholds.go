package session

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/jsonx"
	"github.com/skilllint/skilllint/loader/gate"
	"github.com/skilllint/skilllint/loader/source"
)

// Thresholds says when a change is large. Every limit must be met.
type Thresholds struct {
	MinLines   int `json:"min_loc"`
	MinFiles   int `json:"min_files"`
	MinFolders int `json:"min_cross_cutting_touch_points"`
}

// DefaultThresholds apply where thresholds.json says nothing.
var DefaultThresholds = Thresholds{MinLines: 200, MinFiles: 3, MinFolders: 2}

// ReadThresholds reads a thresholds.json, and warns of what is not measured.
func ReadThresholds(name string) (_ Thresholds, warnings []string, _ error) {
	var measured struct {
		Mode    string `json:"default_mode"`
		Signals struct {
			LargeChange Thresholds `json:"large_change"`
		} `json:"signal_thresholds"`
	}
	var all struct {
		Signals map[gate.StructuredSignal]json.RawMessage `json:"signal_thresholds"`
	}
	measured.Signals.LargeChange = DefaultThresholds
	file, err := source.Read(source.Disk{}, name, source.MaxDocumentBytes)
	if err != nil {
		return DefaultThresholds, nil, fmt.Errorf("%s: %w", name, source.Cause(err))
	}
	if err := jsonx.Decode(file, &measured); err != nil {
		return DefaultThresholds, nil, err
	}
	if measured.Mode != "" && measured.Mode != "conservative" {
		warnings = append(warnings, fmt.Sprintf("%s: default_mode %q is unknown; every limit must be met, as in conservative", name, measured.Mode))
	}
	err = jsonx.Decode(file, &all)
	for _, signal := range slices.Sorted(maps.Keys(all.Signals)) {
		if signal != gate.LargeChange && !strings.HasPrefix(string(signal), "_") {
			warnings = append(warnings, fmt.Sprintf("%s: the thresholds of %q are ignored; only %s is measured", name, signal, gate.LargeChange))
		}
	}
	return measured.Signals.LargeChange, warnings, err
}

// findLargeChange returns the edit with which every limit was met, if any.
func (r *reviewer) findLargeChange(edits []edit) Place {
	lines, files, folders := 0, map[string]bool{}, map[string]bool{}
	top := r.commonFolder(edits)
	for _, e := range edits {
		root := r.rootOf(e)
		if root == "" {
			root = top
		}
		// Files at the top count as one folder.
		folder, _, isBelow := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(e.path, root), "/"), "/")
		if !isBelow {
			folder = ""
		}
		lines, files[e.path], folders[root+"/"+folder] = lines+e.linesWritten, true, true
		if limits := r.Thresholds; lines >= limits.MinLines && len(files) >= limits.MinFiles && len(folders) >= limits.MinFolders {
			return e.Place
		}
	}
	return Place{}
}

// commonFolder stands in for the root of the edits that lie in no known project.
func (r *reviewer) commonFolder(edits []edit) string {
	var shared []string
	for _, e := range edits {
		if r.rootOf(e) != "" {
			continue
		}
		parts := strings.Split(e.path, "/")
		if parts = parts[:len(parts)-1]; shared == nil {
			shared = parts
		}
		for len(shared) > len(parts) || !slices.Equal(shared, parts[:len(shared)]) {
			shared = shared[:len(shared)-1]
		}
	}
	return strings.Join(shared, "/")
}
