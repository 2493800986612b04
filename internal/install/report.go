package install

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skilllint/skilllint/internal/installed"
	"github.com/skilllint/skilllint/internal/term"
	"github.com/skilllint/skilllint/internal/words"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

// Op is what is done at a path.
type Op string

// The operations.
const (
	Copy   Op = "copy"
	Link   Op = "link"
	Skip   Op = "skip"
	Backup Op = "backup"
	Remove Op = "remove"
)

// Action is one operation. Target is what a link holds, or where a backup is.
type Action struct {
	Op     Op     `json:"op"`
	Path   string `json:"path"`
	Target string `json:"target"`
}

// HostStatus is what one host makes of the installed skill.
type HostStatus struct {
	Host   host.ID          `json:"host"`
	Status installed.Status `json:"status"`
	Reason string           `json:"reason"`
}

// ListingEffect is what the skill does to one host's listing.
type ListingEffect struct {
	Host   host.ID   `json:"host"`
	Status host.Fate `json:"status"`
	Cost   int       `json:"cost"`
	Needed int       `json:"needed"`
	Budget int       `json:"budget"`
	Unit   string    `json:"unit"`
	// Displaced names the skills that lose text to it.
	Displaced []string `json:"displaced"`
}

// Report is the result of an installation or a removal.
type Report struct {
	Version    int                     `json:"version"`
	Name       string                  `json:"name"`
	Scope      host.Scope              `json:"scope"`
	Actions    []Action                `json:"actions"`
	VisibleTo  []host.ID               `json:"visible_to"`
	ShadowedBy []string                `json:"shadowed_by"`
	Shadows    []string                `json:"shadows"`
	Hosts      []HostStatus            `json:"hosts"`
	Requires   []installed.Requirement `json:"requires"`
	Listings   []ListingEffect         `json:"listings"`
	Findings   []diag.Finding          `json:"findings"`
	// Stopped says why nothing was installed, and Help what would get past that.
	Stopped []string `json:"stopped"`
	Help    string   `json:"help,omitempty"`
	Notes   []string `json:"notes"`
}

func newReport(name string, scope host.Scope) *Report {
	return &Report{
		Version: 1, Name: name, Scope: scope, Actions: []Action{}, VisibleTo: []host.ID{}, ShadowedBy: []string{}, Shadows: []string{},
		Hosts: []HostStatus{}, Requires: []installed.Requirement{}, Listings: []ListingEffect{}, Findings: []diag.Finding{},
		Stopped: []string{}, Notes: []string{},
	}
}

func (r *Report) stop(format string, args ...any) {
	r.Stopped = append(r.Stopped, fmt.Sprintf(format, args...))
}

// IsStopped reports whether a fault of the skill or a conflict stopped the run.
func (r *Report) IsStopped() bool { return len(r.Stopped) > 0 }

// Shown returns the report with its paths worded by name.
func (r *Report) Shown(name func(string) string) *Report {
	shown := *r
	shown.Actions, shown.ShadowedBy, shown.Shadows = slices.Clone(r.Actions), slices.Clone(r.ShadowedBy), slices.Clone(r.Shadows)
	for i, action := range r.Actions {
		if shown.Actions[i].Path = name(action.Path); action.Op == Backup {
			shown.Actions[i].Target = name(action.Target)
		}
	}
	for _, paths := range [][]string{shown.ShadowedBy, shown.Shadows} {
		for i := range paths {
			paths[i] = name(paths[i])
		}
	}
	return &shown
}

// Text words the actions and their effect, but not the findings or the notes.
func (r *Report) Text() string {
	var rows [][]string
	add := func(label, format string, args ...any) {
		rows = append(rows, []string{label, term.Clean(fmt.Sprintf(format, args...))})
	}
	for _, action := range r.Actions {
		add(string(action.Op), "%s", strings.TrimSuffix(action.Path+" -> "+action.Target, " -> "))
	}
	if len(r.VisibleTo) > 0 {
		add("visible to", "%s", host.Titles(r.VisibleTo))
	}
	for _, status := range r.Hosts {
		if status.Reason != "" {
			add(string(status.Status), "%s: %s", host.Get(status.Host).Title, status.Reason)
		}
	}
	for _, file := range r.Shadows {
		add("shadows", "%s", file)
	}
	for _, requirement := range r.Requires {
		add("requires", "%s: %s", requirement, requirement.Result())
	}
	for _, effect := range r.Listings {
		add("listing", "%s", effect)
	}
	return term.Table(rows)
}

func (e ListingEffect) String() string {
	text := fmt.Sprintf("%s: takes %s %s; the listing needs %s of its budget of %s",
		host.Get(e.Host).Title, words.Number(e.Cost), e.Unit, words.Number(e.Needed), words.Number(e.Budget))
	if e.Status != host.Whole {
		text += "; its own entry is " + string(e.Status)
	}
	if len(e.Displaced) > 0 {
		text += "; it cuts the description of " + words.Some(e.Displaced, 5)
	}
	return text
}
