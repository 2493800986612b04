package all

import _ "github.com/skilllint/skilllint/rules/placement" // registers the family
