package all

import _ "github.com/skilllint/skilllint/rules/upload" // registers the family
