package upload

import (
	"github.com/skilllint/skilllint/internal/hostcheck"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/diag"
	"github.com/skilllint/skilllint/rules/host"
)

func init() {
	rules.Register(&rules.Rule{
		ID:       "upload-thin-body",
		Family:   family,
		Severity: diag.Error,
		Summary:  "The body is too short for ClawHub.",
		Why: "ClawHub refuses a new publisher's skill with under 45 words or 260 characters besides blanks, and fewer for Chinese, " +
			"Japanese or Korean text. Established publishers need 28 and 140.",
		Help:   "add the steps and an example",
		Source: sources,
		Bad:    sound.For("clawhub"),
		Good:   rules.SkillExample(hostcheck.SampleWith("", "«Multiply the hours by the agreed rate.\n ×10»")).For("clawhub"),
		Checks: checks(host.ThinBody),
	})
}
