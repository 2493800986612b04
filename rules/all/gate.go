package all

import _ "github.com/skilllint/skilllint/rules/gate" // registers the family
