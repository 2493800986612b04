package host

// Gemini is Google's Gemini CLI.
const Gemini ID = "gemini"

func init() {
	register(&Model{
		ID:       Gemini,
		Title:    "Gemini CLI",
		Version:  "0.72.0",
		Evidence: Observed,
		Layout:   &geminiLayout,
		Keys:     &geminiKeys,
		reader:   &geminiReader,
		rank:     3,
	})
}
