package host

import "github.com/skilllint/skilllint/internal/yamlx"

var claudeAIReader = reader{
	parser:    parser{split: standardSplit, dialect: &yamlx.LibYAML, refusesInvalid: true, allowsRepeats: true},
	interpret: interpretStrictly,
	notes: []Note{
		{"YAML", "As the vendor's packager reads it: valid UTF-8 with no byte order mark, PyYAML, no repairs.", Source},
		{"Name", "Required.", Documented},
		{"Description", "Required.", Documented},
	},
}
