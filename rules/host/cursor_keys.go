package host

var cursorKeys = Keys{
	Known: KeyList{
		{Name: "name", Required: true, Evidence: Documented, Doc: "The skill's name: lower-case letters, digits and hyphens, the same as its folder's."},
		{Name: "description", Required: true, Evidence: Documented, Doc: descriptionKey.Doc},
		{Name: "paths", Aliases: []string{"globs"}, Type: ListValue, Evidence: Documented, Doc: "Globs; the skill is offered only for matching files."},
		disableModelKey,
		metadataKey,
		{Name: "icon", Evidence: Documented, Doc: "The icon to show beside the skill."},
		{
			Name: "color", Evidence: Documented, Doc: "The colour to show the skill in.",
			Values: []string{"default", "green", "cyan", "blue", "purple", "magenta", "orange", "yellow", "red", "brand"},
		},
	},
	RuleFiles: RuleFormat{
		AdvisedLines: 500,
		Evidence:     Documented,
		Keys: KeyList{
			{Name: "description", Evidence: Documented, Doc: "When the rule applies; the model decides by it."},
			{Name: "globs", Evidence: Documented, Doc: "The files that attach the rule: one unquoted line, separated by commas."},
			{Name: "alwaysApply", Type: FlagValue, Evidence: Documented, Doc: "If true, the rule is in every chat and the other keys are ignored."},
		},
	},
	names: nameRules{badCharacter: Unknown, otherFolder: Unknown},
}
