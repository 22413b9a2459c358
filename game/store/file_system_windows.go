package store

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

// isLocalDirectory reports whether directory is known to be on a local disk: neither a UNC path nor a mapped drive.
func isLocalDirectory(directory string) bool {
	target, err := filepath.EvalSymlinks(directory)
	if err != nil {
		return false
	}
	root, err := windows.UTF16PtrFromString(filepath.VolumeName(target) + `\`)
	if err != nil {
		return false
	}
	driveType := windows.GetDriveType(root)
	return driveType == windows.DRIVE_FIXED || driveType == windows.DRIVE_REMOVABLE
}
