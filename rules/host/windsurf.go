package host

// Windsurf is the Windsurf editor, now Devin Desktop.
const Windsurf ID = "windsurf"

func init() {
	register(&Model{
		ID:       Windsurf,
		Title:    "Windsurf",
		Version:  "2026-10-07",
		Evidence: Documented,
		Layout:   &windsurfLayout,
		Keys:     &windsurfKeys,
		reader:   &windsurfReader,
		rank:     8,
	})
}
