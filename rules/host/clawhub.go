package host

// ClawHub is an upload to the ClawHub registry.
const ClawHub ID = "clawhub"

func init() {
	register(&Model{
		ID:       ClawHub,
		Title:    "ClawHub",
		Version:  "2026-08-06",
		Evidence: Source,
		Upload:   true,
		Layout:   &Layout{},
		Keys:     &clawHubKeys,
		reader:   &clawHubReader,
		rank:     21,
	})
}
