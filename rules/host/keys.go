package host

// Keys says which frontmatter keys a host knows.
type Keys struct{}
