package host

// Spec is the Agent Skills specification.
const Spec ID = "spec"

func init() {
	register(&Model{
		ID:       Spec,
		Title:    "the Agent Skills spec",
		Version:  "2026-08-09",
		Evidence: Documented,
		Layout:   &Layout{Drops: []Fault{Misnamed}},
		Keys:     &specKeys,
		reader:   &specReader,
		rank:     0,
	})
}
