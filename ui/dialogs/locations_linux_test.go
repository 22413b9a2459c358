package dialogs

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestBookmarksFollowUserDirsFile(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", home)
	for _, name := range []string{"XDG_DESKTOP_DIR", "XDG_DOCUMENTS_DIR", "XDG_DOWNLOAD_DIR"} {
		t.Setenv(name, "")
	}
	// The desktop is translated, the documents are disabled, and the downloads are missing.
	const config = `XDG_DESKTOP_DIR="$HOME/Área de trabalho"
XDG_DOCUMENTS_DIR="$HOME/"
XDG_DOWNLOAD_DIR="$HOME/Transferências"
`
	if err := os.WriteFile(filepath.Join(home, "user-dirs.dirs"), []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"Área de trabalho", "Desktop", "Documents"} {
		if err := os.Mkdir(filepath.Join(home, name), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	var paths []string
	for _, bookmark := range listBookmarks() {
		paths = append(paths, bookmark.Value)
	}
	if expected := []string{home, filepath.Join(home, "Área de trabalho")}; !slices.Equal(paths, expected) {
		t.Errorf("bookmarks = %q, expected %q", paths, expected)
	}
}
