package host

// OpenClaw is the OpenClaw assistant.
const OpenClaw ID = "openclaw"

func init() {
	register(&Model{
		ID:       OpenClaw,
		Title:    "OpenClaw",
		Version:  "2026.9.6",
		Evidence: Observed,
		Layout:   &openClawLayout,
		Keys:     &openClawKeys,
		reader:   &openClawReader,
		lister:   &openClawLister,
		rank:     5,
	})
}
