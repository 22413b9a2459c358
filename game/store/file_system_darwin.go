package store

import "golang.org/x/sys/unix"

// isLocalDirectory reports whether directory is known to be on a local disk.
func isLocalDirectory(directory string) bool {
	var status unix.Statfs_t
	return unix.Statfs(directory, &status) == nil && status.Flags&unix.MNT_LOCAL != 0
}
