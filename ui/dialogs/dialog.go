// Package dialogs shows modal dialogs that work from the keyboard: forms, messages, progress and the file picker.
package dialogs

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/message"
	"spinoff/ui/widgets"
)

// Dialog is a title, content and buttons.
type Dialog struct {
	Title   message.Message
	Width   float32
	Content fyne.CanvasObject
	// IsAtBottom leaves the top of the display uncovered.
	IsAtBottom bool
	// ConfirmLabel labels the button that Enter presses. If OnConfirm fails, the dialog stays open with the error.
	ConfirmLabel message.Message
	OnConfirm    func() error
	// DismissLabel labels the button that Esc presses. It defaults to "Cancel" if OnConfirm is set.
	DismissLabel message.Message
	// OnDismiss, if set, replaces closing the dialog.
	OnDismiss func()
	// ExtraButtons are placed on the left.
	ExtraButtons []fyne.CanvasObject
	InitialFocus *widgets.Entry
	OnUndo       func()
	// OnKey receives the keys that trigger none of the dialog's actions.
	OnKey func(fyne.KeyName)
	// OnDrop, if set, receives the files that are dropped on the window at position.
	OnDrop func(position fyne.Position, paths []string) (isAccepted bool)

	stack     *Stack
	popUp     *widget.PopUp
	errorText *widgets.Paragraph
	// confirmationText replaces a notice, which the dialog could cover.
	confirmationText *widgets.Paragraph
	// contentSlot holds Content or, while the window is too low for it, scroll.
	contentSlot *fyne.Container
	scroll      *container.Scroll
}

// ErrKeepOpen keeps a dialog open without an error text, for an OnConfirm that closes it later.
var ErrKeepOpen = errors.New("dialog stays open")

func (d *Dialog) buildPopUp(stack *Stack) {
	d.stack = stack
	d.confirmationText = widgets.NewParagraph(widgets.StyleStrong.WithSize(13).WithColor(widgets.ColorSuccess), d.Width)
	d.errorText = widgets.NewParagraph(widgets.StyleStrong.WithSize(13).WithColor(widgets.ColorError), d.Width)
	buttons := widgets.NewRow(append(slices.Clone(d.ExtraButtons), widgets.NewExpander())...)
	if d.OnConfirm != nil {
		d.DismissLabel = d.DismissLabel.Or(message.New("dialogs.cancel"))
	}
	if !d.DismissLabel.IsZero() {
		buttons.Objects = append(buttons.Objects, widgets.NewButton(d.DismissLabel, d.dismissDialog))
	}
	if !d.ConfirmLabel.IsZero() {
		confirm := widgets.NewButton(d.ConfirmLabel, d.ConfirmDialog).WithImportance(widget.HighImportance)
		buttons.Objects = append(buttons.Objects, confirm)
	}
	title := widgets.NewText(d.Title, widgets.StyleHeading)
	d.contentSlot = widgets.NewExpander(d.Content)
	body := widgets.NewSpacedColumn(12, title, d.contentSlot, d.errorText.Container, d.confirmationText.Container, buttons)
	content := widgets.NewPadded(20, 16, widgets.NewFixedSize(d.Width, 0, body))
	d.popUp = widget.NewModalPopUp(content, stack.GetCanvas())
	d.connectEntries()
}

// connectEntries makes the entries of d show their errors in it, and names those that have no caption.
func (d *Dialog) connectEntries() {
	widgets.NameEntries(d.Content, d.Title)
	widgets.WalkObjects(d.Content, func(object fyne.CanvasObject) bool {
		if entry, ok := object.(*widgets.Entry); ok {
			entry.OnError = d.SetError
		}
		return true
	})
}

// Close closes d and every dialog above it.
func (d *Dialog) Close() {
	d.removeFromStack()
	d.stack.onChange()
}

func (d *Dialog) removeFromStack() {
	if index := slices.Index(d.stack.openDialogs, d); index >= 0 {
		d.stack.openDialogs = d.stack.openDialogs[:index]
		d.popUp.Hide()
	}
}

// SetError shows err in the dialog, or removes the error text if err is nil.
func (d *Dialog) SetError(err error) {
	if d.errorText != nil {
		d.errorText.SetMessage(message.DescribeError(err))
		d.confirmationText.SetMessage(message.Message{})
		d.FitToContent()
	}
}

// CloseUnlessError closes the dialog if err is nil, and otherwise shows err.
func (d *Dialog) CloseUnlessError(err error) {
	if err == nil {
		d.Close()
	} else if !errors.Is(err, ErrKeepOpen) && !d.stack.interceptError(err) {
		d.SetError(err)
	}
}

// IsOpen reports whether d has been shown and not closed.
func (d *Dialog) IsOpen() bool { return d.popUp != nil && slices.Contains(d.stack.openDialogs, d) }

// FitToContent lays out and repaints an open dialog. Its Stack calls this after every input and every job,
// so only a change from another source needs a call.
func (d *Dialog) FitToContent() {
	if !d.IsOpen() {
		return
	}
	d.connectEntries()
	size := d.limitHeight(d.stack.GetCanvas().Size().Height)
	margin := d.stack.GetCanvas().Size().Subtract(size)
	d.popUp.Resize(size)
	top := margin.Height / 2
	if d.IsAtBottom {
		top = max(top, margin.Height-2*widgets.Gap)
	}
	d.popUp.Move(fyne.NewPos(margin.Width/2, max(top, 0)))
	widgets.UpdateLayout(d.popUp.Content)
	widgets.RequestRepaint(d.popUp)
}

// limitHeight returns the size of d. If that would exceed maxHeight, Content scrolls, and the buttons stay in view.
func (d *Dialog) limitHeight(maxHeight float32) fyne.Size {
	size := d.popUp.Content.MinSize()
	if d.scroll != nil {
		size.Height += d.Content.MinSize().Height - d.scroll.MinSize().Height
	}
	switch isTooHigh := size.Height > maxHeight; {
	case isTooHigh && d.scroll == nil:
		d.scroll = container.NewVScroll(d.Content)
		widgets.SetOnlyChild(d.contentSlot, d.scroll)
	case !isTooHigh && d.scroll != nil:
		d.scroll = nil
		widgets.SetOnlyChild(d.contentSlot, d.Content)
	}
	if d.scroll != nil {
		d.scroll.Refresh() // It lays out Content, which UpdateLayout does not reach within a widget.
		widgets.UpdateLayout(d.Content)
	}
	return fyne.NewSize(size.Width, min(size.Height, maxHeight))
}

// ConfirmDialog presses the confirm button. Dialogs and jobs that OnConfirm starts wait until d has closed,
// as they would otherwise close with it.
func (d *Dialog) ConfirmDialog() {
	if d.OnConfirm == nil {
		d.Close()
		return
	}
	d.stack.Jobs.RunPaused(func() { d.CloseUnlessError(d.OnConfirm()) })
}

func (d *Dialog) dismissDialog() {
	if d.OnDismiss == nil {
		d.Close()
	} else {
		d.OnDismiss()
	}
}
