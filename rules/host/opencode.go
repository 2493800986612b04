package host

// OpenCode is the OpenCode agent.
const OpenCode ID = "opencode"

func init() {
	register(&Model{
		ID:       OpenCode,
		Title:    "OpenCode",
		Version:  "1.19.5",
		Evidence: Observed,
		Layout:   &openCodeLayout,
		Keys:     &openCodeKeys,
		reader:   &openCodeReader,
		rank:     4,
	})
}
