package all

import _ "github.com/skilllint/skilllint/rules/listing" // registers the family
