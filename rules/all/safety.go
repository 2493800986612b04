package all

import _ "github.com/skilllint/skilllint/rules/safety" // registers the family
