package host

// ClaudeCode is Anthropic's coding agent.
const ClaudeCode ID = "claude-code"

func init() {
	register(&Model{
		ID:       ClaudeCode,
		Title:    "Claude Code",
		Version:  "2.1.358",
		Evidence: Observed,
		Layout:   &claudeCodeLayout,
		Keys:     &claudeCodeKeys,
		reader:   &claudeCodeReader,
		lister:   &claudeCodeLister,
		rank:     1,
	})
}
