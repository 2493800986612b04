package all

import _ "github.com/skilllint/skilllint/rules/codex" // registers the family
