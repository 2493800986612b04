package all

import _ "github.com/skilllint/skilllint/rules/trigger" // registers the family
