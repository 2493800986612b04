package all

import _ "github.com/skilllint/skilllint/rules/spec" // registers the family
