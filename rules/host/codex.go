package host

// Codex is OpenAI's coding agent.
const Codex ID = "codex"

func init() {
	register(&Model{
		ID:       Codex,
		Title:    "Codex",
		Version:  "0.177.3",
		Evidence: Observed,
		Layout:   &codexLayout,
		Keys:     &codexKeys,
		reader:   &codexReader,
		lister:   &codexLister,
		rank:     2,
	})
}
