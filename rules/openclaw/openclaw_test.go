package openclaw

import (
	"testing"

	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/internal/rulecases"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestRules(t *testing.T) { ruletest.Family(t, family) }

func TestMetadata(t *testing.T) {
	rulecases.Check(t, family, func(keys string) rules.Example { return rules.SkillExample(hostcheck.Sample(keys + "\n")) }, map[string]string{
		"metadata: {\"openclaw\": {\"requires\": {\"bins\": [\"jq\"]}}}":                                              "",
		"metadata: {openclaw: {requires: {bins: [jq]}}}":                                                              "4 warning openclaw-metadata-ignored",
		"metadata:\n  clawdbot:\n    always: true":                                                                    "",
		"metadata:\n  clawdis:\n    always: true":                                                                     "5 warning openclaw-metadata-ignored",
		"metadata:\n  clawdis:\n    emoji: x":                                                                         "5 info openclaw-metadata-ignored",
		"metadata:\n  openclaw:\n    requires: {os: [linux, darwin, win32]}":                                          "6 info openclaw-metadata-ignored",
		"metadata:\n  openclaw:\n    requires: {os: [linux, darwin]}":                                                 "6 warning openclaw-metadata-ignored",
		"openclaw:\n  always: true":                                                                                   "4 warning openclaw-metadata-ignored",
		"metadata:\n  openclaw:\n    install:\n      - kind: apt\n      - {kind: uv, package: x}":                     "7 info openclaw-install",
		"metadata:\n  openclaw:\n    install:\n      - kind: apt":                                                     "7 warning openclaw-install",
		"metadata:\n  openclaw:\n    os: Linux":                                                                       "6 warning openclaw-os",
		"metadata:\n  openclaw:\n    os: [macos, darwin]":                                                             "6 info openclaw-os",
		"metadata:\n  openclaw:\n    install:\n      - kind: brew\n      - {kind: uv, package: x}\n      - kind: pip": "7 warning openclaw-install, 9 warning openclaw-install",
	})
}
