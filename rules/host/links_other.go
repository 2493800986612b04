//go:build !unix

package host

import "io/fs"

// hardLinks cannot tell without opening the file.
func hardLinks(fs.FileInfo) uint64 { return 1 }
