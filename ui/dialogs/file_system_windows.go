package dialogs

import (
	"io/fs"
	"syscall"

	"golang.org/x/sys/windows"
)

// listDrives returns the root of each drive letter. It accesses no drive, as a disconnected one blocks.
func listDrives() (paths []string) {
	driveMask, _ := windows.GetLogicalDrives() // It is 0 after an error.
	for index := range 26 {
		if driveMask&(1<<index) != 0 {
			paths = append(paths, string(rune('A'+index))+`:\`)
		}
	}
	return paths
}

// hasHiddenAttribute is true for such entries as NTUSER.DAT, and the inaccessible junction "My Documents".
func hasHiddenAttribute(entry fs.DirEntry) bool {
	info, err := entry.Info()
	if err != nil {
		return false
	}
	data, ok := info.Sys().(*syscall.Win32FileAttributeData)
	return ok && data.FileAttributes&windows.FILE_ATTRIBUTE_HIDDEN != 0
}
