//go:build unix

package safefile

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner stops a run as root, in a container say, from taking over the
// user's files. Anybody else may lack the right, which is no reason to fail.
func keepOwner(file *os.File, existing fs.FileInfo) {
	if stat, ok := existing.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(int(stat.Uid), int(stat.Gid))
	}
}
