package ui

import (
	"slices"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"spinoff/game/scene"
	"spinoff/ui/action"
	"spinoff/ui/dialogs"
	"spinoff/ui/display"
	"spinoff/ui/widgets"
)

// inputRouter turns the keys of both windows into actions. It acts on presses, so a held key acts once.
type inputRouter struct {
	dialogs  *dialogs.Stack
	playback *playbackController
	// scrollView is the view whose scrollback the arrow and page keys move.
	scrollView *displayView
	// resolveScanCode returns the US name of the letter or full stop at a physical key, or fyne.KeyUnknown.
	resolveScanCode func(scanCode int) fyne.KeyName
	// listActions returns the whole action table, and listScreenActions the current screen's part of it.
	listActions, listScreenActions func() action.Table
	// listDialogActions returns the actions of the show that also work in a dialog.
	listDialogActions func() action.Table
	runAction         func(action.Action)
	sendInput         func(scene.Input)
	// interceptKey receives each key outside a dialog first, and reports whether it has consumed it.
	interceptKey func() bool

	// sourceWindow is the window that received the last key, or nil after a click on a control.
	sourceWindow fyne.Window
	// isTextKeyDown is true if the last key was pressed at a text prompt and triggered no action.
	// Otherwise its character is not typed, even at a prompt that the key has led to.
	isTextKeyDown bool
}

// ignoredKeys neither trigger an action nor count as "any key".
var ignoredKeys = []fyne.KeyName{
	desktop.KeyShiftLeft, desktop.KeyShiftRight, desktop.KeyControlLeft, desktop.KeyControlRight,
	desktop.KeyAltLeft, desktop.KeyAltRight, desktop.KeySuperLeft, desktop.KeySuperRight,
	desktop.KeyCapsLock, desktop.KeyPrintScreen, fyne.KeyTab,
}

// scrollLineCounts maps a key to the number of lines that it scrolls back.
var scrollLineCounts = map[fyne.KeyName]int{fyne.KeyUp: 1, fyne.KeyDown: -1, fyne.KeyPageUp: 10, fyne.KeyPageDown: -10}

func (r *inputRouter) attachWindow(window fyne.Window) {
	c := window.Canvas().(desktop.Canvas)
	c.SetOnKeyDown(func(event *fyne.KeyEvent) {
		widgets.RecordKeyState(true)
		r.sourceWindow = window
		r.handleKeyPress(action.Shortcut{Key: r.normalizeKey(event), Modifier: widgets.GetKeyModifiers()})
	})
	c.SetOnKeyUp(func(*fyne.KeyEvent) {
		widgets.RecordKeyState(false)
		r.playback.showPressedKey("")
		r.isTextKeyDown = false
	})
	window.Canvas().SetOnTypedRune(r.handleRune)
	window.Canvas().SetOnTypedKey(r.handleRepeatedKey)
}

// normalizeKey names a key that Fyne cannot name, as every letter of a non-Latin layout, by its position.
func (r *inputRouter) normalizeKey(event *fyne.KeyEvent) fyne.KeyName {
	switch event.Name {
	case fyne.KeyEnter:
		return fyne.KeyReturn
	case fyne.KeyUnknown:
		return r.resolveScanCode(event.Physical.ScanCode)
	default:
		return event.Name
	}
}

func (r *inputRouter) handleKeyPress(pressed action.Shortcut) {
	r.isTextKeyDown = false
	if slices.Contains(ignoredKeys, pressed.Key) {
		return
	}
	if r.dialogs.HasModal() {
		if a, ok := append(r.listDialogActions(), r.dialogs.ListActions()...).FindByKey(pressed); ok {
			r.dialogs.ReportResult(a.RunAction())
		} else {
			r.dialogs.HandleOtherKey(pressed.Key)
		}
		return
	}
	if r.interceptKey() {
		return
	}
	if !pressed.HasCommandModifier() {
		r.playback.showPressedKey(display.KeyID(pressed.Key))
	}
	isCharacter := len(pressed.Key) == 1 || pressed.Key == fyne.KeySpace || pressed.Key == fyne.KeyUnknown
	isBlankKey := pressed.Key == fyne.KeyB || pressed.Key == fyne.KeyPeriod
	isText := isCharacter && r.playback.scene.AcceptsText && (!isBlankKey || r.playback.scene.KeypadDigits == "")
	listActions := r.listActions
	if isText && !pressed.HasCommandModifier() {
		listActions = r.listScreenActions
	}
	switch a, ok := listActions().FindByKey(pressed); {
	case ok:
		r.runAction(a)
	case isText:
		r.isTextKeyDown = true
	case !pressed.HasCommandModifier() && pressed.Key != fyne.KeyUnknown:
		r.sendUnofferedInput(pressed.Key)
	}
}

// sendUnofferedInput passes on a key that the scene does not show on the key bar, such as a menu's digit.
func (r *inputRouter) sendUnofferedInput(key fyne.KeyName) {
	current := r.playback.scene
	input := getBoundInput(key)
	if input == scene.InputNone && len(key) == 1 {
		input = current.MapRune(rune(key[0]))
	}
	isLetter := len(key) == 1 && unicode.IsLetter(rune(key[0]))
	drawnEscapeInput := r.scrollView.getKeyInput(display.KeyEscape)
	switch {
	case isLetter && input == scene.InputNone && r.playback.acceptsCommand():
		r.sendInput(scene.TypeRune(rune(key[0])))
	case key == fyne.KeyEscape && !current.AnyKeyContinues && drawnEscapeInput != scene.InputNone:
		r.sendInput(drawnEscapeInput)
	case current.AnyKeyContinues && input != scene.InputCancel:
		r.sendInput(scene.InputContinue)
	case input != scene.InputNone && !r.isRepeatingKey(key):
		r.sendInput(input)
	}
}

// isRepeatingKey reports whether key deletes text or scrolls. Only these repeat while they are held.
func (r *inputRouter) isRepeatingKey(key fyne.KeyName) bool {
	current := r.playback.scene
	input := getBoundInput(key)
	return current.AcceptsText && input == scene.InputDelete ||
		!current.HasInput(input) && !current.DisablesScrollKeys && r.scrollView.canScrollBack(scrollLineCounts[key])
}

func (r *inputRouter) handleRepeatedKey(event *fyne.KeyEvent) {
	switch {
	case r.dialogs.HasModal(), r.playback.playback == nil, !r.isRepeatingKey(event.Name):
	case getBoundInput(event.Name) == scene.InputDelete:
		r.sendInput(scene.InputDelete)
	default:
		r.scrollView.scrollBack(scrollLineCounts[event.Name])
	}
}

// handleRune also accepts a character that comes without a key press, as from an input method.
func (r *inputRouter) handleRune(character rune) {
	if r.playback.scene.AcceptsText && (r.isTextKeyDown || !widgets.IsKeyDown()) {
		r.sendInput(scene.TypeRune(character))
	}
}
