package all

import _ "github.com/skilllint/skilllint/rules/input" // registers the family
