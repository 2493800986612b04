package host

// ClaudeAI is an upload to claude.ai or the Skills API.
const ClaudeAI ID = "claude-ai"

func init() {
	register(&Model{
		ID:       ClaudeAI,
		Title:    "claude.ai",
		Version:  "2026-08-22",
		Evidence: Documented,
		Upload:   true,
		Layout:   &Layout{Drops: []Fault{Misnamed}},
		Keys:     &claudeAIKeys,
		reader:   &claudeAIReader,
		rank:     20,
	})
}
