package host

var specReader = reader{
	parser:    standardParser,
	interpret: interpretStrictly,
	notes: []Note{
		{"YAML", "A YAML map between `---` lines, at the start of the file.", Documented},
		{"Name", "Required.", Documented},
		{"Description", "Required.", Documented},
	},
}
