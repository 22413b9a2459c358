package lists

import (
	"errors"
	"regexp"

	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui/dialogs"
	"spinoff/ui/widgets"
)

var pinPattern = regexp.MustCompile(`^[0-9]{4,12}$`)

func newPINEntry() *widgets.Entry {
	entry := widgets.NewEntry("", message.Message{})
	entry.Password = true
	return entry
}

// RequireUnlocked calls onUnlocked, after asking for the PIN if the list id is locked.
func (lib *Library) RequireUnlocked(id store.ListID, onUnlocked func()) {
	if lib.Env.Store.GetLockState(id) != store.LockClosed {
		onUnlocked()
		return
	}
	info, err := lib.Env.Store.LoadListInfo(id)
	if err != nil {
		lib.Dialogs.ReportResult(err)
		return
	}
	entry := newPINEntry()
	lib.Dialogs.ShowPrompt(message.New("lock.unlock_title").With("Name", widgets.TruncateText(info.Name, 30)),
		message.New("lock.unlock_text"), message.New("lock.unlock"), entry, func(pin string) error {
			entry.SetText("")
			if err := lib.Env.Store.UnlockLists(id, pin); err != nil {
				return err
			}
			lib.Dialogs.Jobs.EnqueueCallback(func() {
				onUnlocked()
				lib.Dialogs.ReportResult(nil)
			})
			return nil
		})
}

// InterceptLockError asks for the PIN if err is a store.ListLockedError, and reports whether it is.
func (lib *Library) InterceptLockError(err error) bool {
	locked, ok := errors.AsType[store.ListLockedError](err)
	if ok {
		lib.RequireUnlocked(locked.ListID, func() { lib.ShowNotice(message.New("lock.unlocked"), func() {}) })
	}
	return ok
}

// ShowPINDialog gives the unlocked list of info a new PIN, and locks it.
func (lib *Library) ShowPINDialog(info store.ListInfo) {
	const width = 440
	pinEntry, repeatEntry := newPINEntry(), newPINEntry()
	dialog := &dialogs.Dialog{
		Title: message.New("lock.set_title").With("Name", widgets.TruncateText(info.Name, 30)), Width: width,
		Content: widgets.NewColumn(
			widgets.NewWrappedText(message.New("lock.set_text"), widgets.StyleBody, width),
			widgets.NewEqualRow(
				widgets.NewField(message.New("lock.pin"), pinEntry), widgets.NewField(message.New("lock.repeat"), repeatEntry)),
			widgets.NewWrappedText(message.New("lock.deterrent"), widgets.StyleSmall, width)),
		InitialFocus: pinEntry, ConfirmLabel: message.New("lock.lock"),
		OnConfirm: func() error {
			switch {
			case !pinPattern.MatchString(pinEntry.Text):
				return message.New("lock.invalid_pin").ToError()
			case repeatEntry.Text != pinEntry.Text:
				return message.New("lock.pins_differ").ToError()
			}
			return lib.Env.Store.SavePIN(info.ID, pinEntry.Text)
		},
	}
	pinEntry.OnEnter = func() { repeatEntry.TakeFocus(lib.Dialogs.GetCanvas()) }
	lib.Dialogs.ShowDialog(dialog)
}
