//go:build !linux && !darwin && !windows

package store

// isLocalDirectory reports whether the directory is known to be on a local disk.
func isLocalDirectory(string) bool { return false }
