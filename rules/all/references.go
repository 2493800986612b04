package all

import _ "github.com/skilllint/skilllint/rules/references" // registers the family
