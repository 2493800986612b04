package host

var cursorReader = reader{
	parser:    undocumentedParser,
	interpret: interpretDocumented("name", "description"),
	notes: []Note{
		{"YAML", undocumentedParsing, Documented},
		{"Name", "Required.", Documented},
		{"Description", "Required.", Documented},
	},
}
