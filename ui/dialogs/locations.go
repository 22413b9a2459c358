package dialogs

import (
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"

	"spinoff/game/message"
	"spinoff/ui/widgets"
)

// locations are the directories that the file picker offers with one click.
type locations struct {
	bookmarks  []widgets.Option[string]
	drivePaths []string
}

// listBookmarks returns the user's directories that exist, wherever the system has them: in OneDrive, on a share or
// under a translated name. A disabled XDG directory equals the home directory, and is omitted.
func listBookmarks() []widgets.Option[string] {
	xdg.Reload()
	home := filepath.Clean(xdg.Home)
	bookmarks := slices.DeleteFunc([]widgets.Option[string]{
		{Value: xdg.UserDirs.Desktop, Label: message.New("dialogs.desktop")},
		{Value: xdg.UserDirs.Documents, Label: message.New("dialogs.documents")},
		{Value: xdg.UserDirs.Download, Label: message.New("dialogs.downloads")},
	}, func(bookmark widgets.Option[string]) bool {
		return filepath.Clean(bookmark.Value) == home || !isDirectory(bookmark.Value)
	})
	return slices.Insert(bookmarks, 0, widgets.Option[string]{Value: home, Label: message.New("dialogs.home")})
}
