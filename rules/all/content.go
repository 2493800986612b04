package all

import _ "github.com/skilllint/skilllint/rules/content" // registers the family
