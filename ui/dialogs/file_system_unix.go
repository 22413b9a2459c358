//go:build unix

package dialogs

import (
	"io/fs"
	"os"
	"path/filepath"
)

// listDrives returns the volumes that macOS or a Linux desktop has mounted for the user.
func listDrives() (paths []string) {
	directories := []string{"/Volumes"}
	if userName := os.Getenv("USER"); userName != "" {
		directories = append(directories, "/media/"+userName, "/run/media/"+userName)
	}
	for _, directory := range directories {
		entries, _ := readDirectory(directory) // Most of them do not exist.
		for _, entry := range entries {
			paths = append(paths, filepath.Join(directory, entry.Name()))
		}
	}
	return paths
}

func hasHiddenAttribute(fs.DirEntry) bool { return false }
