package all

import _ "github.com/skilllint/skilllint/rules/adr" // registers the family
