package all

import _ "github.com/skilllint/skilllint/rules/openclaw" // registers the family
