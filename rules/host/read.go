package host

// reader says how a host parses a SKILL.md.
type reader struct{}
