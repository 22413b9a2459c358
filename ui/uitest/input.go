package uitest

import (
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/ui/widgets"
)

// SendKeyEvent presses and releases a key at once, and types character unless that is 0, in the desktop driver's order.
func (f *Fixture) SendKeyEvent(event fyne.KeyEvent, modifiers fyne.KeyModifier, character rune) {
	f.Helper()
	c := f.KeyWindow.Canvas().(*fakeCanvas)
	f.fakeApp.driver.modifiers = modifiers
	if focused, ok := c.Focused().(desktop.Keyable); ok {
		focused.KeyDown(&event)
	} else if c.Focused() == nil {
		c.onKeyDown(&event)
	}
	switch {
	case modifiers != 0:
	case event.Name == fyne.KeyTab:
		c.FocusNext()
	case c.Focused() != nil:
		c.Focused().TypedKey(&event)
	case c.OnTypedKey() != nil:
		c.OnTypedKey()(&event)
	}
	if character != 0 && c.Focused() != nil {
		c.Focused().TypedRune(character)
		if entry, ok := c.Focused().(*widgets.Entry); ok {
			f.AllowUserText(entry.Text)
		}
	} else if character != 0 && c.OnTypedRune() != nil {
		c.OnTypedRune()(character)
	}
	f.fakeApp.driver.modifiers = 0
	if focused, ok := c.Focused().(desktop.Keyable); ok {
		focused.KeyUp(&event)
	} else if c.onKeyUp != nil {
		c.onKeyUp(&event)
	}
	f.finishInput()
}

// PressKeys presses each of keys after the input guard has expired.
func (f *Fixture) PressKeys(keys ...fyne.KeyName) {
	f.Helper()
	for _, key := range keys {
		var character rune
		if key == fyne.KeySpace {
			character = ' '
		} else if len(key) == 1 {
			character = unicode.ToLower(rune(key[0]))
		}
		f.AdvanceTime(game.InputGuardDuration)
		f.SendKeyEvent(fyne.KeyEvent{Name: key}, 0, character)
	}
}

// PressCommandKey presses Ctrl+key.
func (f *Fixture) PressCommandKey(key fyne.KeyName) {
	f.Helper()
	f.SendKeyEvent(fyne.KeyEvent{Name: key}, fyne.KeyModifierShortcutDefault, 0)
}

// TypeText types text, pressing Enter for a line break.
func (f *Fixture) TypeText(text string) {
	f.Helper()
	for _, character := range text {
		if character == '\n' {
			f.PressKeys(fyne.KeyReturn)
		} else {
			f.SendKeyEvent(fyne.KeyEvent{Name: fyne.KeyName(unicode.ToUpper(character))}, 0, character)
		}
	}
}

// PasteText puts text on the clipboard and presses Ctrl+V.
func (f *Fixture) PasteText(text string) {
	f.Helper()
	f.AllowUserText(text)
	clipboard := f.fakeApp.Clipboard()
	clipboard.SetContent(text)
	if focused, ok := f.KeyWindow.Canvas().Focused().(fyne.Shortcutable); ok {
		focused.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
		f.finishInput()
	} else {
		f.PressCommandKey(fyne.KeyV)
	}
}

// ClickControl clicks the last visible control that shows label: a button, a check box, a row or a menu item.
func (f *Fixture) ClickControl(label string) {
	f.Helper()
	f.AdvanceTime(game.InputGuardDuration)
	texts := f.listVisibleTexts()
	for _, text := range slices.Backward(texts) {
		if text.control != nil && message.AccentLetters(text.text) == message.AccentLetters(label) {
			text.control.Tapped(&fyne.PointEvent{})
			f.finishInput()
			return
		}
	}
	f.Fatalf("no control is labelled %q among %q", label, f.ListTexts())
}

// ListControlLabels returns the labels that ClickControl accepts.
func (f *Fixture) ListControlLabels() (labels []string) {
	for _, text := range f.listVisibleTexts() {
		if text.control != nil {
			labels = append(labels, text.text)
		}
	}
	return labels
}

// IsButtonEnabled reports whether a visible button with label is enabled.
func (f *Fixture) IsButtonEnabled(label string) bool {
	return slices.ContainsFunc(f.listVisibleTexts(), func(text visibleText) bool {
		button, isButton := text.control.(*widgets.Button)
		return isButton && message.AccentLetters(text.text) == message.AccentLetters(label) && !button.Disabled()
	})
}

// FindSystemMenuItem returns the item of the system's menu bar whose label begins with prefix.
func (f *Fixture) FindSystemMenuItem(prefix string) *fyne.MenuItem {
	f.Helper()
	for _, menu := range f.ListWindows()[0].MainMenu().Items {
		for _, item := range menu.Items {
			if strings.HasPrefix(item.Label, message.AccentLetters(prefix)) {
				return item
			}
		}
	}
	f.Fatalf("no menu item begins with %q", prefix)
	return nil
}

// FocusWindow gives window the focus and the keys.
func (f *Fixture) FocusWindow(window fyne.Window) {
	f.KeyWindow = window
	f.fakeApp.lifecycle.onFocusGained()
}

// ClickDisplay renders KeyWindow, and clicks its display at fractions of the display's width and height.
func (f *Fixture) ClickDisplay(x, y float32) {
	f.Helper()
	f.KeyWindow.Canvas().Capture()
	for _, object := range test.LaidOutObjects(f.KeyWindow.Content()) {
		if view, ok := object.(displayView); ok {
			view.MouseDown(&desktop.MouseEvent{})
			view.Tapped(&fyne.PointEvent{Position: fyne.NewPos(x*object.Size().Width, y*object.Size().Height)})
			f.finishInput()
			return
		}
	}
	f.Fatal("the window has no display")
}

// displayView is the set of interfaces that only a display's widget implements.
type displayView interface {
	desktop.Mouseable
	fyne.Tappable
	fyne.Scrollable
}
