package host

// Copilot is GitHub Copilot, in VS Code and as a CLI.
const Copilot ID = "copilot"

func init() {
	register(&Model{
		ID:       Copilot,
		Title:    "Copilot",
		Version:  "2026-07-29",
		Evidence: Documented,
		Layout:   &copilotLayout,
		Keys:     &copilotKeys,
		reader:   &copilotReader,
		rank:     6,
	})
}
