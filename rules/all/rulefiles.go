package all

import _ "github.com/skilllint/skilllint/rules/rulefiles" // registers the family
