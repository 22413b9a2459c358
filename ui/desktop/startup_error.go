package desktop

import (
	"fmt"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/message"
	"spinoff/ui"
	"spinoff/ui/widgets"
)

// showOpenGLError reports cause, an error of createProbeWindow, on stderr and in the system's message box.
func showOpenGLError(cause error) error {
	text := message.Join("\n\n", message.New("desktop.no_opengl"),
		message.New("desktop.no_opengl_details").With("Cause", message.FromError(cause)))
	_, _ = fmt.Fprintln(os.Stderr, "spinoff:", text)
	showMessageBox(widgets.FormatMessage(message.New("window.cannot_start")), widgets.FormatMessage(text))
	return ui.ErrReported
}

// showStartupError reports cause in a window as well, since a double-click has no terminal.
func showStartupError(window fyne.Window, cause error) error {
	const width = 460
	_, _ = fmt.Fprintln(os.Stderr, "spinoff:", cause)
	closeButton := widgets.NewButton(message.New("dialogs.close"), window.Close).WithImportance(widget.HighImportance)
	body := widgets.NewSpacedColumn(12,
		widgets.NewText(message.New("window.cannot_start"), widgets.StyleHeading),
		widgets.NewWrappedText(message.DescribeError(cause), widgets.StyleBody, width),
		widgets.NewRow(widgets.NewExpander(), closeButton))
	window.SetContent(container.NewCenter(widgets.NewPadded(20, 16, widgets.NewFixedSize(width, 0, body))))
	window.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
		if event.Name == fyne.KeyEscape || widgets.IsEnterKey(event.Name) {
			window.Close()
		}
	})
	window.CenterOnScreen()
	window.ShowAndRun()
	return ui.ErrReported
}
