package dialogs

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/ui/widgets"
)

// browserRequest is what a fileBrowser asks for.
type browserRequest struct {
	title, confirmLabel message.Message
	// fileName is the initial text.
	fileName string
	// isListed filters the files, unless it is nil.
	isListed       func(fileName string) bool
	isForDirectory bool
}

// fileBrowser is one open dialog of a FilePicker.
type fileBrowser struct {
	*FilePicker
	browserRequest
	homeDirectory string
	entries       []fs.DirEntry

	dialog        *Dialog
	rows          *widgets.List
	directoryText *widgets.Text
	nameEntry     *widgets.Entry
}

func (p *FilePicker) showBrowser(request browserRequest, onSelected func(d *Dialog, path string) error) {
	placeholder := message.New("dialogs.file_placeholder")
	if request.isForDirectory {
		placeholder = message.New("dialogs.directory_placeholder")
	}
	b := &fileBrowser{
		FilePicker:     p,
		browserRequest: request,
		directoryText:  widgets.NewEmptyText(widgets.StyleStrong.WithSize(13)),
		nameEntry:      widgets.NewEntry(request.fileName, placeholder),
	}
	b.homeDirectory, _ = os.UserHomeDir() // Without one, paths are relative to the working directory.
	b.rows = widgets.NewList(30, message.New("dialogs.directory_empty"), b.newRow)
	parentButton := widgets.NewButton(message.New("dialogs.parent_directory"), func() {
		b.changeDirectory(filepath.Dir(p.lastDirectory))
	})
	bookmarkRow := widgets.NewRow()
	toolbar := widgets.NewColumn(bookmarkRow, widgets.NewRow(parentButton, widgets.NewExpander(b.directoryText)))
	b.dialog = &Dialog{
		Title: b.title, Width: 680, InitialFocus: b.nameEntry, ConfirmLabel: b.confirmLabel,
		Content: widgets.NewColumn(toolbar, widgets.NewCard(widgets.NewFixedSize(0, 270, b.rows)), b.nameEntry),
		OnConfirm: func() error {
			path, err := b.resolveTypedPath()
			if err != nil {
				return err
			}
			if b.isForDirectory || !isDirectory(path) {
				return onSelected(b.dialog, path)
			}
			b.nameEntry.SetText(b.fileName)
			b.changeDirectory(path)
			return ErrKeepOpen
		},
	}
	p.stack.ShowDialog(b.dialog)
	// A bookmark may be on a slow network share.
	p.stack.Jobs.LoadValue(message.New("dialogs.reading_directory"),
		func(context.Context) (locations, error) { return locations{listBookmarks(), listDrives()}, nil },
		func(found locations) { bookmarkRow.Objects = b.newLocationControls(found) })
	b.changeDirectory(cmp.Or(p.lastDirectory, b.homeDirectory, "."))
}

func (b *fileBrowser) newLocationControls(found locations) (controls []fyne.CanvasObject) {
	for _, bookmark := range found.bookmarks {
		controls = append(controls, widgets.NewButton(bookmark.Label, func() { b.changeDirectory(bookmark.Value) }))
	}
	var driveItems []*fyne.MenuItem
	for _, path := range found.drivePaths {
		driveItems = append(driveItems, widgets.NewMenuItem(message.Verbatim(path), func() { b.changeDirectory(path) }))
	}
	if len(driveItems) > 0 {
		menu := widgets.NewMenuButton(message.New("desktop.drives"), func() []*fyne.MenuItem { return driveItems })
		controls = append(controls, widgets.NewFixedSize(130, 0, menu.Container))
	}
	return controls
}

func (b *fileBrowser) resolveTypedPath() (string, error) {
	path := strings.Trim(strings.TrimSpace(b.nameEntry.Text), `"`)
	if relativePath, ok := strings.CutPrefix(path, "~"+string(filepath.Separator)); ok {
		path = filepath.Join(b.homeDirectory, relativePath)
	}
	switch {
	case path == "" && !b.isForDirectory:
		return "", message.New("dialogs.file_name_missing").ToError()
	case filepath.IsAbs(path):
		return path, nil
	case filepath.VolumeName(path) != "": // Windows, as "D:" or "D:class.csv"
		return filepath.Join(filepath.VolumeName(path)+`\`, path[len(filepath.VolumeName(path)):]), nil
	}
	return filepath.Join(b.lastDirectory, path), nil
}

func isDirectory(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// readDirectory returns the entries of directory that are not hidden: directories first, then by name.
func readDirectory(directory string) ([]fs.DirEntry, error) {
	entries, err := os.ReadDir(directory)
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		return strings.HasPrefix(entry.Name(), ".") || hasHiddenAttribute(entry)
	})
	slices.SortFunc(entries, func(a, b fs.DirEntry) int {
		return cmp.Or(cmp.Compare(b.Type()&fs.ModeDir, a.Type()&fs.ModeDir),
			cmp.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name())))
	})
	return entries, err
}

func (b *fileBrowser) changeDirectory(directory string) {
	var entries []fs.DirEntry
	b.stack.Jobs.RunJob(game.Job{
		Title: message.New("dialogs.reading_directory"),
		Prepare: func(context.Context) (err error) {
			entries, err = readDirectory(directory)
			entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
				// isDirectory follows a symbolic link.
				return b.isListed != nil && !b.isListed(entry.Name()) && !isDirectory(filepath.Join(directory, entry.Name()))
			})
			return err
		},
		OnError: b.dialog.SetError,
		OnSuccess: func() {
			b.dialog.SetError(nil)
			b.lastDirectory = directory
			b.entries = entries
			b.directoryText.SetMessage(message.Verbatim(directory))
			b.rows.SetRowCount(len(entries))
			b.rows.ScrollToRow(0)
		},
	})
}

func (b *fileBrowser) newRow() (fyne.CanvasObject, func(int)) {
	icon := widget.NewIcon(nil)
	name := widgets.NewEmptyText(widgets.StyleBody)
	content := widgets.NewPadded(6, 0, widgets.NewRow(icon, widgets.NewExpander(name)))
	row := widgets.NewClickable(message.Message{}, content, nil)
	return row.Container, func(rowIndex int) {
		entry := b.entries[rowIndex]
		name.SetMessage(message.Verbatim(entry.Name()))
		if entry.IsDir() {
			icon.SetResource(theme.NewColoredResource(theme.FolderIcon(), widgets.ColorAccent))
		} else {
			icon.SetResource(theme.FileTextIcon())
		}
		row.Button.OnTapped = func() { b.selectEntry(entry.Name()) }
	}
}

// selectEntry enters a directory or selects a file. A second click on the selected file confirms it.
func (b *fileBrowser) selectEntry(name string) {
	switch path := filepath.Join(b.lastDirectory, name); {
	case isDirectory(path):
		b.changeDirectory(path)
	case b.isForDirectory:
	case b.nameEntry.Text == name:
		b.dialog.ConfirmDialog()
	default:
		b.nameEntry.SetText(name)
	}
}
