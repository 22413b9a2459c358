package ui

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/ui/action"
	"spinoff/ui/screen"
)

// FileAssociations offers this executable to the file manager, for the types that it opens.
type FileAssociations interface {
	IsRegistered() bool
	SetRegistered(isRegistered bool) error
}

// externalFiles opens the files that arrive from the file manager, one at a time and never over a dialog.
type externalFiles struct {
	host *screen.Host
	// associations may be nil.
	associations FileAssociations
	openFile     func(path string)

	pendingPaths []string
}

func (e *externalFiles) enqueueFile(path string) {
	if !slices.Contains(e.pendingPaths, path) {
		e.pendingPaths = append(e.pendingPaths, path)
	}
	e.host.Dialogs.ShowHint(message.New("desktop.file_waiting").With("FileName", filepath.Base(path)))
	e.scheduleNextFile()
}

// scheduleNextFile must be called whenever a dialog may have closed or a job ended.
func (e *externalFiles) scheduleNextFile() {
	canOpenFile := func() bool { return len(e.pendingPaths) > 0 && !e.host.Dialogs.HasDialogOrJob() }
	if !canOpenFile() {
		return
	}
	// The current input may yet open another dialog.
	fyne.Do(func() {
		if canOpenFile() {
			path := e.pendingPaths[0]
			e.pendingPaths = e.pendingPaths[1:]
			e.host.Dialogs.CloseMenus()
			e.host.RunAction(action.Action{RunAction: action.AdaptFunc(func() { e.openFile(path) })})
		}
	})
}

func (e *externalFiles) toggleAssociations() error {
	isRegistered := !e.associations.IsRegistered()
	if err := e.associations.SetRegistered(isRegistered); err != nil {
		return message.New("desktop.open_with_failed").WrapError(err)
	}
	if isRegistered {
		e.host.ShowNotice(message.New("desktop.open_with_added"))
	} else {
		e.host.ShowNotice(message.New("desktop.open_with_removed"))
	}
	return nil
}

// ListActions implements action.Provider.
func (e *externalFiles) ListActions() []action.Action {
	if e.associations == nil {
		return nil
	}
	return []action.Action{{
		ID: "open with", Label: message.New("desktop.open_with"), MenuID: action.MenuGame, MenuGroup: 1,
		IsChecked: e.associations.IsRegistered, RunAction: e.toggleAssociations,
	}}
}
