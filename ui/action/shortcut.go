package action

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"spinoff/game/message"
	"spinoff/ui/widgets"
)

// Shortcut is a key with modifiers. A letter is the key that types it or, on a non-Latin layout, its US position.
type Shortcut struct {
	Key      fyne.KeyName
	Modifier fyne.KeyModifier
}

// BindKeys returns a shortcut without modifiers for each of keys.
func BindKeys(keys ...fyne.KeyName) []Shortcut {
	shortcuts := make([]Shortcut, len(keys))
	for i, key := range keys {
		shortcuts[i].Key = key
	}
	return shortcuts
}

// BindCommandKey returns the shortcut Ctrl+key, which is Cmd+key on macOS.
func BindCommandKey(key fyne.KeyName) []Shortcut {
	return []Shortcut{{key, fyne.KeyModifierShortcutDefault}}
}

// HasCommandModifier reports whether s has a modifier other than Shift.
func (s Shortcut) HasCommandModifier() bool { return s.Modifier&^fyne.KeyModifierShift != 0 }

// matchesShortcut reports whether pressing s triggers bound. An extra Shift is ignored.
func (s Shortcut) matchesShortcut(bound Shortcut) bool {
	return s.Key == bound.Key && (s.Modifier == bound.Modifier || s.Modifier == bound.Modifier|fyne.KeyModifierShift)
}

var keyLabels = map[fyne.KeyName]message.Message{
	fyne.KeySpace:     message.New("keys.space"),
	fyne.KeyReturn:    message.New("keys.enter"),
	fyne.KeyEscape:    message.New("keys.escape"),
	fyne.KeyDelete:    message.New("keys.delete"),
	fyne.KeyBackspace: message.New("keys.backspace"),
	fyne.KeyInsert:    message.New("keys.insert"),
	fyne.KeyPageUp:    message.New("keys.page_up"),
	fyne.KeyPageDown:  message.New("keys.page_down"),
	fyne.KeyHome:      message.New("keys.home"),
	fyne.KeyEnd:       message.New("keys.end"),
}

// GetLabel returns the text of s, such as "Ctrl+N".
func (s Shortcut) GetLabel() message.Message {
	var modifier message.Message
	switch {
	case s.Modifier == fyne.KeyModifierControl|fyne.KeyModifierSuper:
		modifier = message.Join("+", message.New("keys.control"), message.New("keys.command"))
	case s.HasCommandModifier() && runtime.GOOS == "darwin":
		modifier = message.New("keys.command")
	case s.HasCommandModifier():
		modifier = message.New("keys.control")
	case s.Modifier != 0:
		modifier = message.New("keys.shift")
	}
	return message.Join("+", modifier, keyLabels[s.Key].Or(message.Verbatim(string(s.Key))))
}

var arrowIcons = map[fyne.KeyName]func() fyne.Resource{
	fyne.KeyUp:    theme.MoveUpIcon,
	fyne.KeyDown:  theme.MoveDownIcon,
	fyne.KeyLeft:  theme.NavigateBackIcon,
	fyne.KeyRight: theme.NavigateNextIcon,
}

// NewKeycap returns a picture of the key s on a background of colorName.
func (s Shortcut) NewKeycap(colorName fyne.ThemeColorName) fyne.CanvasObject {
	if getIcon := arrowIcons[s.Key]; getIcon != nil {
		return wrapInKeycap(widgets.NewFixedSize(13, 15, widgets.NewIcon(getIcon(), widgets.ColorText)), colorName)
	}
	return NewTextKeycap(s.GetLabel(), colorName)
}

// NewTextKeycap returns a picture of a key with label.
func NewTextKeycap(label message.Message, colorName fyne.ThemeColorName) fyne.CanvasObject {
	style := widgets.StyleStrong.WithSize(11).AlignCenter()
	return wrapInKeycap(widgets.NewLabel(label, style), colorName)
}

func wrapInKeycap(legend fyne.CanvasObject, colorName fyne.ThemeColorName) fyne.CanvasObject {
	return container.NewCenter(container.NewStack(widgets.NewBackground(colorName, 5), widgets.NewPadded(6, 2, legend)))
}
