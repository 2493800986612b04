package host

// Cursor is the Cursor editor.
const Cursor ID = "cursor"

func init() {
	register(&Model{
		ID:       Cursor,
		Title:    "Cursor",
		Version:  "2026",
		Evidence: Documented,
		Layout:   &cursorLayout,
		Keys:     &cursorKeys,
		reader:   &cursorReader,
		rank:     7,
	})
}
