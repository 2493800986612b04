package host

var windsurfKeys = Keys{
	Known: KeyList{
		{Name: "name", Required: true, Evidence: Documented, Doc: "The skill's name, for @name: lower-case letters, digits and hyphens."},
		{Name: "description", Required: true, Evidence: Documented, Doc: descriptionKey.Doc},
	},
	RuleFiles: RuleFormat{
		MaxChars:       12_000,
		MaxGlobalChars: 6_000,
		Evidence:       Documented,
		Keys: KeyList{
			{
				Name: "trigger", Values: []string{"always_on", "model_decision", "glob", "manual", "agent"}, Evidence: Documented,
				Doc: "When the rule applies; agent is known to the Devin CLI only.",
			},
			{Name: "description", Evidence: Documented, Doc: "When the rule applies, for the trigger model_decision."},
			{Name: "globs", Evidence: Documented, Doc: "The files that attach the rule, for the trigger glob."},
		},
	},
	names: nameRules{badCharacter: Unknown},
}
