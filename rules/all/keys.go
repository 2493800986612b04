package all

import _ "github.com/skilllint/skilllint/rules/keys" // registers the family
