package main

import (
	"testing"

	"github.com/skilllint/skilllint/rules/ruletest"
)

func TestNeedsOwner(t *testing.T) { ruletest.Examples(t, needsOwner) }
