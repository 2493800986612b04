package all

import _ "github.com/skilllint/skilllint/rules/claude" // registers the family
