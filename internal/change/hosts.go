package change

import (
	"fmt"

	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/rules/host"
)

// HostChange is a host whose verdict on the skill differs between the versions.
type HostChange struct {
	Host host.ID      `json:"host"`
	Old  host.Verdict `json:"old"`
	New  host.Verdict `json:"new"`
	// Reason explains the new verdict; it is empty when that is ok.
	Reason string `json:"reason"`
}

func (h HostChange) change() Change {
	detail := fmt.Sprintf("was %s, is %s", h.Old, h.New)
	if h.Reason != "" {
		detail += ": " + h.Reason
	}
	return Change{Class: Major, Reason: "host verdict: " + string(h.Host), Detail: detail}
}

func compareHosts(before, after *skill.Skill, targets host.Targets) []HostChange {
	return []HostChange{}
}
