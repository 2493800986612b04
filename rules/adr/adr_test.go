package adr

import (
	"testing"

	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestExamples(t *testing.T) { ruletest.Family(t, "adr") }
