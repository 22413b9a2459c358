package dialogs

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/sys/windows"
)

func TestListDrivesHasDriveOfTempDirectory(t *testing.T) {
	if expected := filepath.VolumeName(t.TempDir()) + `\`; !slices.Contains(listDrives(), expected) {
		t.Errorf("listDrives() = %q, expected it to contain %q", listDrives(), expected)
	}
}

func TestReadDirectoryOmitsHiddenFile(t *testing.T) {
	directory := t.TempDir()
	for _, name := range []string{"class.csv", "desktop.ini"} {
		if err := os.WriteFile(filepath.Join(directory, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	hiddenPath := windows.StringToUTF16Ptr(filepath.Join(directory, "desktop.ini"))
	if err := windows.SetFileAttributes(hiddenPath, windows.FILE_ATTRIBUTE_HIDDEN); err != nil {
		t.Fatal(err)
	}
	if entries, err := readDirectory(directory); err != nil || len(entries) != 1 || entries[0].Name() != "class.csv" {
		t.Errorf("readDirectory() = %v, %v, expected only class.csv", entries, err)
	}
}
