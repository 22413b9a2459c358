package ui

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
	"spinoff/ui/action"
	"spinoff/ui/branding"
	"spinoff/ui/registry"
	"spinoff/ui/screen"
	"spinoff/ui/screen/lists"
	"spinoff/ui/soundsettings"
	"spinoff/ui/widgets"
)

// dataActions opens files and pasted text, and deletes all data.
type dataActions struct {
	host        *screen.Host
	navigator   *navigator
	preferences *preferences
	playback    *playbackController
	branding    *branding.Manager
	sounds      *soundsettings.Manager
	backups     *backupActions
	sendInput   func(scene.Input)
	// onLanguageChange is called after the stored settings, which hold the language, have been replaced.
	onLanguageChange func()
	// findSlotAt, unless it is nil, returns the slot of the wheel that the window shows at position.
	findSlotAt func(position fyne.Position) (slot wheel.Slot, ok bool)
}

// openChosenFile is openFile for a file that was chosen in the window, or dropped on it.
func (d *dataActions) openChosenFile(path string) {
	d.openFile(path, lists.PreviewTables, d.navigator.deliverImportedList)
}

// openExternalFile is openFile that shows a list ready to spin, as the command line does at the start.
func (d *dataActions) openExternalFile(path string) {
	d.openFile(path, lists.PreviewOnlyQuestions, d.navigator.deliverToListScreen)
}

// openFile passes path to the screen or dialog whose file type it is, or else opens it as a picture, or as a list
// for onList.
func (d *dataActions) openFile(path string, preview lists.PreviewPolicy, onList func(store.List)) {
	if isBackupFile(path) {
		d.backups.openBackup(path)
		return
	}
	if d.branding.OpenFile(path) {
		return
	}
	if picture.HasPictureExtension(path) {
		d.deliverPictures([]string{path}, nil)
		return
	}
	for _, definition := range registry.Screens {
		if definition.OpenFile != nil && definition.OpenFile(d.host, path) {
			return
		}
	}
	d.host.Lists.ImportFile(path, preview, onList)
}

func (d *dataActions) handleDroppedFiles(position fyne.Position, files []fyne.URI) {
	var paths []string
	for _, file := range files {
		paths = append(paths, file.Path())
	}
	switch {
	case len(paths) == 0:
	case d.host.Dialogs.HasModal():
		hint := message.New("window.drop_blocked")
		if !d.host.Dialogs.HandleDrop(position, paths) && !d.host.Dialogs.ShowHint(hint) {
			d.host.ShowNotice(hint)
		}
	case lists.ContainsPictures(paths):
		d.deliverPictures(paths, d.findOptionalSlot(position))
	default:
		d.openChosenFile(paths[0])
	}
}

// findOptionalSlot returns the slot at position, or nil.
func (d *dataActions) findOptionalSlot(position fyne.Position) *wheel.Slot {
	if d.findSlotAt != nil {
		if slot, ok := d.findSlotAt(position); ok {
			return &slot
		}
	}
	return nil
}

// deliverPictures passes paths to the current screen, or says where pictures can be dropped.
func (d *dataActions) deliverPictures(paths []string, slot *wheel.Slot) {
	if receiver, ok := d.navigator.getCurrentScreen().(screen.PictureReceiver); ok {
		receiver.ReceivePictures(paths, slot)
	} else {
		d.host.Dialogs.ShowMessage(message.New("pictures.no_receiver_title"), message.New("pictures.no_receiver_text"))
	}
}

// pasteClipboard types one line at a text prompt, and otherwise makes a list.
func (d *dataActions) pasteClipboard() {
	text := strings.TrimSpace(fyne.CurrentApp().Clipboard().Content())
	if d.playback.scene.AcceptsText && !strings.Contains(text, "\n") && !widgets.ExceedsEntryLimit(text) {
		for _, character := range text {
			d.sendInput(scene.TypeRune(character))
		}
	} else if text != "" {
		d.host.Lists.ImportText(text, d.navigator.deliverImportedList)
	}
}

func (d *dataActions) deleteAllData() {
	d.replaceData(message.New("dialogs.deleting"), d.host.Env.Store.DeleteEverything, func() {})
}

// replaceData runs change in a job with title, loads every screen again, and then calls onDone.
func (d *dataActions) replaceData(title message.Message, change func() error, onDone func()) {
	// The data may have changed in spite of changeErr, so every screen is loaded again in either case.
	var changeErr error
	d.host.Jobs.CommitValue(title, func() (*store.Settings[windowSettings], error) {
		if changeErr = change(); changeErr == nil {
			_, changeErr = d.host.Env.Store.LapseAttendance(d.host.Env.GetTime())
		}
		return loadWindowSettings(d.host.Env.Store)
	}, func(settings *store.Settings[windowSettings]) {
		for id := range d.navigator.openScreens {
			d.navigator.closeScreen(id)
		}
		d.preferences.Settings = settings
		d.preferences.applyPreferences()
		d.onLanguageChange()
		d.host.Env.AnimationSpeed = settings.GetValue().AnimationSpeed
		d.host.Lists.LastUsedID = 0
		changeErr = errors.Join(changeErr, d.branding.LoadSettings(), d.sounds.LoadSettings())
		d.navigator.navigateToScreen(registry.GetScreen(settings.GetValue().ScreenID).ID, store.List{}, nil)
		d.navigator.ensureScreenIsOpen()
		d.host.Dialogs.ReportResult(changeErr)
		onDone()
	})
}

// ListActions implements action.Provider.
func (d *dataActions) ListActions() []action.Action {
	shiftInsert := action.Shortcut{Key: fyne.KeyInsert, Modifier: fyne.KeyModifierShift}
	return []action.Action{
		{
			ID: "open", Label: message.New("window.open_list"), Shortcuts: action.BindCommandKey(fyne.KeyO),
			MenuID: action.MenuGame, MenuGroup: 1,
			RunAction: action.AdaptFunc(func() {
				d.host.Files.OpenFile(message.New("window.open_title"), d.openChosenFile)
			}),
		},
		{
			ID:        "paste",
			Label:     message.New("window.paste_list"),
			Shortcuts: append(action.BindCommandKey(fyne.KeyV), shiftInsert),
			MenuID:    action.MenuGame,
			MenuGroup: 1,
			RunAction: action.AdaptFunc(d.pasteClipboard),
		},
		{
			ID: "delete all", Label: message.New("window.delete_all"), MenuID: action.MenuGame, MenuGroup: 2,
			RunAction: action.AdaptFunc(func() {
				d.host.Dialogs.ShowConfirmation(message.New("window.delete_all_title"), message.New("window.delete_all_text"),
					message.New("window.delete_all_confirm"), action.AdaptFunc(d.deleteAllData))
			}),
		},
	}
}
