package all

import _ "github.com/skilllint/skilllint/rules/frontmatter" // registers the family
