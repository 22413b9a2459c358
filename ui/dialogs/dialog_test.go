package dialogs

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"spinoff/game/message"
	"spinoff/ui/widgets"
)

func TestEveryInputLaysOutRevealedContent(t *testing.T) {
	for name, sendInput := range map[string]func(stack *Stack, reveal func()){
		"button":    func(_ *Stack, reveal func()) { test.Tap(widgets.NewButton(message.Message{}, reveal)) },
		"menu item": func(_ *Stack, reveal func()) { widgets.NewMenuItem(message.Message{}, reveal).Action() },
		"check box": func(_ *Stack, reveal func()) {
			test.Tap(widgets.NewCheck(message.Message{}, false, func(bool) { reveal() }))
		},
		"entry": func(_ *Stack, reveal func()) {
			entry := widgets.NewEntry("", message.Message{})
			entry.OnChanged = func(string) { reveal() }
			entry.TypedRune('a')
		},
		"key": func(stack *Stack, reveal func()) {
			stack.GetTopDialog().OnKey = func(fyne.KeyName) { reveal() }
			stack.HandleOtherKey(fyne.KeyDown)
		},
	} {
		stack := newTestStack(t, fyne.NewSize(800, 600))
		hidden := widgets.NewFixedSize(0, 100, widgets.NewExpander())
		hidden.Hide()
		stack.ShowDialog(&Dialog{Width: 300, Content: widgets.NewColumn(hidden)})
		sendInput(stack, hidden.Show)
		if expected := fyne.NewSize(300, 100); hidden.Size() != expected {
			t.Errorf("%s: size = %v, expected %v", name, hidden.Size(), expected)
		}
	}
}

func newTestStack(t *testing.T, size fyne.Size) *Stack {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(widgets.Theme{Localizer: message.English})
	window := app.NewWindow("")
	window.Resize(size)
	return NewStack(window.Canvas(), fyne.Do, func() {})
}

func TestContentScrollsOnlyWhileDialogExceedsWindow(t *testing.T) {
	stack := newTestStack(t, fyne.NewSize(960, 540))
	extra := widgets.NewFixedSize(0, 400, widgets.NewExpander())
	content := widgets.NewSpacedColumn(0, widgets.NewFixedSize(0, 300, widgets.NewExpander()), extra)
	d := stack.ShowDialog(&Dialog{Width: 300, Content: content, ConfirmLabel: message.New("dialogs.ok")})
	for _, isExtraVisible := range []bool{true, true, false, true} {
		widgets.SetVisible(isExtraVisible, extra)
		d.FitToContent()
		if height := d.popUp.Size().Height; height > 540 || (d.scroll != nil) != isExtraVisible {
			t.Errorf("isExtraVisible = %v: height = %v, scrolls = %v", isExtraVisible, height, d.scroll != nil)
		}
		if content.Size().Height != content.MinSize().Height {
			t.Errorf("content height = %v, expected %v", content.Size().Height, content.MinSize().Height)
		}
	}
}
