package host

var copilotKeys = Keys{
	Known: KeyList{
		nameKey,
		descriptionKey,
		{Name: "argument-hint", Strict: true, Client: "the CLI", Evidence: Documented, Doc: "The arguments to show in the chat; the CLI refuses a skill whose hint is not a string."},
		userInvocableKey,
		disableModelKey,
		contextKey,
		{Name: "allowed-tools", Type: ListValue, Evidence: Documented, Doc: "Tools that the CLI approves in advance, by its own names, such as shell(git:*)."},
		licenseKey,
		compatibilityKey,
		metadataKey,
	},
	Tools: []string{"shell", "bash", "powershell", "read", "write", "edit", "view", "create", "grep", "glob", "url", "web_fetch", "task"},
	RuleFiles: RuleFormat{
		Evidence: Documented,
		Keys: KeyList{
			{Name: "name", Evidence: Documented, Doc: "The name to show; the default is the file's."},
			{Name: "description", Evidence: Documented, Doc: "What the instructions are about."},
			{Name: "applyTo", Evidence: Documented, Doc: "Globs from the workspace's root, in one quoted string, separated by commas."},
			{
				Name: "excludeAgent", Type: ListValue, Values: []string{"code-review", "cloud-agent", "coding-agent"}, Evidence: Documented,
				Doc: "The agents that must not use the instructions.",
			},
		},
	},
	cap: descriptionCap{copilotLongestDescription, codeUnits},
	// VS Code gives a skill its folder's name, whatever the frontmatter says.
	names: nameRules{badCharacter: Unknown, fatal: ":/.", otherFolder: Degraded},
}
